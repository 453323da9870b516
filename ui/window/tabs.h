#pragma once

#include "ui/window/routing.h"

namespace decant::ui {

class Tab;

/// Makes the window's tabs.
[[nodiscard]] std::map<Destination, Tab*> makeTabs();

} // namespace decant::ui
