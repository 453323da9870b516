#include "core/io/tables/tabbed_lines.h"

#include "core/io/files/input_limits.h"
#include "core/io/files/text_pieces.h"
#include "core/io/tables/grid.h"
#include "core/io/tr.h"

#include <algorithm>
#include <string>
#include <vector>

namespace decant::io {
namespace {

constexpr auto endsLine = [](char c) { return c == '\n' || c == '\r'; };

void splitAtTabs(std::string_view line, std::vector<std::string_view>& cells) {
    cells.clear();
    for (std::size_t tab = line.find('\t'); tab != std::string_view::npos; tab = line.find('\t')) {
        cells.push_back(trimmed(line.substr(0, tab)));
        line.remove_prefix(tab + 1);
    }
    cells.push_back(trimmed(line));
}

} // namespace

SourceFile readTabbedLines(const QString& path, qint64 limit, const numerics::Progress& progress,
                           const std::function<void(TabbedCells, qint64 line)>& consume) {
    std::string line;
    std::vector<std::string_view> cells;
    qint64 number = 1;
    char previous = 0;
    const auto endLine = [&] {
        if (const std::string_view text = trimmed(line); !text.empty()) {
            splitAtTabs(text, cells);
            consume(cells, number);
        }
        line.clear();
    };
    SourceFile source = readTextInPieces(path, limit, [&](QByteArrayView piece) {
        progress.checkCancelled();
        for (const char* at = piece.begin(); at != piece.end(); previous = at[-1]) {
            if (endsLine(*at)) {
                if (!line.empty()) {
                    endLine();
                }
                number += *at == '\n' && previous == '\r' ? 0 : 1;
                ++at;
                continue;
            }
            const char* stop = std::find_if(at, piece.end(), endsLine);
            line.append(at, static_cast<std::size_t>(stop - at));
            if (std::ssize(line) > limits::cellBytes) {
                throw pastLimit(path, Tr::tr("A line is longer than the limit of %1 bytes."), limits::cellBytes);
            }
            at = stop;
        }
    });
    endLine();
    return source;
}

} // namespace decant::io
