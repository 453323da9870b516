#pragma once

#include "core/validation/assessment.h"
#include "ui/plots/figure.h"

namespace decant::ui {

/// The share that was detected at each level, with the probit curve and the limit of detection.
[[nodiscard]] Figure detectionFigure(const validation::SpikedSeries& series);

} // namespace decant::ui
