#include "ui/training/training_tab.h"

#include "core/background/model/model_file.h"
#include "core/background/training/training.h"
#include "core/example/example.h"
#include "core/io/files/output_file.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/frame/recent_files.h"
#include "ui/common/import/import_preview.h"
#include "ui/common/look/widgets.h"
#include "ui/training/comparison_view.h"
#include "ui/training/model_page.h"
#include "ui/training/taxa_view.h"
#include "ui/training/training_drop.h"
#include "ui/training/training_forms.h"

#include <QDir>
#include <QRegularExpression>

#include <utility>

namespace decant::ui {
namespace {

Invitation trainingInvitation() {
    return {
        TrainingTab::tr("Drop a dilution series, or your blanks"),
        TrainingTab::tr("Its counts (classifier reports, a folder of them, or a table) and a sample sheet with each "
                        "library's total reads, and its concentration or its type. A saved model opens here too."),
        TrainingTab::tr("Once for each reagent lot, sequence at least 20 libraries of a DNA that matches no organism, "
                        "over at least a tenfold range of input: ideally 0.1 to 100 ng, in eight steps of nine "
                        "libraries. They must be PCR-free, and each must be quantified before pooling. "
                        "With no series, give the negative controls of recent runs: they need no concentrations.")};
}

struct ModelInFile {
    SharedModel model;
    io::SourceFile file;
};

/// Of two people who opened one model, the second to save is refused.
void protectOthersChanges(const QString& path, const io::SourceFile& known) {
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(known.path) &&
        io::sourceFile(path).sha256 != known.sha256) {
        throw io::InputError(
            {path,
             {},
             TrainingTab::tr("Somebody has changed this model since you opened it, so it is not replaced."),
             TrainingTab::tr("Save under another name.")});
    }
}

/// The key of the model's taxon whose taxid starts the file's name; empty if there is none.
QString taxonNamedByFile(const background::Model& model, const QString& path) {
    static const QRegularExpression number(R"(^\d+(?![[:alnum:]]))");
    const QString taxid = number.match(QFileInfo(path).fileName()).captured();
    return !taxid.isEmpty() && background::TaxonLookup(model).find({taxid}) ? taxid : QString();
}

} // namespace

TrainingTab::TrainingTab(QWidget* parent)
    : Tab("training", trainingInvitation(), parent), m_preview(new ImportPreview(*this, tr("Train the model"))),
      m_options(new TrainingOptionsForm), m_page(new ModelPage(jobs(), this)) {
    setWindowTitle(tr("Model training"));
    m_page->hide();
    m_preview->addChoice(m_options);
    m_preview->letBlanksSuffice();
    QPushButton* back = pushButton("backToModel", tr("Back to the model"));
    QPushButton* handOver = pushButton("filterInstead", tr("Filter as a run"));
    handOver->setToolTip(tr("These are patient samples, and not a dilution series"));
    m_preview->addButton(handOver);
    m_preview->addButton(back);
    connect(back, &QPushButton::clicked, this, [this] { showPage(m_page); });
    connect(handOver, &QPushButton::clicked, this, &TrainingTab::handOverRun);
    connectPage();
    connect(&m_document, &ModelDocument::modelChanged, this, &TrainingTab::showModel);
    connect(&m_document, &ModelDocument::stateChanged, this, &Tab::stateChanged);
    connect(&m_document, &ModelDocument::recoveryFailed, this, &TrainingTab::warnOfFailedRecovery);
    connect(m_preview, &ImportPreview::needsShowing, this, [this, back, handOver] {
        back->setVisible(model() != nullptr);
        handOver->setVisible(model() == nullptr);
        problems().clear();
        showPage(m_preview);
    });
    connect(m_preview, &ImportPreview::abandoned, this, [this] { showModel(true); });
    connect(m_preview, &ImportPreview::accepted, this, [this](const std::shared_ptr<const io::Cohort>& series) {
        // A model that nobody has changed is quickly made again, so it is replaced without a question.
        if (m_document.undoStack().isClean()) {
            train(series);
        } else {
            whenSafeToDiscard([this, series] { train(series); });
        }
    });
}

