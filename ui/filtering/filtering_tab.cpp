#include "ui/filtering/filtering_tab.h"

#include "core/background/filtering/filtering.h"
#include "core/background/filtering/run_json.h"
#include "core/background/training/training.h"
#include "core/example/example.h"
#include "core/io/cohort/cohort_reader.h"
#include "core/run/run_export.h"
#include "core/run/run_review.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/dialogs/reviewer.h"
#include "ui/common/frame/recent_files.h"
#include "ui/common/import/import_preview.h"
#include "ui/common/look/widgets.h"
#include "ui/filtering/dropped_run.h"
#include "ui/filtering/laboratory_settings.h"
#include "ui/filtering/results_page.h"
#include "ui/filtering/run_details.h"
#include "ui/filtering/validation_page.h"
#include "ui/filtering/waiting_page.h"

#include <QFileInfo>
#include <QHBoxLayout>

namespace decant::ui {

FilteringTab::FilteringTab(QWidget* parent)
    : AnalysisTab("filtering",
                  {tr("Drop a run"),
                   tr("Classifier reports or a table of counts, and a sample sheet with each library’s concentration. "
                      "One sample is enough."),
                   tr("Mark negative and positive controls in a sample_type column, and Decant checks them too. A "
                      "saved analysis opens here as well.")},
                  review::AnalysisKind::Run, parent),
      m_offer(plainLabel({}, TextRole::Heading)), m_preview(new ImportPreview(*this, tr("Filter"))),
      m_waiting(new WaitingPage(jobs())), m_results(new ResultsPage(*this)) {
    setWindowTitle(tr("Run filtering"));
    for (QWidget* page : QWidgetList{m_preview, m_waiting, m_results}) {
        showPage(page);
    }
    showDropZone();

    auto* offer = new QWidget;
    auto* row = new QHBoxLayout(offer);
    QPushButton* choose = pushButton("chooseModel", tr("Choose a model…"));
    m_offer->setObjectName("offeredModel");
    m_offer->setWordWrap(false);
    row->addStretch();
    row->addWidget(m_offer);
    row->addWidget(choose);
    row->addStretch();
    dropZone().addWidget(offer);
    connect(choose, &QPushButton::clicked, this, &FilteringTab::askForModel);

    m_preview->setSkippedWhenClear(true);
    connect(m_preview, &ImportPreview::needsShowing, this, [this] { showPage(m_preview); });
    connect(m_preview, &ImportPreview::abandoned, this, &FilteringTab::clear);
    connect(m_preview, &ImportPreview::accepted, this, [this](const std::shared_ptr<const io::Cohort>& run) {
        m_setup.run = run;
        filter();
    });
    connect(m_waiting, &WaitingPage::modelRequested, this, &FilteringTab::askForModel);
    connect(m_waiting, &WaitingPage::detailsRequested, this, &FilteringTab::askForDetails);
    connect(m_waiting, &WaitingPage::acceptanceRequested, this, &FilteringTab::askToAcceptLot);
    connect(m_waiting, &WaitingPage::retryRequested, this, &FilteringTab::filter);
    connect(m_results, &ResultsPage::modelRequested, this, &FilteringTab::askForModel);
    connect(m_results, &ResultsPage::detailsRequested, this, &FilteringTab::askForDetails);
    connect(m_results, &ResultsPage::poolRequested, this, &FilteringTab::askToPool);
    connect(m_results, &ResultsPage::exportRequested, this,
            [this] { exportTables(tr("%1 results").arg(suggestedName()), run::runTables(m_run.value())); });
    connect(&document(), &AnalysisDocument::reviewChanged, this, &FilteringTab::followReview);
}

void FilteringTab::showEvent(QShowEvent* event) {
    offerModel();
    AnalysisTab::showEvent(event);
}

void FilteringTab::offerModel() {
    const QString path = lastModel();
    m_offer->setText(path.isEmpty() ? tr("No model yet") : tr("Model: %1").arg(QFileInfo(path).completeBaseName()));
    m_offer->setToolTip(plainToolTip(path));
}

void FilteringTab::open(const QStringList& paths) {
    jobs().run(
        {tr("Looking at the files…")},
        [paths, offered = lastModel()](const numerics::Progress&) { return sortDrop(paths, offered); },
        [this](const DroppedRun& drop) { take(drop); });
}

void FilteringTab::take(const DroppedRun& drop) {
    if (m_setup.run && !drop.inputs.isEmpty()) {
        // Without counts of its own, a drop corrects the sheet or the names of the run that is open.
        io::CohortRequest kept = drop.hasCounts ? io::CohortRequest() : m_preview->request();
        kept.typed.clear();
        whenSafeToDiscard([this, drop, kept] {
            clear();
            m_preview->startFrom(kept);
            adopt(drop);
        });
    } else if (m_setup.run && drop.model) {
        filterAgain([this, drop] { adopt(drop); });
    } else {
        adopt(drop);
    }
}

void FilteringTab::adopt(const DroppedRun& drop) {
    problems().add(drop.problems, io::Tone::Caution);
    if (drop.model) {
        m_setup.model = drop.model;
        m_setup.modelPath = drop.modelPath;
        m_setup.acceptance.reset();
        m_preview->setDefaultUnit(drop.model->series.unit);
        Q_EMIT fileUsed(drop.modelPath);
        offerModel();
    }
    if (!drop.diagnoses.isEmpty() || !drop.reportable.isEmpty()) {
        m_results->validation().setFiles(drop.diagnoses, drop.reportable);
        if (m_run) {
            m_results->showValidation();
        }
    }
    if (!drop.inputs.isEmpty()) {
        m_preview->add(drop.inputs);
    }
}

void FilteringTab::openExample(const QString& folder) {
    jobs().run(
        {tr("Training on the simulated series…"), "filter"},
        [files = example::exampleFiles(folder),
         laboratory = tr("Simulated laboratory")](const numerics::Progress& progress) {
            const auto read = [](const QString& counts, const QString& samples) {
                return io::readCohort({{{counts}, samples}});
            };
            const auto model = std::make_shared<const background::Model>(
                background::train(read(files.seriesCounts, files.seriesSamples), {}, {laboratory}, progress));
            return std::make_shared<const background::RunResult>(
                background::filterRun(model, read(files.runCounts, files.runSamples)));
        },
        [this](const Result& result) {
            m_setup = {{}, result->model, {result, &result->run}};
            markAsExample();
            takeResult(result);
        });
}

void FilteringTab::filter() {
    if (!m_setup.model) {
        m_waiting->showMissingModel(m_setup.run);
        showPage(m_waiting);
        return;
    }
    const auto interrupted = [this] {
        m_waiting->showInterrupted();
        showPage(m_waiting);
    };
    const auto failed = [this, interrupted](const io::Problem& problem) {
        problems().add(problem);
        interrupted();
    };
    using Outcome = std::pair<std::vector<background::Check>, Result>;
    jobs().run(
        {tr("Filtering…"), "filter", failed, interrupted},
        [setup = m_setup, laboratory = storedLaboratory()](const numerics::Progress& progress) {
            io::Cohort run = *setup.run;
            run.unit = run.unitStated ? run.unit : setup.model->series.unit;
            Outcome outcome{background::checkCompatibility(*setup.model, run, setup.workflow, setup.acceptance), {}};
            if (!background::objectionTo(outcome.first)) {
                outcome.second = std::make_shared<const background::RunResult>(background::filterRun(
                    setup.model, std::move(run),
                    {setup.method, laboratory.load(), setup.workflow, setup.acceptance, setup.earlierRuns}, progress));
            }
            return outcome;
        },
        [this](const Outcome& outcome) {
            if (outcome.second) {
                problems().add(outcome.second->run.failures, io::Tone::Alert);
                if (!m_preview->isEmpty()) {
                    problems().add(io::adviceOnNames(outcome.second->run, m_preview->request()), io::Tone::Caution);
                }
                takeResult(outcome.second);
                return;
            }
            m_acceptableLots = background::acceptableLots(outcome.first);
            m_waiting->showMismatch(outcome.first);
            showPage(m_waiting);
        });
}

void FilteringTab::filterAgain(const std::function<void()>& change) {
    const auto restart = [this, change] {
        m_results->setEnabled(false);
        m_run.reset();
        document().reset();
        problems().clear();
        change();
        filter();
    };
    if (review().trail().empty()) {
        restart();
        return;
    }
    askToConfirm(this, tr("Filter again"),
                 tr("This starts a new analysis of the run, without the decisions and signatures of this one."),
                 tr("Filter again"), [this, restart] { whenSafeToDiscard(restart); });
}

void FilteringTab::takeResult(const Result& result) {
    document().setResults([result] { return background::toJson(*result); });
    showResult(result);
}

void FilteringTab::showResult(const Result& result) {
    m_run.emplace(result, review());
    m_results->setRun(m_run);
    m_results->setEnabled(true);
    showPage(m_results);
}

void FilteringTab::followReview() {
    if (!m_run) {
        return;
    }
    const Result shown = m_run->sharedResult();
    showResult(shown);
    if (std::optional<io::Cohort> retyped = m_run->retypedRun()) {
        m_results->setEnabled(false);
        jobs().run(
            {.title = tr("Filtering…"), .lane = "filter", .cancelled = [this] { m_results->setEnabled(true); }},
            [shown, run = std::move(*retyped)](const numerics::Progress& progress) {
                return std::make_shared<const background::RunResult>(
                    background::filterRun(shown->model, run, shown->options, progress));
            },
            [this](const Result& result) {
                takeResult(result);
                followReview();
            });
    }
}

void FilteringTab::askForModel() {
    askOpenFiles(this, tr("Choose a model"), {modelFileFilter()}, [this](const QStringList& paths) { open(paths); });
}

void FilteringTab::askForDetails() {
    askForRunDetails(this, m_setup.workflow, m_setup.method,
                     [this](const background::Workflow& workflow, background::Method method) {
                         filterAgain([this, workflow, method] {
                             m_setup.workflow = workflow;
                             m_setup.method = method;
                         });
                     });
}

void FilteringTab::askToAcceptLot() {
    askText(this, tr("Accept another lot"),
            tr("Each lot has its own background. Why may lot %1 be scored with this model? Your name and reason stay "
               "with the result.")
                .arg(m_acceptableLots.join(", ")),
            [this](const QString& reason) {
                m_setup.acceptance = {m_acceptableLots, reviewerName(), reason};
                filter();
            });
}

void FilteringTab::askToPool() {
    askOpenFiles(
        this, tr("Pool the controls of recent runs"), {analysisFileFilter()}, [this](const QStringList& paths) {
            jobs().run(
                {tr("Reading the recent runs…"), "pool"},
                [paths, model = m_setup.model](const numerics::Progress&) { return run::runsToPool(paths, *model); },
                [this, paths](const std::vector<io::Cohort>& runs) {
                    filterAgain([this, paths, runs] {
                        m_setup.earlierRuns = runs;
                        m_setup.pooledFiles = paths;
                    });
                });
        });
}

SettingsPage FilteringTab::settingsPage() {
    return laboratoryPage(*this, [this] {
        if (m_run && review().trail().empty() && savedPath().isEmpty()) {
            filterAgain([] {});
        } else if (m_run) {
            announce(tr("The new settings apply from the next run. This analysis keeps its own."));
        }
    });
}

AnalysisTab::Decoder FilteringTab::decoder() {
    return [this](const review::AnalysisFile& analysis, const QString& path) {
        return [this, result = run::reviewedRunOf(analysis, path).sharedResult()] {
            const background::FilterOptions& options = result->options;
            m_setup = {{},
                       result->model,
                       {result, &result->run},
                       options.method,
                       options.workflow,
                       options.acceptance,
                       options.earlierRuns};
            showResult(result);
        };
    };
}

void FilteringTab::clearViews() {
    m_setup = {};
    m_run.reset();
    m_preview->clear();
    m_results->setRun({});
    offerModel();
}

QStringList FilteringTab::inputs() const {
    const io::CohortRequest& request = m_preview->request();
    QStringList files = QStringList{m_setup.modelPath, request.samples, request.names, storedLaboratory().watchlist} +
                        request.counts + m_setup.pooledFiles + m_results->validation().files();
    if (m_setup.run) {
        files << io::pathsOf(m_setup.run->sources);
    }
    if (m_setup.model) {
        files << io::pathsOf(m_setup.model->series.sources);
    }
    files.removeAll(QString());
    return files;
}

QStringList FilteringTab::samples() const {
    return m_run ? m_run->names() : QStringList();
}

QString FilteringTab::currentSample() const {
    return m_run && m_results->currentSample() >= 0 ? m_run->nameOf(m_results->currentSample()) : QString();
}

QString FilteringTab::signingRemark(const QStringList& samples) const {
    return m_run ? run::signingRemark(*m_run, samples) : QString();
}

QString FilteringTab::suggestedName() const {
    const QString run =
        m_run && !m_run->result().samples.empty() ? m_run->result().run.libraries.front().run : QString();
    return run.isEmpty() ? QStringLiteral("run") : run;
}

} // namespace decant::ui
