#include "ui/history/run_in_history.h"

#include "core/history/indexing.h"
#include "core/history/open_run.h"
#include "core/history/past_background.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/history/history_tab.h"

#include <tuple>

namespace decant::ui {

RunInHistory::RunInHistory(HistoryTab& tab, const run::RunDocument& document)
    : QObject(&tab), m_tab(&tab), m_document(&document) {
    connect(&tab, &HistoryTab::historyChanged, this, &RunInHistory::consult);
    connect(&document, &review::Document::resultsChanged, this, &RunInHistory::consult);
}

void RunInHistory::consult() {
    const std::optional<run::ReviewedRun>& run = m_document->run();
    const history::SharedHistory past = m_tab->historyFor(m_document->path());
    if (!run || !past || run->sharedResult() != m_result.lock()) {
        m_result = run ? run->sharedResult() : nullptr;
        m_joined.reset();
        m_alerts.clear();
        Q_EMIT changed();
    }
    if (!run || !past) {
        return;
    }
    m_tab->jobs().run(
        {tr("Comparing the run with the history…"), "openRun"},
        [past, run = *run, analysis = m_document->withoutResult()](const numerics::Progress& progress) {
            const auto joined = std::make_shared<const history::History>(past->with(history::contentOf(run, analysis)));
            return std::pair(joined, history::alertsOnOpenRun(*joined, progress));
        },
        [this, result = m_result](const std::pair<history::SharedHistory, QStringList>& answer) {
            if (!result.expired() && result.lock() == m_result.lock()) {
                std::tie(m_joined, m_alerts) = answer;
                Q_EMIT changed();
            }
        });
}

QStringList RunInHistory::notesOn(const run::ReviewedRun& run, background::FindingIndex index) const {
    if (!m_joined || run.sharedResult() != m_result.lock()) {
        return {};
    }
    try {
        return history::notesOnFinding(*m_joined, index.sample, run.result().run.taxa[run.finding(index).taxon]);
    } catch (const io::InputError& error) {
        return {error.problem().what};
    }
}

run::RunRequest::Consultation laboratoryConsultation() {
    const QString folder = laboratoryFolder();
    if (folder.isEmpty()) {
        return {};
    }
    return [folder](run::RunRequest& request, const numerics::Progress& progress) {
        try {
            return history::supplyBackground(*history::readHistory(folder, {}, progress), request, progress.part(0));
        } catch (const io::InputError& error) {
            request.options.earlierRuns.clear();
            return std::vector{io::Problem{error.problem().file,
                                           {},
                                           error.problem().what,
                                           RunInHistory::tr("This run was filtered without the history.")}};
        }
    };
}

} // namespace decant::ui
