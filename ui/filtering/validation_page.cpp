#include "ui/filtering/validation_page.h"

#include "core/io/files/output_file.h"
#include "core/validation/assessment_tables.h"
#include "core/validation/dossier_file.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/frame/headline.h"
#include "ui/common/frame/tab.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/figures/validation/detection_figure.h"
#include "ui/plots/plot_view.h"
#include "ui/report/dossier_report.h"
#include "ui/report/letterhead.h"
#include "ui/report/pdf_writer.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QMenu>
#include <QPointer>
#include <QTabWidget>
#include <QVBoxLayout>

#include <utility>

namespace decant::ui {
namespace {

QString dossierFileFilter() {
    return ValidationPage::tr("Validation dossier (*.decant-validation)");
}

} // namespace

ValidationPage::ValidationPage(Tab& tab, QWidget* parent)
    : QWidget(parent), m_tab(tab), m_headline(new Headline("validationAnswer")), m_scored(new QComboBox),
      m_book(new QTabWidget), m_contingency(new TableView("contingency", tr("Results by diagnosis"))),
      m_measures(new TableView("measures", tr("Measures"))), m_samples(new TableView("agreement", tr("Samples"))),
      m_limits(new TableView("detectionLimits", tr("Limit of detection"))),
      m_levels(new TableView("spikeLevels", tr("Spike levels"))), m_curve(new PlotView("detectionCurve")),
      m_replicates(new TableView("replicates", tr("Replicates"))), m_runs(new TableView("pooledRuns", tr("Runs"))) {
    addButtons();
    addPages();
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_headline);
    layout->addWidget(m_book, 1);
    layout->addStretch();
    present();
}

void ValidationPage::addButtons() {
    m_scored->setObjectName("scoredResults");
    m_scored->setAccessibleName(tr("Which results to score"));
    for (const validation::ScoredResults scored : io::valuesOf<validation::ScoredResults>()) {
        m_scored->addItem(io::termOf(scored).label);
    }
    connect(m_scored, &QComboBox::activated, this, [this](int index) {
        edit(
            [index](AssessedDossier& next) { next.dossier.scored = io::valuesOf<validation::ScoredResults>()[index]; });
    });
    const auto action = [this](const char* name, const QString& text, const std::function<void()>& act) {
        auto* made = new QAction(text, this);
        made->setObjectName(name);
        connect(made, &QAction::triggered, this, act);
        return made;
    };
    const auto opener = [&](const char* name, const QString& text, const QStringList& filters,
                            const std::function<void(const QStringList&)>& open) {
        return action(name, text, [=, this] { askOpenFiles(this, QString(text).remove(u'…'), filters, open); });
    };
    m_dossierActions = {action("saveDossier", tr("Save dossier"), [this] { save(false); }),
                        action("dossierPdf", tr("PDF…"), [this] { exportPdf(); }),
                        action("saveDossierAs", tr("Save dossier as…"), [this] { save(true); }),
                        action("exportDossier", tr("Export tables…"),
                               [this] {
                                   m_tab.exportTables("validation",
                                                      validation::dossierTables(m_shown->dossier, m_shown->assessment));
                               }),
                        action("closeDossier", tr("Close dossier"), [this] { startAfresh(); })};
    QPushButton* more = pushButton("dossierMenu", tr("More"));
    more->setMenu(new QMenu(more));
    more->menu()->addActions(QList{opener("openDossier", tr("Open a dossier…"), {dossierFileFilter()},
                                          [this](const QStringList& paths) { openFiles(paths.value(0), {}, {}); }),
                                   opener("addRuns", tr("Add saved runs…"), {analysisFileFilter()},
                                          [this](const QStringList& paths) {
                                              edit([paths](AssessedDossier& next) { next.dossier.readRuns(paths); });
                                          }),
                                   opener("openReportable", tr("Reportable list…"), {},
                                          [this](const QStringList& paths) { openFiles({}, {}, paths.value(0)); })} +
                             m_dossierActions.mid(2));
    m_headline->addButton(m_scored);
    m_headline->addButton(pushButton(opener("openDiagnoses", tr("Diagnoses…"), {},
                                            [this](const QStringList& paths) { openFiles({}, paths.value(0), {}); })));
    m_headline->addButton(pushButton(m_dossierActions[0]));
    m_headline->addButton(pushButton(m_dossierActions[1]));
    m_headline->addButton(more);
}

