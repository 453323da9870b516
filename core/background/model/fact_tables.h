#pragma once

#include "core/io/files/source_file.h"
#include "core/io/output/table.h"

namespace decant::background {

/// A column of a table that has one row.
[[nodiscard]] std::function<io::Cell(int)> constantCell(io::Cell value);

/// The facts, then the hash of each source. Columns: item value.
[[nodiscard]] io::Table factsTable(std::vector<std::pair<QString, io::Cell>> facts,
                                   const std::vector<io::SourceFile>& sources);

} // namespace decant::background