void TrainingTab::connectPage() {
    connect(m_page, &ModelPage::saveRequested, this, [this] { save(true, {}); });
    connect(m_page, &ModelPage::reportRequested, this, [this] { Q_EMIT reportRequested({}); });
    connect(m_page, &ModelPage::filesRequested, this, [this] { m_preview->apply(m_preview->request()); });
    connect(m_page, &ModelPage::leaveOutRequested, this, &TrainingTab::askToLeaveOut);
    connect(m_page, &ModelPage::putBackRequested, this, [this](const QString& library) {
        refit(tr("Put back a library"), [&](background::TrainingOptions& options) {
            std::erase_if(options.leftOut, [&](const auto& leftOut) { return leftOut.name == library; });
        });
    });
    connect(m_page, &ModelPage::covariateRequested, this, [this](background::Covariate covariate) {
        refit(tr("Change the covariate"), [&](background::TrainingOptions& options) { options.covariate = covariate; });
    });
    connect(&m_page->taxa(), &TaxaView::depthFileRequested, this, [this] {
        askOpenFiles(this, tr("Open a depth file, with its sequence lengths if you have them"), {},
                     [this](const QStringList& paths) { open(paths); });
    });
    connect(&m_page->comparison(), &ComparisonView::otherModelRequested, this, [this] {
        askOpenFiles(this, tr("Compare with a model"), {modelFileFilter()},
                     [this](const QStringList& paths) { compareWith(paths.front()); });
    });
}

void TrainingTab::open(const QStringList& paths) {
    jobs().run(
        {tr("Looking at the files…")}, [paths](const numerics::Progress&) { return sortTrainingDrop(paths); },
        [this](const TrainingDrop& drop) { take(drop); });
}

void TrainingTab::take(const TrainingDrop& drop) {
    m_depthsForNextModel = drop.models.isEmpty() && drop.series.isEmpty() ? TrainingDrop() : drop;
    if (drop.models.size() == 1 && m_page->isComparing()) {
        compareWith(drop.models.front());
    } else if (!drop.models.isEmpty()) {
        whenSafeToDiscard([this, drop] { openModel(drop.models.front(), drop.models.value(1)); });
    } else if (!drop.series.isEmpty() && model() && drop.hasCounts && !m_preview->isVisibleTo(this)) {
        whenSafeToDiscard([this, drop] {
            clear();
            m_preview->add(drop.series);
        });
    } else if (!drop.series.isEmpty()) {
        m_example = false;
        m_preview->add(drop.series);
    } else if (!drop.depths.isEmpty() || !drop.lengths.isEmpty()) {
        checkDepths(drop.depths, drop.lengths, model() ? m_page->taxa().chosenKey() : QString());
    }
}

void TrainingTab::handOverRun() {
    const io::CohortRequest request = m_preview->request();
    QStringList paths = request.counts + QStringList{request.samples, request.names};
    paths.removeAll(QString());
    clear();
    Q_EMIT runHandedOver(paths);
}

void TrainingTab::openExample(const QString& folder) {
    clear();
    m_example = true;
    const example::ExampleFiles files = example::exampleFiles(folder);
    io::CohortRequest request;
    request.counts = {files.seriesCounts};
    request.samples = files.seriesSamples;
    m_preview->apply(request, ImportPreview::Then::Accept);
}

void TrainingTab::clear() {
    jobs().abandon();
    m_preview->clear();
    m_options->reset();
    m_example = false;
    m_document.reset();
}

void TrainingTab::openModel(const QString& path, const QString& comparedPath) {
    jobs().run(
        {tr("Opening the model…"), "model"},
        [path](const numerics::Progress&) {
            const io::SourceFile file = io::sourceFile(path);
            return ModelInFile{std::make_shared<const background::Model>(background::loadModel(path)), file};
        },
        [this, path, comparedPath](const ModelInFile& loaded) {
            clear();
            m_document.reset(loaded.model, loaded.file);
            Q_EMIT fileUsed(path);
            if (!comparedPath.isEmpty()) {
                compareWith(comparedPath);
            }
        });
}

void TrainingTab::recover(const QString& path) {
    jobs().run(
        {.title = tr("Opening the model…"), .mustFinish = true},
        [path](const numerics::Progress&) {
            return std::make_shared<const background::Model>(background::loadModel(path));
        },
        [this, path](const SharedModel& loaded) {
            whenSafeToDiscard([this, path, loaded] {
                m_document.recover(loaded, path);
                noteRecovery();
            });
        });
}

void TrainingTab::compareWith(const QString& path) {
    m_page->bringForward(m_page->comparison());
    m_page->comparison().compareWith(path);
}

void TrainingTab::checkDepths(const QStringList& depths, const QStringList& lengths, const QString& chosen) {
    const QStringList paths =
        depths.isEmpty() && m_depthFiles.contains(chosen) ? QStringList{m_depthFiles[chosen]} : depths;
    if (!model() || paths.isEmpty()) {
        problems().add({(depths + lengths).front(),
                        {},
                        tr("Read depth is checked for one taxon of an open model."),
                        tr("Choose the taxon, then drop its depth file with its sequence lengths.")});
        return;
    }
    m_lengthFiles << lengths;
    for (const QString& path : paths) {
        const QString named = taxonNamedByFile(*model(), path);
        const QString key = named.isEmpty() && paths.size() == 1 ? chosen : named;
        if (key.isEmpty()) {
            problems().add({path,
                            {},
                            tr("It is not clear which taxon this depth file is of."),
                            tr("Choose the taxon and drop this file alone, or start its name with the taxid.")});
            continue;
        }
        jobs().run(
            {tr("Reading the depth…")},
            [path, lengthsPath = lengthsFor(path, lengths)](const numerics::Progress& progress) {
                return background::checkCoverage(io::readDepth(path, lengthsPath, progress));
            },
            [this, key, path](const background::Coverage& coverage) {
                m_depthFiles[key] = path;
                m_page->bringForward(m_page->taxa());
                m_page->taxa().setCoverage(key, coverage);
            });
    }
}

