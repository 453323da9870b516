#include "core/io/tables/tabbed_lines.h"

#include "core/io/decompress.h"
#include "core/io/input_limits.h"
#include "core/io/tables/grid.h"
#include "core/io/tr.h"

namespace decant::io {

SourceFile readTabbedLines(const QString& path, qint64 limit, const numerics::Progress& progress,
                           const std::function<void(TabbedCells, qint64 line)>& consume) {
    std::string pending;
    std::vector<std::string_view> cells;
    qint64 number = 0;
    const auto consumeLine = [&](std::string_view line) {
        line = trimmed(++number == 1 && line.starts_with("\xEF\xBB\xBF") ? line.substr(3) : line);
        if (line.empty()) {
            return;
        }
        cells.clear();
        for (std::size_t tab = line.find('\t'); tab != std::string_view::npos; tab = line.find('\t')) {
            cells.push_back(line.substr(0, tab));
            line.remove_prefix(tab + 1);
        }
        cells.push_back(line);
        consume(cells, number);
    };
    SourceFile source = readInPieces(path, limit, [&](QByteArrayView piece) {
        progress.checkCancelled();
        pending.append(piece.data(), piece.size());
        std::size_t start = 0;
        for (std::size_t end = pending.find('\n'); end != std::string::npos; end = pending.find('\n', start)) {
            consumeLine(std::string_view(pending).substr(start, end - start));
            start = end + 1;
        }
        pending.erase(0, start);
        if (std::ssize(pending) > limits::cellBytes) {
            throw pastLimit(path, Tr::tr("A line is longer than the limit of %1 bytes."), limits::cellBytes);
        }
    });
    consumeLine(pending);
    return source;
}

} // namespace decant::io
