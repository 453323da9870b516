#include "ui/filtering/sample_page.h"

#include "core/background/vocabulary.h"
#include "core/run/run_export.h"
#include "core/run/run_overview.h"
#include "core/run/specimen_results.h"
#include "ui/common/frame/next_to_review.h"
#include "ui/common/look/keyboard.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/filtering/decision_bar.h"
#include "ui/filtering/finding_panel.h"
#include "ui/filtering/specimen_headline.h"

#include <QAction>
#include <QBoxLayout>
#include <QTableView>

#include <algorithm>
#include <map>
#include <set>

namespace decant::ui {
namespace {

using background::FindingIndex;

/// The top of the list is the work that is left.
std::vector<RowGroup> specimenGroups(const run::ReviewedRun& run) {
    std::vector<RowGroup> groups;
    for (const run::ReviewStage stage : io::valuesOf<run::ReviewStage>()) {
        groups.push_back({io::termOf(stage).label});
    }
    for (const int specimen : run::specimensByUrgency(run)) {
        groups[static_cast<int>(run::stageOf(run, specimen))].rows.push_back(specimen);
    }
    std::erase_if(groups, [](const RowGroup& group) { return group.rows.empty(); });
    return groups;
}

/// Whether a column of QC would say nothing that the banner does not: every patient passed, with or without the same
/// caution.
bool isQualityAlike(const run::ReviewedRun& run) {
    std::set<specimen::Quality> qualities;
    for (const specimen::Specimen& specimen : run.specimens()) {
        const specimen::Quality quality = run::qualityOf(run.result(), specimen.libraries);
        if (quality > specimen::Quality::Caution) {
            return false;
        }
        if (specimen.isPatient) {
            qualities.insert(quality);
        }
    }
    return qualities.size() <= 1;
}

struct FindingList {
    std::vector<FindingIndex> rows;
    std::vector<bool> followsRelative;
    std::vector<RowGroup> groups;

