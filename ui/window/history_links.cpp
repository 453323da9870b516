#include "ui/window/history_links.h"

#include "core/io/taxonomy/kinship.h"
#include "core/io/tr.h"
#include "ui/filtering/filtering_tab.h"
#include "ui/history/history_tab.h"
#include "ui/history/run_in_history.h"
#include "ui/training/training_tab.h"
#include "ui/window/main_window.h"

#include <QFileInfo>

namespace decant::ui {
namespace {

/// The run may know the taxon under another name or taxid than the history does.
void selectHit(FilteringTab& filtering, const QString& sample, const io::TaxonName& taxon) {
    const std::vector<io::Taxon>& taxa = filtering.document().requireRun().result().run.taxa;
    io::TaxonIndex index;
    for (int place = 0; place < std::ssize(taxa); ++place) {
        index.add(taxa[place], place);
    }
    const std::vector<int> found = index.findAll(taxon);
    filtering.selectFinding(sample, found.empty() ? QString() : taxa[found.front()].key());
}

void openHit(MainWindow& window, const QString& path, const QString& sample, const io::TaxonName& taxon) {
    auto& filtering = static_cast<FilteringTab&>(window.tab(Destination::Filtering));
    const auto select = [&filtering, sample, taxon] { selectHit(filtering, sample, taxon); };
    window.showTab(filtering);
    if (filtering.isModified() && !filtering.document().obstacle() &&
        QFileInfo(filtering.savedPath()) == QFileInfo(path)) {
        select();
        return;
    }
    filtering.jobs().run(
        {Tr::tr("Opening the analysis…"), "openAnalysis"},
        [path](const numerics::Progress& progress) { return review::readAnalysis(path, progress); },
        [&filtering, path, select](const review::AnalysisFile& analysis) {
            filtering.openAnalysis(analysis, path, false, select);
        });
}

} // namespace

void linkHistory(MainWindow& window) {
    auto* history = static_cast<HistoryTab*>(&window.tab(Destination::History));
    auto* filtering = static_cast<FilteringTab*>(&window.tab(Destination::Filtering));
    auto* training = static_cast<TrainingTab*>(&window.tab(Destination::Training));
    for (const Tab* tab : window.tabs()) {
        QObject::connect(tab, &Tab::fileUsed, history, &HistoryTab::refresh);
    }
    QObject::connect(history, &HistoryTab::openRequested, &window,
                     [&window](const QString& path, const QString& sample, const io::TaxonName& taxon) {
                         openHit(window, path, sample, taxon);
                     });
    QObject::connect(history, &HistoryTab::blanksGathered, training,
                     [&window, training](const std::shared_ptr<const io::Cohort>& blanks) {
                         window.showTab(*training);
                         training->trainOn(blanks);
                     });
    filtering->setConsultation(laboratoryConsultation);
    const auto* link = new RunInHistory(*history, filtering->document());
    QObject::connect(link, &RunInHistory::changed, filtering, [filtering, link] {
        filtering->showHistory(link->alerts(), [link](const run::ReviewedRun& shown, background::FindingIndex index) {
            return link->notesOn(shown, index);
        });
    });
}

} // namespace decant::ui
