#pragma once

#include "core/singlecell/screening.h"
#include "ui/plots/figure.h"

namespace decant::ui {

/// The histogram of distances that the dip test saw.
[[nodiscard]] Figure distanceFigure(const singlecell::Screening& screening);

} // namespace decant::ui
