#include "ui/window/tabs.h"

#include "ui/common/tab.h"

namespace decant::ui {

std::map<Destination, Tab*> makeTabs() {
    std::map<Destination, Tab*> tabs;
    // Model training

    // Run filtering

    // Single-cell inspection

    return tabs;
}

} // namespace decant::ui
