#include "core/io/output/tsv_writer.h"

#include "core/io/files/output_file.h"

#include <QBuffer>

#include <algorithm>
#include <string>
#include <vector>

namespace decant::io {
namespace {

bool looksLikeFormula(QStringView text) {
    text = text.trimmed();
    if (text.size() < 2 || !QStringView(u"=+-@").contains(text.front())) {
        return false;
    }
    bool number = false;
    static_cast<void>(text.toLongLong(&number));
    return !number;
}

void appendText(std::string& line, const QString& text) {
    QByteArray bytes = (looksLikeFormula(text) ? '\'' + text : text).toUtf8();
    if (std::any_of(bytes.cbegin(), bytes.cend(),
                    [](char c) { return c == '\t' || c == '\n' || c == '\r' || c == '"'; })) {
        bytes = '"' + bytes.replace('"', "\"\"") + '"';
    }
    line.append(bytes.constData(), bytes.size());
}

void appendCell(std::string& line, const Cell& cell) {
    if (isNumber(cell)) {
        appendExactNumber(line, cell);
    } else {
        appendText(line, exactText(cell));
    }
}

class ColumnWriter {
public:
    ColumnWriter(const Column& column, char end)
        : m_column(&column), m_repeating(column.cell.target<RepeatingCells>()), m_end(end) {}

    void appendHeader(std::string& line) const { appendEnded(line, m_column->key); }

    void appendRow(std::string& line, int row) {
        const int kind = m_repeating != nullptr ? m_repeating->kindOf(row) : -1;
        if (kind < 0) {
            appendEnded(line, m_column->cell(row));
            return;
        }
        if (kind >= std::ssize(m_worded)) {
            m_worded.resize(kind + 1);
        }
        if (m_worded[kind].empty()) {
            appendEnded(m_worded[kind], m_column->cell(row));
        }
        line += m_worded[kind];
    }

private:
    void appendEnded(std::string& line, const Cell& cell) const {
        appendCell(line, cell);
        line += m_end;
    }

    const Column* m_column;
    const RepeatingCells* m_repeating;
    char m_end;
    std::vector<std::string> m_worded; ///< By kind.
};

void streamTsv(QIODevice& device, const Table& table) {
    constexpr std::size_t bufferBytes = 1 << 17;
    std::string lines;
    std::vector<ColumnWriter> writers;
    for (const Column& column : table.columns) {
        writers.emplace_back(column, &column == &table.columns.back() ? '\n' : '\t').appendHeader(lines);
    }
    for (int row = 0; row < table.rows; ++row) {
        for (ColumnWriter& writer : writers) {
            writer.appendRow(lines, row);
        }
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
