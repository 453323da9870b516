#pragma once

#include "core/io/output/table.h"

#include <QJsonArray>

namespace decant::io {

/// One object a row, under the columns' keys. A missing value is null.
[[nodiscard]] QJsonArray toJsonRows(const Table& table);

/// Writes by the name's extension: every table to .xlsx or .json, and the first as TSV otherwise.
void exportTables(const QString& path, const std::vector<NamedTable>& tables);

} // namespace decant::io
