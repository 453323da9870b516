#pragma once

#include "ui/plots/figure.h"

#include <utility>
#include <vector>

namespace decant::ui {

/// About `most` round dates within a range of Julian days, each with its label: days, Mondays or firsts of months.
[[nodiscard]] std::vector<std::pair<QString, double>> roundDatesIn(Span range, int most);

/// Round values within a range: of 1, 2 or 5 times a power of ten, and on a log scale mostly the powers alone.
[[nodiscard]] std::vector<double> roundValuesIn(Span range, bool logarithmic);

} // namespace decant::ui
