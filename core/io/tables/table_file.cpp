#include "core/io/tables/table_file.h"

#include "core/io/files/decompress.h"
#include "core/io/files/encoding.h"
#include "core/io/files/input_file.h"
#include "core/io/files/input_limits.h"
#include "core/io/files/other_formats.h"
#include "core/io/files/sha256.h"
#include "core/io/tables/delimited_text.h"
#include "core/io/tables/json_text.h"
#include "core/io/tables/workbook_reader.h"
#include "core/io/tr.h"

#include <QFileInfo>

#include <limits>

namespace decant::io {
namespace {

std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

void refuseUnlessText(const QByteArray& bytes, const QString& path) {
    if (bytes.contains('\0')) {
        throw InputError({path,
                          {},
                          Tr::tr("This file is not text, or is damaged."),
                          Tr::tr("Bring a classifier report, or a table saved as xlsx or CSV UTF-8.")});
    }
}

bool startsAsJson(const QByteArray& text) {
    const std::string_view content = trimmed(viewOf(text));
    if (content.empty() || (content.front() != '{' && content.front() != '[')) {
        return false;
    }
    // An Illumina sample sheet starts with "[Header]".
    return content.front() == '{' || trimmed(content.substr(1)).find_first_of("{[\"]") == 0;
}

/// The bytes of an xlsx file; empty for any other.
QByteArray workbookBytes(const QString& path) {
    // What is peeked from a pipe would be lost to the reader that opens it next.
    if (!QFileInfo(path).isFile()) {
        return {};
    }
    const std::unique_ptr<QFile> file = openInput(path);
    if (file->peek(2) != "PK" || file->size() > limits::contentBytes) {
        return {};
    }
    QByteArray bytes = file->readAll();
    if (isWorkbook(bytes)) {
        return bytes;
    }
    refuseOtherFormat(bytes, path);
    return {};
}

} // namespace

TableFile parseTableFile(QByteArray content, const QString& path, const TableReading& reading) {
    TableFile file;
    if (isWorkbook(content)) {
        file.grids = parseWorkbook(content, path, std::numeric_limits<int>::max(), reading);
    } else {
        refuseOtherFormat(content, path);
        content = asUtf8(std::move(content), reading.encoding);
        refuseUnlessText(content, path);
        if (startsAsJson(content)) {
            file.json = parseJsonObject(content, path, reading.progress);
            return file;
        }
        file.grids.push_back(parseDelimited(viewOf(content), path, reading.progress));
    }
    if (file.grids.empty() || file.grids.front().rows() == 0) {
        throw emptyFile(path);
    }
    return file;
}

TableFile readTableFile(const QString& path, const TableReading& reading) {
    const auto tell = [&](qint64 bytes) {
        reading.progress.checkCancelled();
        if (reading.growing) {
            reading.growing(bytes);
        }
    };
    QByteArray content = workbookBytes(path);
    SourceFile source;
    if (content.isEmpty()) {
        source =
            readInPieces(path, reading.mostBytes, [&](QByteArrayView piece) { tell(content.append(piece).size()); });
    } else {
        tell(limits::contentBytes);
        source = {QFileInfo(path).absoluteFilePath(), QString::fromLatin1(sha256Of(content))};
    }
    TableFile file = parseTableFile(std::move(content), path, reading);
    file.source = source;
    return file;
}

TableFile readShortTableFile(const QString& path, const QString& encoding) {
    return readTableFile(path, {.encoding = encoding, .mostBytes = limits::smallTableBytes});
}

TableHead peekTableFile(const QString& path) {
    constexpr int headRows = 100;
    constexpr qsizetype headBytes = 1 << 17;
    TableHead head;
    try {
        if (const QByteArray workbook = workbookBytes(path); !workbook.isEmpty()) {
            head.grids = parseWorkbook(workbook, path, headRows);
            return head;
        }
        const QByteArray bytes = peekDecompressed(path, headBytes);
        head.text = asUtf8(bytes, {});
        head.json = startsAsJson(head.text);
        if (!head.json && !head.text.contains('\0')) {
            const qsizetype lastLineEnd = bytes.size() < headBytes ? -1 : head.text.lastIndexOf('\n');
            head.grids.push_back(parseDelimited(viewOf(head.text).substr(0, lastLineEnd), path));
        }
    } catch (const InputError&) {
        head.grids.clear();
    }
    std::erase_if(head.grids, [](const Grid& grid) { return grid.rows() == 0; });
    return head;
}

} // namespace decant::io
