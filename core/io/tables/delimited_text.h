#pragma once

#include "core/io/tables/grid.h"
#include "core/numerics/progress.h"

namespace decant::io {

/// Splits UTF-8 text at tabs, semicolons or commas: whichever a first line "sep=" names, or else makes it a table.
/// Throws InputError.
[[nodiscard]] Grid parseDelimited(std::string_view text, const QString& path, const numerics::Progress& progress = {});

} // namespace decant::io
