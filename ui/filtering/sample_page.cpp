#include "ui/filtering/sample_page.h"

#include "core/background/filtering/run_context.h"
#include "core/background/filtering/run_wording.h"
#include "core/background/model/model_tables.h"
#include "core/background/vocabulary.h"
#include "core/io/sheet/measurements.h"
#include "core/review/trail_table.h"
#include "core/run/run_export.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/frame/analysis_tab.h"
#include "ui/common/frame/headline.h"
#include "ui/common/frame/next_to_review.h"
#include "ui/common/look/keyboard.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/filtering/finding_panel.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QTableView>

#include <cmath>
#include <map>
#include <tuple>

namespace decant::ui {
namespace {

/// A sample's findings, with one column that shows the decision where there is one and the call elsewhere.
io::Table findingRows(const run::ReviewedRun& run, int sample, const QString& statusTitle) {
    io::Table table =
        run::reviewedCallsTable(run, background::findingsOf(run.result(), sample))
            .withColumns({"name", "reads", "rpm", "expected_rpm", "z", "flags", "reason", "sample", "taxid", "call",
                          "basis", "reads_needed", "strains", "decision", "decision_reason"});
    const auto status = [run, sample](int row) {
        const run::Standing standing = run.standingOf({sample, row});
        const bool decided = standing == run::Standing::Reported || standing == run::Standing::Dismissed;
        return io::Cell(decided ? io::termOf(standing) : background::plainCallOf(run.finding({sample, row})));
    };
    table.columns.insert(table.columns.begin() + 1, {"status", statusTitle, status});
    return table;
}

/// Signed samples and controls are in groups of their own, so that the top of the list is the work that is left.
std::vector<RowGroup> sampleGroups(const run::ReviewedRun& run) {
    std::map<std::tuple<bool, bool, QString>, std::vector<int>> byState;
    for (const int sample : background::samplesByUrgency(run.result())) {
        const review::Signatures signatures = run.review().signatures(run.nameOf(sample));
        const bool control = background::isControl(run.result().run.libraries[sample]);
        const QString state =
            signatures.locked() || signatures.amendments > 0 ? review::signOffTerm(signatures).label : QString();
        const QString kind = control ? SamplePage::tr("Controls") : QString();
        const QString title =
            state.isEmpty() || kind.isEmpty() ? state + kind : SamplePage::tr("%1: %2").arg(kind, state);
        byState[{control, signatures.locked(), title}].push_back(sample);
    }
    std::vector<RowGroup> groups;
    groups.reserve(byState.size());
    for (const auto& [state, samples] : byState) {
        groups.push_back({std::get<QString>(state), samples});
    }
    return groups;
}

} // namespace

SamplePage::SamplePage(AnalysisTab& tab, QWidget* parent)
    : QWidget(parent), m_tab(tab), m_samples(new TableView("samples", tr("Samples"))),
      m_verdict(new Headline("sampleAnswer")), m_typeCovariate(pushButton("typeCovariate", {})),
      m_readsNeeded(pushButton("readsNeeded", tr("Reads needed…"))),
      m_report(pushButton("specimenReport", tr("Report PDF…"))), m_findings(new TableView("findings", tr("Findings"))),
      m_panel(new FindingPanel(tab)) {
    QPushButton* annex = pushButton("sampleReport", tr("Annex PDF…"));
    annex->setToolTip(tr("The technical annex, with this library’s evidence"));
    m_report->setToolTip(tr("The one-page report for the physician"));
    m_readsNeeded->setToolTip(tr("The reads that each watchlist organism needs in this sample to be listed"));
    for (QPushButton* button : {m_typeCovariate, m_readsNeeded, annex, m_report}) {
        m_verdict->addButton(button);
    }
    markAsStart(m_samples->view());
    m_samples->setHiddenColumns({"sign_off", "type", "reasons"});
    m_findings->setMultipleSelection(true);
    m_findings->setHiddenColumns(
        {"sample", "taxid", "call", "basis", "reads_needed", "strains", "decision", "decision_reason"});
    for (QAction* action : m_panel->decisionActions()) {
        m_findings->addRowAction(action);
    }
    auto* detail = new QWidget;
    auto* column = new QVBoxLayout(detail);
    column->setContentsMargins({});
    column->addWidget(m_verdict);
    column->addWidget(splitter("findingSplit", Qt::Vertical, {m_findings, m_panel}, {1, 1}), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(splitter("sampleSplit", Qt::Horizontal, {m_samples, detail}, {33, 67}));

    connect(m_samples, &TableView::selectionChanged, this, [this](const std::vector<int>& rows) {
        if (!rows.empty() && rows.front() != m_sample) {
            m_sample = rows.front();
            listFindings(false);
        }
    });
    connect(m_samples, &TableView::rowActivated, &m_findings->view(), qOverload<>(&QWidget::setFocus));
    connect(m_findings, &TableView::selectionChanged, this, &SamplePage::describeFindings);
    connect(m_panel, &FindingPanel::findingPicked, this, &SamplePage::showFinding);
    connect(m_typeCovariate, &QPushButton::clicked, this, &SamplePage::askForCovariate);
    connect(m_readsNeeded, &QPushButton::clicked, this, &SamplePage::showReadsNeeded);
    connect(m_report, &QPushButton::clicked, this, &SamplePage::specimenReportRequested);
    connect(annex, &QPushButton::clicked, this, [this] { Q_EMIT m_tab.reportRequested(m_tab.currentSample()); });
}

void SamplePage::setRun(const std::optional<run::ReviewedRun>& run) {
    const bool sameResult = run && m_run && run->sharedResult() == m_run->sharedResult();
    m_run = run;
    if (!m_run || m_run->result().samples.empty()) {
        m_sample = -1;
        m_samples->setTable({});
        m_findings->setTable({});
        m_panel->setFindings({}, {});
        return;
    }
    listSamples(sameResult);
    listFindings(sameResult);
}

void SamplePage::listSamples(bool keepSelection) {
    const io::Table table = run::reviewedSamplesTable(*m_run).withColumns(
        {"sample", "status", "outcome", "findings", "sign_off", "type", "reasons"});
    const std::vector<RowGroup> groups = sampleGroups(*m_run);
    if (keepSelection) {
        m_samples->updateTable(table, groups);
        return;
    }
    m_sample = m_sample >= 0 && m_sample < table.rows ? m_sample : groups.front().rows.front();
    m_samples->setTable(table, groups);
    m_samples->selectRows({m_sample});
}

void SamplePage::showNextToReview() {
    const auto needsReview = [this](int sample) { return m_run->needsReview(sample); };
    if (const auto next = nextToReview(background::samplesByUrgency(m_run->result()), m_sample, needsReview)) {
        showSample(*next);
        m_findings->view().setFocus();
    }
}

void SamplePage::listFindings(bool keepSelection) {
    std::vector<RowGroup> groups;
    for (const run::FindingGroup& group : m_run->groupsOf(m_sample)) {
        const bool folded = background::isFolded(group.section);
        groups.push_back({folded ? io::termOf(group.section).label : QString(), group.findings, folded});
    }
    const bool invalid = m_run->result().samples[m_sample].status == background::SampleStatus::Invalid;
    m_findings->setEmptyText(invalid ? tr("This sample is invalid. That is not a negative result.")
                                     : tr("Nothing was detected in this sample."));
    const io::Table table = findingRows(*m_run, m_sample, tr("Status"));
    if (keepSelection) {
        m_findings->updateTable(table, groups);
    } else {
        m_findings->setTable(table, groups);
        if (const std::optional<background::FindingIndex> lead = m_run->leadOf(m_sample)) {
            m_findings->selectRows({lead->finding});
        } else if (!groups.empty() && !groups.front().folded) {
            m_findings->selectRows({groups.front().rows.front()});
        }
    }
    describeSample();
    describeFindings();
}

void SamplePage::describeSample() {
    const background::RunResult& result = m_run->result();
    const io::Library& library = result.run.libraries[m_sample];
    const bool invalid = result.samples[m_sample].status == background::SampleStatus::Invalid;
    const io::Term outcome = m_run->outcomeTerm(m_sample);
    QStringList detail = background::qualityReasons(result, m_sample);
    const background::Model* model = result.modelOf(m_sample);
    if (!invalid && (model == nullptr || background::covariateUnit(*model).isEmpty())) {
        detail.prepend(tr("%1, with %2 reads.")
                           .arg(io::termOf(library.type).label, io::displayText(io::cellOf(library.totalReads))));
    } else if (!invalid) {
        detail.prepend(tr("%1 at %2 %3, with %4 reads.")
                           .arg(io::termOf(library.type).label,
                                io::displayText(io::cellOf(background::covariateOf(library, model->options.covariate))),
                                background::covariateUnit(*model), io::displayText(io::cellOf(library.totalReads))));
    }
    if (const review::Signatures signatures = m_run->review().signatures(library.name);
        signatures.locked() || signatures.awaitsNewSignature()) {
        detail.prepend(tr("%1.").arg(review::signOffTerm(signatures).label));
    }
    const int listed = static_cast<int>(m_run->listedIn(m_sample).size());
    const QString answer = m_run->outcomeOf(m_sample) == run::SampleOutcome::Findings
                               ? tr("%n finding(s)", nullptr, listed)
                               : outcome.label;
    m_verdict->setAnswer(tr("%1 – %2").arg(library.name, answer), outcome.tone, detail.join(' '));
    m_readsNeeded->setVisible(!invalid);
    m_report->setVisible(!background::isControl(result.run.libraries[m_sample]));
    m_typeCovariate->setVisible(m_run->takesTypedCovariate(m_sample));
    m_typeCovariate->setText(result.covariateOf(m_sample) == background::Covariate::InputMass
                                 ? tr("Enter input mass…")
                                 : tr("Enter concentration…"));
}

void SamplePage::describeFindings() {
    std::vector<background::FindingIndex> chosen;
    for (const int row : m_findings->selectedRows()) {
        if (m_findings->model().lineOf(row) >= 0) {
            chosen.push_back({m_sample, row});
        }
    }
    m_panel->setFindings(m_run, chosen);
}

void SamplePage::showSample(int sample) {
    m_sample = sample;
    m_samples->selectRows({sample});
    listFindings(false);
}

void SamplePage::showFinding(background::FindingIndex index) {
    showSample(index.sample);
    m_findings->selectRows({index.finding});
    describeFindings();
}

std::optional<int> SamplePage::currentTaxon() const {
    const int row = m_findings->currentRow();
    return m_run && row >= 0 ? std::optional(m_run->finding({m_sample, row}).taxon) : std::nullopt;
}

void SamplePage::showReadsNeeded() {
    auto* table = new TableView("needed", tr("Reads needed in %1").arg(m_run->nameOf(m_sample)));
    table->setHiddenColumns({"sample"});
    table->setTable(background::readsNeededTable(m_run->sharedResult(), m_sample, false));
    auto* layout = new QVBoxLayout;
    layout->addWidget(plainLabel(
        tr("An organism with fewer reads than this cannot be told from background in this sample."), TextRole::Note));
    layout->addWidget(table, 1);
    m_tab.serveExports(*showDialog(this, tr("Reads needed"), layout, {720, 520}));
}

void SamplePage::askForCovariate() {

    auto* field = new QLineEdit;
    field->setObjectName("answer");
    const auto value = [field] {
        const io::Measurement typed = io::typedMeasurement(io::Role::Concentration, field->text());
        return typed.unit ? 0 : typed.value.value_or(0);
    };
    auto* form = new QFormLayout;
    form->addRow(tr("%1:").arg(background::covariateTitle(*m_run->result().modelOf(m_sample))), field);
    form->addRow(plainLabel(tr("Type the measured value, without thousands separators. The audit trail records it, and "
                               "this sample's dismissals are withdrawn."),
                            TextRole::Note));
    if (!m_run->review().signedSamples().isEmpty()) {
        form->addRow(plainLabel(tr("A signed sample whose result this changes needs a new signature.")));
    }
    askForm(
        this, m_run->nameOf(m_sample), form, tr("Filter again"),
        [this, value, run = *m_run, sample = m_sample] {
            m_tab.decide(tr("Enter a value"), run.typedCovariate(sample, value()));
        },
        [value] { return value() > 0; });
}

} // namespace decant::ui
