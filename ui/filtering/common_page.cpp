#include "ui/filtering/common_page.h"

#include "core/run/run_decisions.h"
#include "core/run/run_export.h"
#include "core/run/run_overview.h"
#include "ui/common/frame/analysis_tab.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/filtering/reason_dialog.h"

#include <QAction>
#include <QBoxLayout>
#include <QSet>

#include <QHash>
#include <algorithm>

namespace decant::ui {

namespace {

/// Those that the reagent background does not explain, folded or not, with the most reads first.
std::vector<background::FindingIndex> findingsInPatients(const run::ReviewedRun& run, const std::vector<int>& taxa) {
    const QSet<int> chosen(taxa.begin(), taxa.end());
    std::vector<background::FindingIndex> rows;
    for (int sample = 0; !chosen.isEmpty() && sample < std::ssize(run.result().samples); ++sample) {
        for (const background::FindingIndex index : background::findingsOf(run.result(), sample)) {
            const background::Finding& finding = run.finding(index);
            if (chosen.contains(finding.taxon) && run.specimenOf(sample).isPatient &&
                (finding.survives() || run.proposalFor(index) != nullptr)) {
                rows.push_back(index);
            }
        }
    }
    std::stable_sort(rows.begin(), rows.end(),
                     [&](auto a, auto b) { return run.finding(a).reads > run.finding(b).reads; });
    return rows;
}

} // namespace

CommonPage::CommonPage(AnalysisTab& tab, QWidget* parent)
    : QWidget(parent), m_jobs(tab.jobs()), m_table(new TableView("commonTaxa", tr("Common to the run"))),
      m_patients(new TableView("commonFindings", tr("The chosen taxa in patients"))) {
    m_table->setMultipleSelection(true);
    m_table->setHiddenColumns({"taxid"});
    m_table->setEmptyText(tr("No taxon is common to this run’s patients."));

    m_patients->setEmptyText(tr("Choose one taxon or several above."));
    m_patients->setWrapping(true);

    auto* row = new QHBoxLayout;
    row->addWidget(
        plainLabel(tr("Choose the organisms that are contamination, and dismiss them in all unsigned patients at once. "
                      "A detected finding is kept if it is on the watchlist or stands out from the others."),
                   TextRole::Note),
        1);
    const auto addDecision = [&](const QString& objectName, const QString& text, const QKeySequence& key,
                                 run::Standing standing) {
        auto* action = new QAction(text, this);
        action->setObjectName(objectName);
        action->setShortcut(key);
        action->setToolTip(key.toString(QKeySequence::NativeText));
        connect(action, &QAction::triggered, this, [this, &tab, standing] {
            askToDecide(tab, m_run.value(), run::commonFindings(m_run.value(), chosenTaxa()), standing);
        });
        m_table->addRowAction(action);
        row->addWidget(pushButton(action));
        m_decisions << action;
    };
    addDecision("keepEverywhere", tr("Report as indeterminate"), Qt::CTRL | Qt::Key_I, run::Standing::Indeterminate);
    addDecision("dismissEverywhere", tr("Dismiss in the whole run…"), Qt::CTRL | Qt::Key_D, run::Standing::Dismissed);
    auto* upper = new QWidget;
    auto* column = new QVBoxLayout(upper);
    column->setContentsMargins({});
    column->addWidget(m_table, 1);
    column->addLayout(row);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(splitter("commonSplit", Qt::Vertical, {upper, m_patients}, {1, 1}));

    connect(m_table, &TableView::selectionChanged, this, &CommonPage::listPatients);
    connect(m_patients, &TableView::rowActivated, this, [this](int place) { Q_EMIT findingPicked(m_rows[place]); });
}

void CommonPage::setRun(const std::optional<run::ReviewedRun>& run) {
    if (!run || !m_run || run->sharedResult() != m_run->sharedResult()) {
        m_taxa = run ? run->result().commonTaxa : std::vector<background::CommonTaxon>();
        m_table->setTable({});
        m_patients->setTable({});
    }
    m_run = run;
    if (isVisible()) {
        listTaxa();
    }
}

void CommonPage::showEvent(QShowEvent* event) {
    listTaxa();
    QWidget::showEvent(event);
}

void CommonPage::listTaxa() {
    if (!m_run) {
        return;
    }
    const std::vector<int> taxa = allTaxa();
    QHash<int, qint64> undecided;
    for (const background::FindingIndex index : run::commonFindings(*m_run, taxa)) {
        ++undecided[m_run->finding(index).taxon];
    }
    io::Table table = background::commonTaxaTable(m_run->sharedResult());
    table.columns.push_back({"undecided", tr("To decide here"), [taxa, undecided](int row) {
                                 return undecided.contains(taxa[row]) ? io::Cell(undecided[taxa[row]]) : io::Cell();
                             }});
    table.column("name").cell = [run = m_run.value(), taxa](int row) { return run::fullNameOf(run, taxa[row]); };
    std::vector<RowGroup> groups{{tr("To decide")}, {tr("Nothing to decide here"), {}, true}};
    for (int row = 0; row < table.rows; ++row) {
        groups[undecided.contains(taxa[row]) ? 0 : 1].rows.push_back(row);
    }
    m_table->updateTable(table, groups);
    listPatients();
}

int CommonPage::undecidedCount() const {
    return static_cast<int>(run::commonFindings(m_run.value(), allTaxa()).size());
}

std::vector<int> CommonPage::allTaxa() const {
    std::vector<int> taxa;
    taxa.reserve(m_taxa.size());
    for (const background::CommonTaxon& common : m_taxa) {
        taxa.push_back(common.taxon);
    }
    return taxa;
}

std::vector<int> CommonPage::chosenTaxa() const {
    std::vector<int> taxa;
    for (const int row : m_table->selectedRows()) {
        taxa.push_back(m_taxa[row].taxon);
    }
    return taxa;
}

void CommonPage::listPatients() {
    const run::ReviewedRun& run = m_run.value();
    const std::vector<int> taxa = chosenTaxa();
    const bool any = !taxa.empty() && !run::commonFindings(run, taxa).empty();
    for (QAction* action : std::as_const(m_decisions)) {
        action->setEnabled(any);
    }
    m_jobs.run(
        {{}, "commonFindings"}, [run, taxa](const numerics::Progress&) { return findingsInPatients(run, taxa); },
        [this, run](std::vector<background::FindingIndex> rows) {
            if (m_run && m_run->sharedResult() == run.sharedResult()) {
                m_rows = std::move(rows);
                m_patients->setTable(
                    run::reviewTable(run, m_rows).withColumns({"sample", "name", "state", "reads", "rpm", "reason"}));
            }
        });
}

} // namespace decant::ui
