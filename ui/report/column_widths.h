#pragma once

#include <vector>

namespace decant::ui {

/// The widths that a column needs for its longest word, and for its longest text on one line.
struct ColumnNeed {
    double word = 0;
    double whole = 0;
};

/// Gives every column what it needs, up to an equal limit that makes the total fit. A word is cut only where the
/// longest words alone do not fit. Spare width is shared out.
[[nodiscard]] std::vector<double> fittedWidths(const std::vector<ColumnNeed>& needs, double total);

} // namespace decant::ui
