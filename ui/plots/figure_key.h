#pragma once

#include "ui/common/look/theme.h"
#include "ui/plots/figure.h"

namespace decant::ui {

/// One key to the named series of some figures, as rich text that wraps. Each name stands once.
[[nodiscard]] QString keyText(const std::vector<Figure>& figures, Theme theme);

} // namespace decant::ui
