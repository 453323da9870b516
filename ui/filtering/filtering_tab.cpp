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

#include "core/background/filtering/model_choice.h"
#include "core/io/quoting.h"
#include "core/run/run_overview.h"
#include "ui/filtering/laboratory_settings.h"
#include "ui/filtering/release_actions.h"
#include "ui/filtering/results_page.h"
#include "ui/filtering/review_settings.h"
#include "ui/filtering/run_details.h"
#include "ui/filtering/validation_page.h"
#include "ui/filtering/waiting_page.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QTabWidget>

namespace decant::ui {

FilteringTab::FilteringTab(QWidget* parent)
    : AnalysisTab("filtering",
                  {tr("Drop a run"), tr("Classifier reports or a table of counts, and the sample sheet."),
                   tr("A model of your reagents is optional. A saved analysis opens here too.")},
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
    QPushButton* choose = pushButton("chooseModel", tr("Choose models…"));
    m_blanksButtons << pushButton("forgetModels", tr("Use no model"))
                    << pushButton("useBlanks", tr("Use the run’s blanks"));
    m_offer->setObjectName("offeredModel");
    m_offer->setWordWrap(false);
    row->addStretch();
    row->addWidget(m_offer);
    row->addWidget(choose);
    row->addWidget(m_blanksButtons.front());
    row->addStretch();
    dropZone().addWidget(offer);
    connect(choose, &QPushButton::clicked, this, &FilteringTab::askForModel);

    for (const QPushButton* button : std::as_const(m_blanksButtons)) {
        connect(button, &QPushButton::clicked, this, &FilteringTab::useBlanks);
    }

    m_preview->addButton(m_blanksButtons.back());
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
    connect(m_results, &ResultsPage::acceptanceRequested, this, &FilteringTab::askToAcceptLot);
    connect(m_results, &ResultsPage::blanksRequested, this, &FilteringTab::useBlanks);
    connect(m_waiting, &WaitingPage::blanksRequested, this, &FilteringTab::useBlanks);
    connect(m_results, &ResultsPage::releaseRequested, this, [this] { askToRelease(*this, document()); });
    connect(m_results, &ResultsPage::specimenReportRequested, this,
            [this] { exportSpecimenReport(*this, document(), m_results->chosenSamples().front()); });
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
    const QStringList paths = lastModels();
    QStringList names;
    for (const QString& path : paths) {
        names << QFileInfo(path).completeBaseName();
    }
    m_offer->setText(paths.isEmpty() ? tr("Background: the run’s negative controls")
                                     : tr("Model: %1").arg(io::someOf(names)));
    m_offer->setToolTip(plainToolTip(paths.join('\n')));
    for (QPushButton* button : std::as_const(m_blanksButtons)) {
        button->setVisible(!paths.isEmpty());
    }
}

void FilteringTab::open(const QStringList& paths) {
    jobs().run(
        {tr("Looking at the files…")},
        [paths, offered = lastModels()](const numerics::Progress&) { return run::sortDrop(paths, offered); },
        [this](const run::DroppedRun& drop) { take(drop); });
}

void FilteringTab::take(const run::DroppedRun& drop) {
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
        adopt(drop, drop.modelsDropped || document().request().models.empty());
    }
}

void FilteringTab::adopt(const run::DroppedRun& drop, bool withModel) {
    if (!drop.models.empty() && withModel) {
        for (const QString& path : drop.modelPaths) {
            Q_EMIT fileUsed(path);
        }
        setLastModels(drop.modelPaths);
        offerModel();
        filter(tr("Filtered again with another model"), [drop](run::RunRequest& request) {
            request.models = drop.models;
            request.modelsChosen = request.modelsChosen || drop.modelsDropped;
            request.options.acceptance.reset();
            request.otherInputs << drop.modelPaths;
        });
    }
    const std::optional<io::ConcentrationUnit> unit = background::concentrationUnitFor(document().request().models);
    m_preview->setConcentrationsNeeded(unit.has_value());
    m_preview->setDefaultUnit(unit.value_or(io::ConcentrationUnit::Picomolar));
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
        request.readRules = [review = storedReview()] { return review.load(); };
        request.consultHistory = m_consultation ? m_consultation() : nullptr;
        if (change) {
            change(request);
        }
        document().filter(std::move(request), reason);
    });
}

