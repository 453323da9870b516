#include "core/io/output/tsv_writer.h"

#include "core/io/files/output_file.h"

#include <algorithm>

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

QByteArray tsvText(QString text) {
    if (looksLikeFormula(text)) {
        text.prepend('\'');
    }
    if (std::any_of(text.cbegin(), text.cend(),
                    [](QChar c) { return c == '\t' || c == '\n' || c == '\r' || c == '"'; })) {
        text = '"' + text.replace('"', "\"\"") + '"';
    }
    return text.toUtf8();
}

} // namespace

QByteArray toTsv(const Table& table) {
    QByteArray bytes;
    const auto addLine = [&](const auto& field) {
        for (const Column& column : table.columns) {
            bytes += field(column);
            bytes += &column == &table.columns.back() ? '\n' : '\t';
        }
    };
    addLine([](const Column& column) { return tsvText(column.key); });
    for (int row = 0; row < table.rows; ++row) {
        addLine([row](const Column& column) {
            const Cell cell = column.cell(row);
            const auto* text = std::get_if<QString>(&cell);
            return text != nullptr ? tsvText(*text) : exactText(cell).toUtf8();
        });
    }
    return bytes;
}

void writeTsv(const QString& path, const Table& table) {
    writeFile(path, toTsv(table));
}

QString withoutFormulaGuard(const QString& text) {
    return text.startsWith('\'') && looksLikeFormula(QStringView(text).mid(1)) ? text.mid(1) : text;
}

} // namespace decant::io