void ValidationPage::addPages() {
    const auto addPage = [this](const QString& title, const QString& name, QWidget* above, QWidget* below,
                                QWidget* beside) {
        QWidget* left = splitter(name + "SummarySplit", Qt::Vertical, {above, below}, {2, 3});
        m_book->addTab(splitter(name + "Split", Qt::Horizontal, {left, beside}, {1, 1}), title);
    };
    m_book->setObjectName("dossierPages");
    addPage(tr("Agreement"), "validation", m_contingency, m_measures, m_samples);
    addPage(tr("Limit of detection"), "detection", m_limits, m_levels, m_curve);
    m_book->addTab(m_replicates, tr("Replicates"));
    m_book->addTab(m_runs, tr("Runs"));
    m_limits->setEmptyText(tr("For a dilution series, give the diagnoses a column spike_level."));
    m_levels->setHiddenColumns({"organism", "unit"});
    m_replicates->setEmptyText(tr("For replicates, give the diagnoses a column replicate_of."));

    connect(m_limits, &TableView::selectionChanged, this, &ValidationPage::showSeries);
    connect(m_samples, &TableView::rowActivated, this, [this](int row) {
        const validation::JudgedSample& sample = m_shown->assessment.samples[row];
        if (sample.runId == m_runId && !sample.libraries.empty()) {
            Q_EMIT samplePicked(sample.libraries.front());
        }
    });
    auto* remove = new QAction(tr("Take out of the dossier"), this);
    remove->setObjectName("removeRun");
    m_runs->addRowAction(remove);
    m_runs->addControl(toolButton(remove));
    connect(remove, &QAction::triggered, this, [this] {
        if (const int row = m_runs->currentRow(); row >= 0) {
            edit([id = m_shown->dossier.runs[row].id](AssessedDossier& next) { next.dossier.removeRun(id); });
        }
    });
}

void ValidationPage::setRun(const run::ReviewedRun& run, const review::AnalysisFile& origin, const QString& name) {
    if (!m_runId.isEmpty() && m_runId != origin.id) {
        closeRun();
    }
    m_runId = origin.id;
    m_recordRun = [=] { return validation::recordRun(run, origin, name); };
    if (!m_waitingDiagnoses.isEmpty()) {
        openFiles({}, std::exchange(m_waitingDiagnoses, {}), {});
    } else if (m_shown->dossier.runOf(m_runId) != nullptr || !m_edits.empty()) {
        edit([record = m_recordRun, id = m_runId](AssessedDossier& next) {
            if (next.dossier.runOf(id) != nullptr) {
                next.dossier.addRuns({record()});
            }
        });
    }
}

void ValidationPage::closeRun() {
    m_runId.clear();
    m_recordRun = {};
    m_waitingDiagnoses.clear();
    if (m_shown->path.isEmpty()) {
        startAfresh();
    }
}

void ValidationPage::startAfresh() {
    m_edits.clear();
    m_shown = std::make_shared<const AssessedDossier>();
    present();
}

void ValidationPage::openFiles(const QString& dossier, const QString& diagnoses, const QString& reportable) {
    const bool waits = !m_recordRun && dossier.isEmpty() && m_shown->dossier.runs.empty();
    if (waits && !diagnoses.isEmpty()) {
        m_waitingDiagnoses = diagnoses;
    }
    edit([=, record = m_recordRun, id = m_runId](AssessedDossier& next) {
        if (!dossier.isEmpty()) {
            next = {validation::loadDossier(dossier), {}, dossier};
            next.savedBytes = validation::dossierBytes(next.dossier);
        }
        const bool hasDiagnoses = !diagnoses.isEmpty() && !waits;
        const bool joins = hasDiagnoses && record && next.dossier.runOf(id) == nullptr;
        if (hasDiagnoses && record) {
            next.dossier.addRuns({record()});
        }
        if (!reportable.isEmpty()) {
            next.dossier.readReportable(reportable);
        }
        if (hasDiagnoses) {
            next.dossier.readDiagnoses(diagnoses, {id});
        }
        if (joins && !next.dossier.hasDiagnosesOf(id)) {
            next.dossier.removeRun(id);
        }
    });
}

void ValidationPage::edit(const DossierEdit& step) {
    m_edits.push_back(step);
    const QPointer self(this);
    const auto failed = [self](const io::Problem& problem) {
        if (self) {
            self->m_edits.clear();
            self->m_headline->setAnswer(tr("The dossier could not take this file"), io::Tone::Alert, problem.text());
        }
    };
    const auto cancelled = [self] {
        if (self) {
            self->m_edits.clear();
        }
    };
    m_tab.jobs().run(
        {tr("Comparing with the diagnoses…"), QString("validation%1").arg(quintptr(this)), failed, cancelled},
        [base = m_shown, edits = m_edits](const numerics::Progress&) {
            AssessedDossier next = *base;
            for (const DossierEdit& one : edits) {
                one(next);
            }
            next.assessment = validation::assess(next.dossier);
            next.bytes = validation::dossierBytes(next.dossier);
            return std::make_shared<const AssessedDossier>(std::move(next));
        },
        [self](std::shared_ptr<const AssessedDossier> next) {
            if (self && !self->m_edits.empty()) {
                self->m_edits.clear();
                self->m_shown = std::move(next);
                self->present();
            }
        });
}