void FilteringTab::showDocument() {
    if (storedReview().needsSecondSignature) {
        document().requireSecondSignature();
    }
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
    askOpenFiles(this, tr("Choose a model for each lot and protocol"), {modelFileFilter()},
                 [this](const QStringList& paths) { open(paths); });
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
    const std::optional<run::Obstacle>& obstacle = document().obstacle();
    const QStringList lots = obstacle ? background::acceptableLots(obstacle->checks)
                                      : background::lotsToAccept(reviewedRun().value().result());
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

void FilteringTab::useBlanks() {
    filter(tr("Filtered again with the run’s blanks"), [](run::RunRequest& request) {
        request.models.clear();
        request.modelsChosen = true;
        request.options.acceptance.reset();
    });
    setLastModels({});
    offerModel();
    m_preview->setConcentrationsNeeded(false);
    if (!m_preview->isEmpty() && !document().request().run) {
        m_preview->apply(m_preview->request());
    }
}

SettingsPage FilteringTab::settingsPage() {
    const auto changed = std::make_shared<bool>();
    const SettingsPage laboratory = laboratoryPage(*this, [changed] { *changed = true; });
    const SettingsPage reviewing = reviewPage(*this, [changed] { *changed = true; });
    auto* book = new QTabWidget;
    book->setDocumentMode(true);
    book->addTab(laboratory.widget, tr("Quality control and thresholds"));
    book->addTab(reviewing.widget, tr("Review and signing"));
    return {book, [this, laboratory, reviewing, changed] {
                laboratory.apply();
                reviewing.apply();
                if (*changed && canSave() && review().trail().empty() && savedPath().isEmpty()) {
                    filter({});
                } else if (*changed && canSave()) {
                    showDocument();
                    announce(tr("The new settings apply from the next run. This analysis keeps its own."));
                }
            }};
}

void FilteringTab::clearViews() {
    m_preview->clear();
    m_results->setRun({});
    offerModel();
}

void FilteringTab::whenSafeToDiscard(const std::function<void()>& then) {
    whenDocumentIsSafe([this, then] { m_results->validation().whenSafeToDiscard(then); });
}

bool FilteringTab::hasUnsavedWork() const {
    return isModified() || m_results->validation().isModified();
}

QStringList FilteringTab::inputs() const {
    const io::CohortRequest& request = m_preview->request();
    QStringList files = document().inputs() + request.counts + m_results->validation().files();
    files << request.samples << request.names << storedLaboratory().watchlist << storedReview().flora
          << storedReview().dismissals;
    files.removeAll(QString());
    return files;
}

QString FilteringTab::currentSample() const {
    return chosenSamples().value(0);
}

QStringList FilteringTab::chosenSamples() const {
    QStringList names;
    for (const int sample : m_results->chosenSamples()) {
        names << reviewedRun().value().nameOf(sample);
    }
    return names;
}

std::vector<SampleSet> FilteringTab::setsToSign() const {
    const run::ReviewedRun& run = reviewedRun().value();
    struct Gathered {
        QStringList libraries;
        int patients = 0;
        bool hasControls = false;
    };
    Gathered negatives;
    Gathered ready;
    Gathered all;
    for (int index = 0; const specimen::Specimen& specimen : run.specimens()) {
        const auto addTo = [&](Gathered& set) {
            set.libraries << specimen::libraryNames(specimen, run.result().run);
            set.patients += specimen.isPatient ? 1 : 0;
            set.hasControls = set.hasControls || !specimen.isPatient;
        };
        if (!review().signatures(run.nameOf(specimen.libraries.front())).locked()) {
            addTo(all);
        }
        if (run::stageOf(run, index++) == run::ReviewStage::ReadyToSign) {
            addTo(ready);
            if (run::resultOf(run, specimen.libraries).key == io::keyOf(specimen::Answer::NotDetected)) {
                addTo(negatives);
            }
        }
    }
    return {{"signNegatives", tr("Sign the %n negative specimen(s)", nullptr, negatives.patients), negatives.libraries},
            {"signReviewed", tr("Sign the %n specimen(s) ready to sign", nullptr, ready.patients), ready.libraries,
             run::answerOf(run).toReview == 0},
            {"signAll",
             all.patients == 0 ? tr("Sign the controls")
             : all.hasControls ? tr("Sign the %n unsigned specimen(s) and the controls", nullptr, all.patients)
                               : tr("Sign the %n unsigned specimen(s)", nullptr, all.patients),
             all.libraries}};
}

void FilteringTab::showHistory(const QStringList& alerts, FindingNotes notes) {
    m_results->showHistory(alerts, std::move(notes));
}

void FilteringTab::selectFinding(const QString& sample, const QString& taxon) {
    if (const auto place = static_cast<int>(samples().indexOf(sample)); place >= 0) {
        if (const std::optional<background::FindingIndex> index = reviewedRun().value().findingOf(place, taxon)) {
            m_results->showFinding(*index);
        } else {
            m_results->showSample(place);
        }
    }
}

} // namespace decant::ui