    void add(RowGroup& group, FindingIndex index, bool follows = false) {
        group.rows.push_back(static_cast<int>(rows.size()));
        rows.push_back(index);
        followsRelative.push_back(follows);
    }
};

/// What is folded is there only for one specimen alone.
FindingList findingListOf(const run::ReviewedRun& run, const std::vector<int>& specimens) {
    FindingList list;
    for (const int specimen : specimens) {
        RowGroup& group = list.groups.emplace_back();
        group.title = specimens.size() > 1 ? run.specimens()[specimen].name : QString();
        for (const run::ShownFinding& shown : run::shownInSpecimen(run, specimen)) {
            list.add(group, shown.index, shown.followsRelative);
        }
    }
    std::map<background::Section, RowGroup> folds;
    for (const int sample : specimens.size() == 1 ? run.specimens()[specimens.front()].libraries : std::vector<int>()) {
        for (const auto& [section, findings] : run::foldedIn(run, sample)) {
            for (const FindingIndex index : findings) {
                list.add(folds[section], index);
            }
        }
    }
    for (const auto& [section, fold] : folds) {
        list.groups.push_back({io::termOf(section).label, fold.rows, true});
    }
    return list;
}

io::Table tableOf(const run::ReviewedRun& run, const FindingList& list) {
    io::Table table =
        run::reviewTable(run, list.rows)
            .withColumns({"name", "sample", "state", "reads", "rpm", "reason", "taxid", "expected_rpm", "z", "call",
                          "flags", "basis", "reads_needed", "strains", "decision", "decision_reason"});
    io::Column& names = table.columns.front();
    names.cell = [name = names.cell, follows = list.followsRelative](int row) {
        return follows[row] ? io::Cell("↳ " + io::displayText(name(row))) : name(row);
    };
    return table;
}

} // namespace

SamplePage::SamplePage(AnalysisTab& tab, QWidget* parent)
    : QWidget(parent), m_list(new TableView("samples", tr("Specimens"))), m_headline(new SpecimenHeadline(tab)),
      m_findings(new TableView("findings", tr("Findings"))), m_bar(new DecisionBar(tab)), m_panel(new FindingPanel) {
    markAsStart(m_list->view());
    for (TableView* table : {m_list, m_findings}) {
        table->setMultipleSelection(true);
        table->setWrapping(true);
    }
    for (QAction* action : m_bar->decisionActions()) {
        m_findings->addRowAction(action);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        addAction(action);
    }
    auto* upper = new QWidget;
    auto* column = new QVBoxLayout(upper);
    column->setContentsMargins({});
    column->addWidget(m_headline);
    column->addWidget(m_findings, 1);
    column->addWidget(m_bar);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(splitter("specimenSplit", Qt::Horizontal,
                               {m_list, splitter("evidenceSplit", Qt::Vertical, {upper, m_panel}, {62, 38})},
                               {30, 70}));

    connect(m_list, &TableView::selectionChanged, this, [this](const std::vector<int>& rows) {
        if (!rows.empty() && rows != m_specimens) {
            m_specimens = rows;
            listFindings(false);
        }
    });
    connect(m_list, &TableView::rowActivated, &m_findings->view(), qOverload<>(&QWidget::setFocus));
    connect(m_findings, &TableView::selectionChanged, this, &SamplePage::followSelection);
    connect(m_bar, &DecisionBar::decided, this, &SamplePage::moveOn);
    connect(m_panel, &FindingPanel::findingPicked, this, &SamplePage::showFinding);
    connect(m_headline, &SpecimenHeadline::reportRequested, this, &SamplePage::specimenReportRequested);
}

void SamplePage::setRun(const std::optional<run::ReviewedRun>& run) {
    const bool sameResult = run && m_run && run->sharedResult() == m_run->sharedResult();
    const QString shown = m_run ? m_run->nameOf(chosenSamples().front()) : QString();
    m_run = run && !run->specimens().empty() ? run : std::nullopt;
    if (!m_run) {
        m_specimens.clear();
        m_rows.clear();
        m_list->setTable({});
        m_findings->setTable({});
        m_headline->closeRun();
        followSelection();
        return;
    }
    if (!sameResult) {
        const auto sample = static_cast<int>(m_run->names().indexOf(shown));
        m_specimens = {sample >= 0 ? m_run->specimenIndexOf(sample) : specimenGroups(*m_run).front().rows.front()};
    }
    listSpecimens(sameResult);
    listFindings(sameResult);
}

void SamplePage::listSpecimens(bool keepSelection) {
    const run::ReviewedRun& run = m_run.value();
    if (keepSelection) {
        m_list->updateTable(run::specimensTable(run), specimenGroups(run));
    } else {

        m_list->setTable(run::specimensTable(run), specimenGroups(run));
        m_list->setHiddenColumns({"patient_id", "patient_name", "specimen_type", "libraries", "sign_off", "comment",
                                  isQualityAlike(run) ? "status" : ""});
        m_list->selectRows(m_specimens);
    }
}

void SamplePage::listFindings(bool keepSelection) {
    const run::ReviewedRun& run = m_run.value();
    const std::vector<FindingIndex> chosen = keepSelection ? chosenFindings() : std::vector<FindingIndex>();
    const FindingList list = findingListOf(run, m_specimens);
    const std::vector<int> samples = chosenSamples();
    m_rows = list.rows;
    QStringList hidden{"taxid", "expected_rpm", "z",       "call",     "flags",
                       "basis", "reads_needed", "strains", "decision", "decision_reason"};
    if (samples.size() == m_specimens.size()) {
        hidden << "sample";
    }
    const bool invalid = run::resultOf(run, samples).key == io::keyOf(specimen::Answer::Invalid);
    m_findings->setEmptyText(m_specimens.size() > 1 ? tr("These specimens have no findings.")
                             : invalid              ? tr("This sample is invalid. That is not a negative result.")
                                                    : tr("Nothing was detected in this sample."));
    (m_findings->*(keepSelection ? &TableView::updateTable : &TableView::setTable))(tableOf(run, list), list.groups);
    m_findings->setHiddenColumns(hidden);
    if (keepSelection && rowsOf(chosen) != m_findings->selectedRows()) {
        m_findings->selectRows(rowsOf(chosen));
    } else if (!keepSelection && !list.groups.front().rows.empty() && m_findings->model().lineOf(0) >= 0) {
        m_findings->selectRows({nextUndecidedRow().value_or(0)});
    }
    m_headline->setSpecimens(run, m_specimens);
    followSelection();
}

std::vector<int> SamplePage::chosenSamples() const {
    std::vector<int> samples;
    for (const int specimen : m_specimens) {
        const std::vector<int>& own = m_run.value().specimens()[specimen].libraries;
        samples.insert(samples.end(), own.begin(), own.end());
    }
    return samples;
}

std::vector<FindingIndex> SamplePage::chosenFindings() const {
    std::vector<FindingIndex> chosen;
    for (const int row : m_findings->selectedRows()) {
        if (m_findings->model().lineOf(row) >= 0) {
            chosen.push_back(m_rows[row]);
        }
    }
    return chosen;
}

std::vector<int> SamplePage::rowsOf(const std::vector<FindingIndex>& findings) const {
    std::set<std::pair<int, int>> wanted;
    for (const FindingIndex index : findings) {
        wanted.emplace(index.sample, index.finding);
    }
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        if (wanted.contains({m_rows[row].sample, m_rows[row].finding})) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::optional<int> SamplePage::nextUndecidedRow() const {
    std::vector<FindingIndex> undecided;
    for (const int sample : chosenSamples()) {
        const std::vector<FindingIndex> own = m_run.value().undecidedIn(sample);
        undecided.insert(undecided.end(), own.begin(), own.end());
    }
    const std::vector<int> rows = rowsOf(undecided);
    const std::vector<int>& selected = m_findings->selectedRows();
    const std::optional<int> next =
        nextToReview(m_findings->model().matchingRows(), selected.empty() ? -1 : selected.back(),
                     [&](int row) { return std::binary_search(rows.begin(), rows.end(), row); });
    return next || rows.empty() ? next : rows.front();
}

void SamplePage::followSelection() {
    const std::vector<FindingIndex> chosen = chosenFindings();
    m_bar->setChosen(m_run, m_specimens, chosen);
    m_panel->setFinding(m_run, chosen.empty() ? std::nullopt : std::optional(chosen.front()));
}

void SamplePage::moveOn() {
    if (const std::optional<int> row = nextUndecidedRow()) {
        m_findings->selectRows({*row});
        followSelection();
    } else if (m_specimens.size() == 1) {
        showNextToReview();
    }
    m_findings->view().setFocus();
}

void SamplePage::showNextToReview(bool afterChosen) {
    const run::ReviewedRun& run = m_run.value();
    const auto isLeft = [&](int specimen) { return run::stageOf(run, specimen) == run::ReviewStage::ToReview; };
    if (const std::optional<int> next =
            nextToReview(run::specimensByUrgency(run), afterChosen ? m_specimens.back() : -1, isLeft)) {
        showSample(run.specimens()[*next].libraries.front());
        m_findings->view().setFocus();
    }
}

void SamplePage::showSample(int sample) {
    m_specimens = {m_run.value().specimenIndexOf(sample)};
    m_list->selectRows(m_specimens);
    listFindings(false);
}

void SamplePage::showFinding(FindingIndex index) {
    showSample(index.sample);
    m_findings->selectRows(rowsOf({index}));
    followSelection();
}

std::optional<int> SamplePage::currentTaxon() const {
    const int row = m_findings->currentRow();
    return m_run && row >= 0 ? std::optional(m_run->finding(m_rows[row]).taxon) : std::nullopt;
}

} // namespace decant::ui
