#pragma once

#include "core/io/counts/count_format.h"

namespace decant::io {

struct TreeSample {
    QString name;
    int cladeReads = 0;
    int directReads = 0;
};

/// Where a report in the style of Kraken's, whose names are indented to draw the tree, has its values.
struct TreeLayout {
    int firstRow = 0;
    std::vector<TreeSample> samples;
    int rank = 0;
    int taxid = 0;
    int name = 0;
    int distinctMinimizers = -1;
    bool mayBeBracken = false; ///< Bracken writes this layout too, from which the total cannot be had.
    int depth = -1;            ///< A column that draws the tree in place of the indentation.
};

/// The classifier is given as Kraken or Bracken. Throws InputError, also if the rows do not add up, as in a report
/// that was cut short.
[[nodiscard]] CountFile readTreeReport(const CountSource& source, const TreeLayout& layout);

} // namespace decant::io
