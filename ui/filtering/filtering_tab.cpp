#include "ui/filtering/filtering_tab.h"

#include "core/background/training/training.h"
#include "core/example/example.h"
#include "core/io/cohort/cohort_reader.h"
#include "core/run/run_export.h"

#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/dialogs/reviewer.h"
#include "ui/common/frame/recent_files.h"
#include "ui/common/import/import_preview.h"
#include "ui/common/look/widgets.h"

#include "ui/filtering/laboratory_settings.h"
#include "ui/filtering/release_actions.h"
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
                  std::make_unique<run::RunDocument>(), parent),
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
    connect(m_preview, &ImportPreview::abandoned, this, [this] { canSave() ? showDocument() : clear(); });
    connect(m_preview, &ImportPreview::accepted, this, [this](const std::shared_ptr<const io::Cohort>& run) {
        filter(tr("Filtered again with corrected inputs"), [run](run::RunRequest& request) { request.run = run; });
    });
    connect(m_waiting, &WaitingPage::modelRequested, this, &FilteringTab::askForModel);
    connect(m_waiting, &WaitingPage::detailsRequested, this, &FilteringTab::askForDetails);
    connect(m_waiting, &WaitingPage::acceptanceRequested, this, &FilteringTab::askToAcceptLot);
    connect(m_waiting, &WaitingPage::retryRequested, this, [this] { filter(tr("Filtered again")); });
    connect(m_waiting, &WaitingPage::earlierResultRequested, this, [this] { document().keepResult(); });
    connect(m_results, &ResultsPage::modelRequested, this, &FilteringTab::askForModel);
    connect(m_results, &ResultsPage::detailsRequested, this, &FilteringTab::askForDetails);
    connect(m_results, &ResultsPage::poolRequested, this, &FilteringTab::askToPool);
    connect(m_results, &ResultsPage::releaseRequested, this, [this] { askToRelease(*this, document()); });
    connect(m_results, &ResultsPage::specimenReportRequested, this,
            [this] { exportSpecimenReport(*this, document(), m_results->currentSample()); });
    connect(m_results, &ResultsPage::exportRequested, this, [this] {
        exportTables(tr("%1 results").arg(document().suggestedName()), run::runTables(reviewedRun().value()));
    });
    connect(&document(), &review::Document::resultsChanged, this, &FilteringTab::showDocument);
    connect(&document(), &review::Document::reviewChanged, this, &FilteringTab::showDocument);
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
        [paths, offered = lastModel()](const numerics::Progress&) { return run::sortDrop(paths, offered); },
        [this, paths](const run::DroppedRun& drop) { take(drop, paths.contains(drop.modelPath)); });
}

void FilteringTab::take(const run::DroppedRun& drop, bool modelDropped) {
    if (!document().request().run || drop.inputs.isEmpty()) {
        adopt(drop, true);
    } else if (drop.hasCounts || m_preview->isEmpty()) {
        whenSafeToDiscard([this, drop] {
            clear();
            adopt(drop, true);
        });
    } else {
        // Without counts of its own, a drop corrects the sheet or the names of the run that is open.
        io::CohortRequest kept = m_preview->request();
        kept.typed.clear();
        m_preview->clear();
        m_preview->startFrom(kept);
        adopt(drop, modelDropped || document().request().models.empty());
    }
}

void FilteringTab::adopt(const run::DroppedRun& drop, bool withModel) {
    if (drop.model && withModel) {
        m_preview->setDefaultUnit(drop.model->series.unit);
        Q_EMIT fileUsed(drop.modelPath);
        offerModel();
        filter(tr("Filtered again with another model"), [drop](run::RunRequest& request) {
            request.models = {drop.model};
            request.options.acceptance.reset();
            request.otherInputs << drop.modelPath;
        });
    }
    problems().add(drop.problems, io::Tone::Caution);
    if (!drop.dossier.isEmpty() && !canSave() && drop.inputs.isEmpty()) {
        showDossier(*this).openFiles(drop.dossier, drop.diagnoses, drop.reportable);
    } else if (!(drop.dossier + drop.diagnoses + drop.reportable).isEmpty()) {
        m_results->validation().openFiles(drop.dossier, drop.diagnoses, drop.reportable);
        if (canSave()) {
            m_results->showValidation();
        }
    }
    if (!drop.inputs.isEmpty()) {
        m_preview->add(drop.inputs);
    }
}

