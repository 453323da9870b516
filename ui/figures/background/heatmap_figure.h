#pragma once

#include "core/background/filtering/heatmap.h"
#include "core/run/run_review.h"
#include "ui/plots/figure.h"

namespace decant::ui {

struct HeatmapStyle {
    bool rpm = false;     ///< Shade by RPM rather than by Z.
    bool filtered = true; ///< Leave out what is not part of a sample's result.
};

/// Ids are those of `cells`.
[[nodiscard]] Figure heatmapFigure(const run::ReviewedRun& run,
                                   const std::shared_ptr<const background::RunHeatmap>& cells, HeatmapStyle style);

} // namespace decant::ui
