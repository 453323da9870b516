#include "core/io/output/table_export.h"

#include "core/io/files/output_file.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/output/workbook_writer.h"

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

} // namespace

QJsonArray toJsonRows(const Table& table) {
    QJsonArray rows;
    for (int row = 0; row < table.rows; ++row) {
        QJsonObject object;
        for (const Column& column : table.columns) {
            object[column.key] = jsonOf(column.cell(row));
        }
        rows << object;
    }
    return rows;
}

void exportTables(const QString& path, const std::vector<NamedTable>& tables) {
    if (path.endsWith(".xlsx", Qt::CaseInsensitive)) {
        writeWorkbook(path, tables);
    } else if (path.endsWith(".json", Qt::CaseInsensitive)) {
        QJsonObject document;
        for (const NamedTable& named : tables) {
            document[named.key] = toJsonRows(named.table);
        }
        writeFile(path, QJsonDocument(document).toJson());
    } else {
        writeTsv(path, tables.at(0).table);
    }
}

} // namespace decant::io