void FilteringTab::openExample(const QString& folder) {
    jobs().run(
        {tr("Training on the simulated series…"), "example"},
        [files = example::exampleFiles(folder),
         laboratory = tr("Simulated laboratory")](const numerics::Progress& progress) {
            const auto read = [](const QString& counts, const QString& samples) {
                return io::readCohort({{{counts}, samples}});
            };
            return run::RunRequest{{std::make_shared<const background::Model>(background::train(
                                       read(files.seriesCounts, files.seriesSamples), {}, {laboratory}, progress))},
                                   std::make_shared<const io::Cohort>(read(files.runCounts, files.runSamples))};
        },
        [this](const run::RunRequest& request) {
            markAsExample();
            attempt([&] { document().filter(request); });
        });
}

void FilteringTab::filter(const QString& reason, const std::function<void(run::RunRequest&)>& change) {
    replaceResults([this, reason, change] {
        run::RunRequest request = document().request();
        request.readLaboratory = [laboratory = storedLaboratory()] { return laboratory.load(); };
        if (change) {
            change(request);
        }
        document().filter(std::move(request), reason);
    });
}

void FilteringTab::showDocument() {
    if (const std::optional<run::ReviewedRun>& run = reviewedRun()) {
        if (!m_preview->isEmpty() && review().trail().empty()) {
            problems().add(io::adviceOnNames(run->result().run, m_preview->request()), io::Tone::Caution);
        }
        m_results->setRun(run);
        m_results->validation().setRun(*run, document().withoutResult(),
                                       savedPath().isEmpty() ? document().suggestedName()
                                                             : validation::runNameOf(savedPath()));
    }
    m_results->setEnabled(!document().isComputing());
    if (document().obstacle()) {
        m_waiting->showObstacle(document());
        showPage(m_waiting);
    } else if (canSave()) {
        showPage(m_results);
    }
}

void FilteringTab::askForModel() {
    askOpenFiles(this, tr("Choose a model"), {modelFileFilter()}, [this](const QStringList& paths) { open(paths); });
}

void FilteringTab::askForDetails() {
    const background::FilterOptions& options = document().request().options;
    askForRunDetails(this, options.workflow, options.method,
                     [this](const background::Workflow& workflow, background::Method method) {
                         filter(tr("Filtered again with other run details"),
                                [workflow, method](run::RunRequest& request) {
                                    request.options.workflow = workflow;
                                    request.options.method = method;
                                });
                     });
}

void FilteringTab::askToAcceptLot() {
    const QStringList lots = background::acceptableLots(document().obstacle().value().checks);
    const auto accept = [this, lots](const QString& reason) {
        filter(tr("Filtered again with another lot accepted"), [lots, reason](run::RunRequest& request) {
            request.options.acceptance = {lots, reviewerName(), reason};
        });
    };
    withReviewerName(this, [this, lots, accept] {
        askText(this, tr("Accept another lot"),
                tr("Each lot has its own background. Why may lot %1 be scored with this model? Your name and reason "
                   "stay with the result.")
                    .arg(lots.join(", ")),
                accept);
    });
}

void FilteringTab::askToPool() {
    askOpenFiles(this, tr("Pool the controls of recent runs"), {analysisFileFilter()},
                 [this](const QStringList& paths) {
                     jobs().run(
                         {tr("Reading the recent runs…"), "pool"},
                         [paths, models = document().request().models](const numerics::Progress&) {
                             return run::runsToPool(paths, models);
                         },
                         [this, paths](const std::vector<io::Cohort>& runs) {
                             filter(tr("Filtered again with the controls of recent runs"),
                                    [paths, runs](run::RunRequest& request) {
                                        request.options.earlierRuns = runs;
                                        request.otherInputs << paths;
                                    });
                         });
                 });
}

SettingsPage FilteringTab::settingsPage() {
    return laboratoryPage(*this, [this] {
        if (canSave() && review().trail().empty() && savedPath().isEmpty()) {
            filter({});
        } else if (canSave()) {
            announce(tr("The new settings apply from the next run. This analysis keeps its own."));
        }
    });
}

void FilteringTab::clearViews() {
    m_preview->clear();
    m_results->setRun({});
    offerModel();
}

QStringList FilteringTab::inputs() const {
    const io::CohortRequest& request = m_preview->request();
    QStringList files = document().inputs() + request.counts + m_results->validation().files();
    files << request.samples << request.names << storedLaboratory().watchlist;
    files.removeAll(QString());
    return files;
}

QString FilteringTab::currentSample() const {
    return samples().value(m_results->currentSample());
}

} // namespace decant::ui
