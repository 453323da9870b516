#include "ui/window/tabs.h"

#include "ui/filtering/filtering_tab.h"
#include "ui/history/history_tab.h"
#include "ui/singlecell/single_cell_tab.h"
#include "ui/training/training_tab.h"
#include "ui/window/report_export.h"

namespace decant::ui {

std::map<Destination, Tab*> makeTabs() {
    auto* training = new TrainingTab;
    auto* filtering = new FilteringTab;
    auto* singleCell = new SingleCellTab;
    QObject::connect(training, &Tab::reportRequested, training, [training] { exportReport(*training); });
    QObject::connect(filtering, &Tab::reportRequested, filtering, [filtering](const QString& sample) {
        filtering->whenSignaturesAreOnFile([filtering, sample] { exportReport(*filtering, sample); });
    });
    QObject::connect(singleCell, &Tab::reportRequested, singleCell, [singleCell](const QString& sample) {
        singleCell->whenSignaturesAreOnFile([singleCell, sample] { exportReport(*singleCell, sample); });
    });
    return {{Destination::Training, training},
            {Destination::Filtering, filtering},
            {Destination::SingleCell, singleCell},
            {Destination::History, new HistoryTab}};
}

} // namespace decant::ui
