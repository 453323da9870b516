#pragma once

#include "core/io/output/table.h"

namespace decant::io {

/// Writes by the name's extension: every table to .xlsx or .json, and the first as TSV otherwise.
void exportTables(const QString& path, const std::vector<NamedTable>& tables);

} // namespace decant::io