void ValidationPage::save(bool askName) {
    const auto saveTo = [this](const QString& path) {
        const QPointer self(this);
        m_tab.jobs().run(
            {.title = tr("Saving the dossier…"), .mustFinish = true, .writes = true},
            [path, shown = m_shown, kept = m_tab.protectedFiles() + files()](const numerics::Progress&) {
                io::protectInputs({path}, kept);
                validation::protectDossier(path, path == shown->path ? shown->savedBytes : QByteArray());
                io::writeFile(path, shown->bytes);
            },
            [self, path, bytes = m_shown->bytes] {
                if (self) {
                    self->edit([=](AssessedDossier& next) {
                        next.path = path;
                        next.savedBytes = bytes;
                    });
                }
            });
    };
    if (askName || m_shown->path.isEmpty()) {
        askSaveFile(this, tr("Save the validation dossier"), "validation", {dossierFileFilter()}, saveTo);
    } else {
        saveTo(m_shown->path);
    }
}

void ValidationPage::exportPdf() {
    m_tab.exportFile(tr("Export PDF report"), "validation", {tr("PDF document (*.pdf)")},
                     [shown = m_shown, letterhead = storedLetterhead()](const QString& path) {
                         writePdf(path, dossierReport(shown->dossier, QFileInfo(shown->path).fileName(), letterhead));
                     });
}

std::vector<background::DiagnosedCall> ValidationPage::diagnosedCalls() const {
    return validation::diagnosedCallsIn(m_shown->assessment, m_runId);
}

void ValidationPage::present() {
    const auto& [dossier, assessment, path, bytes, savedBytes] = *m_shown;
    const bool hasRuns = !dossier.runs.empty();
    m_book->setVisible(hasRuns);
    m_scored->setVisible(hasRuns);
    m_scored->setCurrentText(io::termOf(dossier.scored).label);
    for (QAction* action : std::as_const(m_dossierActions)) {
        action->setEnabled(hasRuns);
    }
    if (hasRuns) {
        const QString file = QFileInfo(path).fileName();
        const QString state = path.isEmpty()        ? tr("The dossier is not saved.")
                              : bytes == savedBytes ? tr("The dossier is saved as %1.").arg(file)
                                                    : tr("The dossier has changes that are not saved in %1.").arg(file);
        const io::Term answer = validation::answerOf(assessment);
        m_headline->setAnswer(answer.label, answer.tone, (validation::scopeOf(dossier, assessment) << state).join(' '));
        m_contingency->setTable(validation::contingencyTable(assessment));
        m_measures->setTable(validation::measuresTable(assessment));
        m_samples->setTable(validation::agreementTable(assessment));
        m_samples->setHiddenColumns(dossier.runs.size() > 1 ? QStringList() : QStringList{"run"});
        m_limits->setTable(validation::limitsTable(assessment));
        m_replicates->setTable(validation::replicatesTable(assessment));
        m_runs->setTable(validation::pooledRunsTable(dossier));
        showSeries();
    } else {
        m_headline->setAnswer(tr("Drop a table of known diagnoses"), io::Tone::Plain,
                              tr("It needs the columns sample and diagnosis: positive, negative or the organism. To "
                                 "add this run to a saved dossier, drop the dossier first."));
    }
    Q_EMIT validated();
}

void ValidationPage::showSeries() {
    const std::vector<validation::SpikedSeries>& all = m_shown->assessment.series;
    std::vector<validation::SpikedSeries> chosen;
    if (!all.empty()) {
        chosen = {all[std::max(0, m_limits->currentRow())]};
    }
    m_levels->setTable(validation::levelsTable(chosen));
    m_curve->setFigure(chosen.empty() ? Figure() : detectionFigure(chosen.front()));
}

ValidationPage& showDossier(Tab& tab) {
    auto* page = new ValidationPage(tab);
    auto* layout = new QVBoxLayout;
    layout->addWidget(page);
    tab.serveExports(*showDialog(&tab, ValidationPage::tr("Validation dossier"), layout, {1200, 720}));
    return *page;
}

} // namespace decant::ui
