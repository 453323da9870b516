#pragma once

#include "ui/common/look/theme.h"
#include "ui/plots/figure.h"

#include <qcustomplot.h>

namespace decant::ui {

[[nodiscard]] QColor inkColour(Ink ink, Theme theme, double opacity = 1);

/// The colours of a scale, from the low end of its range to the high.
[[nodiscard]] QCPColorGradient scaleGradient(const ColourScale& scale);

} // namespace decant::ui
