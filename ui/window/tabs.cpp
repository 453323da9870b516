#include "ui/window/tabs.h"

#include "ui/common/tab.h"
#include "ui/filtering/filtering_tab.h"
#include "ui/singlecell/single_cell_tab.h"
#include "ui/training/training_tab.h"

namespace decant::ui {

std::map<Destination, Tab*> makeTabs() {
    std::map<Destination, Tab*> tabs;
    // Model training
    tabs[Destination::Training] = new TrainingTab;

    // Run filtering
    tabs[Destination::Filtering] = new FilteringTab;

    // Single-cell inspection
    tabs[Destination::SingleCell] = new SingleCellTab;

    return tabs;
}

} // namespace decant::ui
