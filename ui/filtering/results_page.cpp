#include "ui/filtering/results_page.h"

#include "core/background/filtering/model_choice.h"
#include "core/background/filtering/run_wording.h"
#include "core/background/model/model_tables.h"
#include "core/background/vocabulary.h"
#include "core/io/quoting.h"
#include "core/run/run_overview.h"
#include "ui/common/frame/analysis_tab.h"
#include "ui/common/frame/headline.h"
#include "ui/common/look/tone_icon.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/figures/background/run_figures.h"
#include "ui/filtering/common_page.h"
#include "ui/filtering/decontam_page.h"
#include "ui/filtering/heatmap_page.h"
#include "ui/filtering/sample_page.h"
#include "ui/filtering/validation_page.h"

#include <QBoxLayout>
#include <QTabWidget>

namespace decant::ui {

ResultsPage::ResultsPage(AnalysisTab& tab, QWidget* parent)
    : QWidget(parent), m_headline(new Headline("runAnswer")), m_alerts(plainLabel({}, TextRole::Heading)),
      m_startWithCommon(pushButton("startWithCommon", {})), m_next(pushButton("nextSample", tr("Next to review"))),
      m_signOff(pushButton("signOff", tr("Sign off…"))), m_release(pushButton("releaseRun", tr("Release…"))),
      m_acceptLot(pushButton("acceptLot", tr("Accept this lot…"))),
      m_useBlanks(pushButton("useBlanks", tr("Use the run’s blanks"))), m_book(new QTabWidget),
      m_samples(new SamplePage(tab)), m_common(new CommonPage(tab)), m_heatmap(new HeatmapPage(tab.jobs())),
      m_drift(new PlotView("driftPlot")), m_checks(new TableView("checks", tr("Fit to the model"))),
      m_facts(new TableView("runFacts", tr("Model and settings"))), m_checksPage(makeChecksPage()),
      m_decontam(new DecontamPage(tab.jobs())), m_validation(new ValidationPage(tab)) {
    const auto addButton = [this](QPushButton* button, const auto& act) {
        m_headline->addButton(button);
        connect(button, &QPushButton::clicked, this, act);
    };
    setKey(*m_next, Qt::CTRL | Qt::Key_J, tr("Show the next sample that needs review"));
    m_release->setToolTip(tr("Write the signed results for the laboratory information system"));
    QPushButton* reports = pushButton("runReport", tr("All PDFs…"));
    reports->setToolTip(tr("Write each specimen’s report, the technical annexes and the run report"));
    QPushButton* tables = pushButton("exportRun", tr("Export tables…"));
    setKey(*tables, Qt::CTRL | Qt::Key_E);
    addButton(m_acceptLot, &ResultsPage::acceptanceRequested);
    addButton(m_startWithCommon, [this] { m_book->setCurrentWidget(m_common); });
    addButton(m_next, [this] {
        const bool wasShown = m_book->currentWidget() == m_samples;
        m_book->setCurrentWidget(m_samples);
        m_samples->showNextToReview(wasShown);
    });
    addButton(m_signOff, [&tab] { tab.askToSignOff(); });
    addButton(m_release, &ResultsPage::releaseRequested);
    addButton(reports, [&tab] { Q_EMIT tab.reportRequested({}); });
    addButton(tables, &ResultsPage::exportRequested);

    m_book->setObjectName("runPages");
    m_book->setDocumentMode(true);
    m_book->addTab(m_samples, tr("Specimens"));
    m_book->addTab(m_common, {});
    m_book->addTab(m_heatmap, tr("Heatmap"));
    m_book->addTab(m_checksPage, tr("Drift and checks"));
    m_book->addTab(m_decontam, tr("decontam"));
    m_book->addTab(m_validation, tr("Validation"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_headline);
    layout->addLayout(makeBanner());
    layout->addWidget(m_alerts);
    layout->addWidget(m_book, 1);
    m_alerts->setObjectName("runAlerts");
    m_alerts->hide();

    connect(m_samples, &SamplePage::specimenReportRequested, this, &ResultsPage::specimenReportRequested);
    connect(m_book, &QTabWidget::currentChanged, this, &ResultsPage::fillCurrentPage);
    connect(m_book, &QTabWidget::currentChanged, this, &ResultsPage::showNextStep);
    connect(m_validation, &ValidationPage::validated, this, &ResultsPage::fillCurrentPage);
    connect(m_validation, &ValidationPage::samplePicked, this, [this](int sample) {
        m_book->setCurrentWidget(m_samples);
        m_samples->showSample(sample);
    });
    connect(m_heatmap, &HeatmapPage::findingPicked, this, &ResultsPage::showFinding);
    connect(m_common, &CommonPage::findingPicked, this, &ResultsPage::showFinding);
}

void ResultsPage::showSample(int sample) {
    m_book->setCurrentWidget(m_samples);
    m_samples->showSample(sample);
}

void ResultsPage::showFinding(background::FindingIndex index) {
    m_book->setCurrentWidget(m_samples);
    m_samples->showFinding(index);
}

QWidget* ResultsPage::makeChecksPage() {
    m_facts->setWrapping(true);
    auto* page = new QWidget;
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](QPushButton* button, void (ResultsPage::*signal)()) {
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, signal);
    };

    buttons->addStretch();
    addButton(pushButton("runDetails", tr("Run details and method…")), &ResultsPage::detailsRequested);
    addButton(m_useBlanks, &ResultsPage::blanksRequested);
    addButton(pushButton("changeModel", tr("Choose models…")), &ResultsPage::modelRequested);
    auto* layout = new QVBoxLayout(page);
    layout->addLayout(buttons);
    layout->addWidget(splitter("checksSplit", Qt::Horizontal,
                               {m_drift, splitter("factsSplit", Qt::Vertical, {m_checks, m_facts}, {2, 3})}, {1, 1}),
                      1);
    return page;
}

