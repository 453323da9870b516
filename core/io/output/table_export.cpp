#include "core/io/output/table_export.h"

#include "core/io/files/output_file.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/output/workbook_writer.h"

#include <QIODevice>
#include <QJsonDocument>
#include <QJsonObject>

namespace decant::io {
namespace {

QJsonValue jsonOf(const Cell& cell) {
    if (const auto* count = std::get_if<qint64>(&cell)) {
        return *count;
    }
    if (const auto* number = std::get_if<double>(&cell)) {
        return *number;
    }
    return std::holds_alternative<std::monostate>(cell) ? QJsonValue() : exactText(cell);
}

/// Row by row, since a deep run has millions.
void streamJson(QIODevice& device, const std::vector<NamedTable>& tables) {
    for (const NamedTable& named : tables) {
        device.write((&named == &tables.front() ? "{\"" : ",\n\"") + named.key.toUtf8() + "\":[");
        for (int row = 0; row < named.table.rows; ++row) {
            QJsonObject object;
            for (const Column& column : named.table.columns) {
                object.insert(column.key, jsonOf(column.cell(row)));
            }
            device.write((row == 0 ? "\n" : ",\n") + QJsonDocument(object).toJson(QJsonDocument::Compact));
        }
        device.write("]");
    }
    device.write("}\n");
}

} // namespace

void exportTables(const QString& path, const std::vector<NamedTable>& tables) {
    if (path.endsWith(".xlsx", Qt::CaseInsensitive)) {
        writeWorkbook(path, tables);
    } else if (path.endsWith(".json", Qt::CaseInsensitive)) {
        writeFile(path, [&](QIODevice& device) { streamJson(device, tables); });
    } else {
        writeTsv(path, tables.at(0).table);
    }
}

} // namespace decant::io
