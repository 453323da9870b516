#include "core/io/output/tsv_writer.h"

#include "core/io/files/output_file.h"

#include <QBuffer>

#include <algorithm>
#include <string>

namespace decant::io {
namespace {

bool looksLikeFormula(QStringView text) {
    text = text.isEmpty() || text.front().isLetterOrNumber() ? QStringView() : text.trimmed();
    if (text.size() < 2 || !QStringView(u"=+-@").contains(text.front())) {
        return false;
    }
    bool number = false;
    static_cast<void>(text.toLongLong(&number));
    return !number;
}

/// Appends text that is printable ASCII and needs no quotes, as nearly every cell is. False for any other.
bool appendPlain(std::string& line, QStringView text) {
    const std::size_t start = line.size();
    line.resize(start + text.size());
    char* const bytes = line.data() + start;
    const char16_t* const units = text.utf16();
    int unusual = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        bytes[i] = static_cast<char>(units[i]);
        unusual |= int(units[i] < u' ') | int(units[i] > u'~') | int(units[i] == u'"');
    }
    if (unusual != 0) {
        line.resize(start);
    }
    return unusual == 0;
}

void appendText(std::string& line, const QString& text) {
    if (text.isEmpty() || (!looksLikeFormula(text) && appendPlain(line, text))) {
        return;
    }
    QByteArray bytes = (looksLikeFormula(text) ? '\'' + text : text).toUtf8();
    if (std::any_of(bytes.cbegin(), bytes.cend(),
                    [](char c) { return c == '\t' || c == '\n' || c == '\r' || c == '"'; })) {
        bytes = '"' + bytes.replace('"', "\"\"") + '"';
    }
    line.append(bytes.constData(), bytes.size());
}

void appendCell(std::string& line, const Cell& cell) {
    if (const auto* text = std::get_if<QString>(&cell)) {
        appendText(line, *text);
    } else if (const auto* term = std::get_if<Term>(&cell)) {
        appendText(line, term->key);
    } else if (isNumber(cell)) {
        appendExactNumber(line, cell);
    } else {
        appendText(line, exactText(cell));
    }
}

void streamTsv(QIODevice& device, const Table& table) {
    constexpr std::size_t bufferBytes = 1 << 20;
    std::string lines;
    const auto addLine = [&](const auto& cellOf) {
        for (const Column& column : table.columns) {
            appendCell(lines, cellOf(column));
            lines += &column == &table.columns.back() ? '\n' : '\t';
        }
    };
    addLine([](const Column& column) { return Cell(column.key); });
    for (int row = 0; row < table.rows; ++row) {
        addLine([row](const Column& column) { return column.cell(row); });
        if (lines.size() > bufferBytes) {
            device.write(lines.data(), std::ssize(lines));
            lines.clear();
        }
    }
    device.write(lines.data(), std::ssize(lines));
}

} // namespace

QByteArray toTsv(const Table& table) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    streamTsv(buffer, table);
    return buffer.data();
}

void writeTsv(const QString& path, const Table& table) {
    writeFile(path, [&](QIODevice& device) { streamTsv(device, table); });
}

QString withoutFormulaGuard(const QString& text) {
    return text.startsWith('\'') && looksLikeFormula(QStringView(text).mid(1)) ? text.mid(1) : text;
}

} // namespace decant::io
