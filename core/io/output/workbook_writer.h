#pragma once

#include "core/io/output/table.h"

namespace decant::io {

/// Writes a formatted xlsx workbook atomically, one sheet a table. Text is stored as text, never as a formula.
/// The first table must fit a sheet. The sheet of any other that does not says so in place of its rows.
void writeWorkbook(const QString& path, const std::vector<NamedTable>& tables);

} // namespace decant::io