QLayout* ResultsPage::makeBanner() {
    auto* row = new QHBoxLayout;
    for (const char* name : {"bannerModel", "bannerControls", "bannerDrift", "bannerChecks"}) {
        auto* item = new QToolButton;
        item->setObjectName(name);
        item->setAutoRaise(true);
        item->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        item->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        item->setMinimumWidth(60);
        item->setFocusPolicy(Qt::NoFocus); // Their page is next in the order of Tab.
        connect(item, &QToolButton::clicked, this, [this] { m_book->setCurrentWidget(m_checksPage); });
        row->addWidget(item);
        m_banner << item;
    }
    row->addStretch();
    return row;
}

void ResultsPage::setRun(const std::optional<run::ReviewedRun>& run) {
    const bool sameResult = run && m_run && run->sharedResult() == m_run->sharedResult();
    m_run = run;
    m_samples->setRun(run);
    m_common->setRun(run);
    if (!run) {
        m_heatmap->setRun({}, {});
        m_decontam->setBatch({});
        m_validation->closeRun();
        m_book->setCurrentWidget(m_samples);
        return;
    }
    m_answer = run::answerOf(*run);
    m_headline->setAnswer(m_answer.label, m_answer.tone);
    m_commonToStartWith = run->review().trail().empty() ? m_common->undecidedCount() : 0;
    showNextStep();
    if (!sameResult) {
        describeRun(run->result());
    }
    fillCurrentPage();
}

/// Of the buttons, the one to press next stands out.
void ResultsPage::showNextStep() {
    const int common = m_book->currentWidget() == m_samples ? m_commonToStartWith : 0;
    m_startWithCommon->setText(tr("Start with %n common finding(s)", nullptr, common));
    m_startWithCommon->setVisible(common > 0);
    m_next->setEnabled(m_answer.toReview > 0);
    const QPushButton* next = common > 0              ? m_startWithCommon
                              : m_answer.toReview > 0 ? m_next
                              : m_answer.toSign > 0   ? m_signOff
                                                      : m_release;
    for (QPushButton* button : {m_startWithCommon, m_next, m_signOff, m_release}) {
        setEmphasis(*button, button == next ? Emphasis::Primary : Emphasis::Normal);
    }
}

void ResultsPage::describeRun(const background::RunResult& result) {
    const auto showItem = [this](int place, const QString& text, io::Tone tone, const QString& detail) {
        m_banner[place]->setText(plainCaption(text));
        m_banner[place]->setIcon(toneIcon(tone));
        m_banner[place]->setToolTip(plainToolTip(detail));
    };
    const QString model = tr("Background: %1").arg(background::backgroundTitle(result));
    const bool published = result.options.method == background::Method::Published;
    showItem(0, published ? tr("%1, published method").arg(model) : model, io::Tone::Plain, model);
    const io::Term controls = background::controlsSummary(result);
    showItem(1, controls.label, controls.tone, controls.label);
    showItem(2, driftTitle(result.drift()), io::termOf(result.drift().verdict).tone,
             background::reasonFor(result.drift()));
    const io::Term checks = background::checksTerm(result);
    showItem(3, checks.label, checks.tone, background::checksSummary(result));

    m_book->setTabText(m_book->indexOf(m_common), tr("Common to the run (%1)").arg(m_common->taxonCount()));
    m_book->setTabIcon(m_book->indexOf(m_common), m_common->showsOutbreak() ? toneIcon(io::Tone::Alert) : QIcon());
    m_acceptLot->setVisible(!background::lotsToAccept(result).isEmpty());
    m_useBlanks->setVisible(!result.givenModels().empty() && background::hasBlank(result.run));
    const bool hasModel = !result.givenModels().empty();
    m_banner[2]->setVisible(hasModel || result.drift().verdict != background::DriftVerdict::Undecided);
    m_banner[3]->setVisible(hasModel);
    m_drift->setFigure(driftFigure(result.drift()));
    m_drift->setVisible(!m_drift->figure().isEmpty());
    m_checks->setVisible(hasModel);
    m_checks->setHiddenColumns(result.models.size() > 1 ? QStringList() : QStringList{"background"});
    m_checks->setTable(background::checksTable(result));
    m_facts->setTable(background::runFactsTable(result));
}

void ResultsPage::fillCurrentPage() {
    if (m_run && m_book->currentWidget() == m_heatmap) {
        m_heatmap->setRun(m_run, m_validation->diagnosedCalls());
    } else if (m_run && m_book->currentWidget() == m_decontam) {
        m_decontam->setBatch({m_run->sharedResult(), &m_run->result().run}, m_samples->currentTaxon());
    }
}

std::vector<int> ResultsPage::chosenSamples() const {
    return m_samples->chosenSamples();
}

void ResultsPage::showHistory(const QStringList& alerts, FindingNotes notes) {
    constexpr int mostShown = 3;
    m_alerts->setText("⚠ " + io::someOf(alerts, mostShown, " "));
    m_alerts->setToolTip(plainToolTip(alerts.join('\n')));
    m_alerts->setVisible(!alerts.isEmpty());
    m_samples->panel().setNotes(std::move(notes));
}

void ResultsPage::showValidation() {
    m_book->setCurrentWidget(m_validation);
}

} // namespace decant::ui