void TrainingTab::train(const std::shared_ptr<const io::Cohort>& series) {
    problems().clear();
    const background::ModelIdentity identity{m_example ? tr("Simulated example") : QString()};
    jobs().run(
        {tr("Training…"), "model"},
        [series, identity, options = m_options->options()](const numerics::Progress& progress) {
            return std::make_shared<const background::Model>(background::train(*series, options, identity, progress));
        },
        [this](const SharedModel& trained) { m_document.reset(trained, {}, !m_example); });
}

void TrainingTab::trainOn(const std::shared_ptr<const io::Cohort>& libraries) {
    whenSafeToDiscard([this, libraries] {
        clear();
        train(libraries);
    });
}

void TrainingTab::refit(const QString& text, const std::function<void(background::TrainingOptions&)>& change) {
    background::TrainingOptions options = model()->options;
    change(options);
    jobs().run(
        {tr("Refitting…"), "model"},
        [before = model(), options](const numerics::Progress& progress) {
            const background::ModelIdentity identity{before->identity.laboratory, before->identity.workflow};
            return std::make_shared<const background::Model>(
                background::train(before->series, options, identity, progress));
        },
        [this, text](const SharedModel& refitted) { m_document.takeRefit(text, refitted); });
}

void TrainingTab::askToLeaveOut(const QString& library) {
    askText(this, tr("Leave out a library"), tr("Why is %1 left out? The reason is saved with the model.").arg(library),
            [this, library](const QString& reason) {
                refit(tr("Leave out a library"), [&](background::TrainingOptions& options) {
                    options.leftOut.push_back({library, reason});
                });
            });
}

void TrainingTab::showModel(bool sameSeries) {
    problems().clear();
    if (!sameSeries) {
        m_depthFiles.clear();
        m_lengthFiles.clear();
    }
    if (!model()) {
        showDropZone();
        return;
    }
    showPage(m_page);
    m_page->setModel(model(), sameSeries, !m_preview->isEmpty());
    problems().add(model()->series.failures, io::Tone::Alert);
    if (const TrainingDrop drop = std::exchange(m_depthsForNextModel, {}); !(drop.depths + drop.lengths).isEmpty()) {
        checkDepths(drop.depths, drop.lengths, {});
    }
}

void TrainingTab::save(bool askName, const std::function<void()>& then) {
    if (!model()) {
        return;
    }
    if (!askName && !savedPath().isEmpty()) {
        saveTo(savedPath(), model()->identity, false, then);
        return;
    }
    askForIdentity(this, model()->identity, [this, then](const background::ModelIdentity& identity, bool filters) {
        const QString name = io::safeFileNames({identity.laboratory + '-' + identity.workflow.lot}).front();
        askSaveFile(this, tr("Save model"), name, {modelFileFilter()},
                    [this, identity, filters, then](const QString& path) { saveTo(path, identity, filters, then); });
    });
}

void TrainingTab::saveTo(const QString& path, const background::ModelIdentity& identity, bool filtersNextRuns,
                         const std::function<void()>& then) {
    jobs().run(
        {.title = tr("Saving…"), .mustFinish = true},
        [path, identity, source = model(), known = m_document.file(),
         kept = protectedFiles()](const numerics::Progress&) {
            io::protectInputs({path}, kept);
            protectOthersChanges(path, known);
            auto named = std::make_shared<background::Model>(*source);
            named->identity = identity;
            background::saveModel(path, *named);
            return ModelInFile{named, io::sourceFile(path)};
        },
        [this, path, filtersNextRuns, then, source = model()](const ModelInFile& saved) {
            m_document.markSaved(source, saved.model, saved.file);
            Q_EMIT fileUsed(path);
            if (filtersNextRuns) {
                setLastModels({path});
            }
            announce(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
            if (then) {
                whenSafeToDiscard(then);
            }
        });
}

QStringList TrainingTab::inputs() const {
    if (!model()) {
        return QStringList(m_preview->request().counts) << m_preview->request().samples;
    }
    return io::pathsOf(model()->series.sources)
           << m_depthFiles.values() << m_lengthFiles << m_page->comparison().otherPath();
}

} // namespace decant::ui
