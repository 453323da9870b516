#pragma once

#include "ui/window/routing.h"

namespace decant::ui {

class Tab;

/// Makes the window's tabs, each joined to its PDF reports.
[[nodiscard]] std::map<Destination, Tab*> makeTabs();

} // namespace decant::ui
