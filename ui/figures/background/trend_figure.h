#pragma once

#include "core/history/trends.h"
#include "ui/plots/figure.h"

namespace decant::ui {

/// A control chart, by date. Ids are indices into the trend's points.
[[nodiscard]] Figure trendFigure(const history::SharedHistory& history, const history::Trend& trend);

/// The name, ink and shape of each lot and assay in these charts, in order of first use.
[[nodiscard]] std::vector<Markers> seriesKey(const history::History& history,
                                             const std::vector<history::Trend>& trends);

} // namespace decant::ui
