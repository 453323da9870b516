#pragma once

#include "core/history/trends.h"
#include "ui/plots/figure.h"

namespace decant::ui {

/// A control chart, by date. Ids are indices into the trend's points.
[[nodiscard]] Figure trendFigure(const history::SharedHistory& history, const history::Trend& trend);

} // namespace decant::ui
