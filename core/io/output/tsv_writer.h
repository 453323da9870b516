#pragma once

#include "core/io/output/table.h"

#include <QByteArray>

namespace decant::io {

/// A table as UTF-8 TSV under its columns' keys. Text with a tab, line break or quote is quoted as in CSV, and text
/// that a spreadsheet would run as a formula gets a leading apostrophe.
[[nodiscard]] QByteArray toTsv(const Table& table);

/// Writes toTsv(table) atomically.
void writeTsv(const QString& path, const Table& table);

/// Takes off the apostrophe that toTsv put before a formula.
[[nodiscard]] QString withoutFormulaGuard(const QString& text);

} // namespace decant::io
