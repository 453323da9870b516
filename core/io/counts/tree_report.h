#pragma once

#include "core/io/counts/count_format.h"

namespace decant::io {

/// Where a report in the style of Kraken's, whose names are indented to draw the tree, has its values.
struct TreeLayout {
    int firstRow = 0;
    int cladeReads = 0;
    int directReads = 0;
    int rank = 0;
    int taxid = 0;
    int name = 0;
    int distinctMinimizers = -1;
    bool mayBeBracken = false; ///< Bracken writes this layout too, from which the total cannot be had.
};

/// Throws InputError, also if the rows do not add up, as in a report that was cut short.
[[nodiscard]] CountFile readTreeReport(const CountSource& source, const TreeLayout& layout);

} // namespace decant::io
