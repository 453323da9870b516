#include "ui/filtering/validation_page.h"

#include "core/io/files/output_file.h"
#include "core/validation/assessment_tables.h"
#include "core/validation/dossier_file.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/frame/headline.h"
#include "ui/common/frame/tab.h"
#include "ui/common/look/widgets.h"
#include "ui/filtering/dossier_views.h"
#include "ui/report/dossier_report.h"
#include "ui/report/letterhead.h"
#include "ui/report/pdf_writer.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QVBoxLayout>

#include <utility>

namespace decant::ui {
namespace {

QString dossierFileFilter() {
    return ValidationPage::tr("Validation dossier (*.decant-validation)");
}

class DossierDialog : public QDialog {
public:
    explicit DossierDialog(Tab& tab) : QDialog(&tab), m_page(new ValidationPage(tab)) {
        setWindowTitle(ValidationPage::tr("Validation dossier"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_page, 1);
        layout->addWidget(buttons);
    }

    [[nodiscard]] ValidationPage& page() const { return *m_page; }

    void reject() override {
        m_page->whenSafeToDiscard([this] { done(Rejected); });
    }

private:
    ValidationPage* m_page;
};

} // namespace

ValidationPage::ValidationPage(Tab& tab, QWidget* parent)
    : QWidget(parent), m_tab(tab), m_headline(new Headline("validationAnswer")), m_scored(new QComboBox),
      m_views(new DossierViews) {
    addButtons();
    connect(&m_recovery, &Recovery::failed, &tab, &Tab::warnOfFailedRecovery);
    connect(m_views, &DossierViews::sampleActivated, this, [this](int row) {
        const validation::JudgedSample& sample = m_shown->assessment.samples[row];
        if (sample.runId == m_runId && !sample.libraries.empty()) {
            Q_EMIT samplePicked(sample.libraries.front());
        }
    });
    connect(m_views, &DossierViews::removalRequested, this, [this](int row) {
        edit([id = m_shown->dossier.runs[row].id](AssessedDossier& next) { next.dossier.removeRun(id); });
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_headline);
    layout->addWidget(m_views, 1);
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
    m_dossierActions = {
        action("saveDossier", tr("Save dossier"), [this] { save(false); }),
        action("dossierPdf", tr("PDF…"), [this] { exportPdf(); }),
        action("saveDossierAs", tr("Save dossier as…"), [this] { save(true); }),
        action("exportDossier", tr("Export tables…"),
               [this] {
                   m_tab.exportTables("validation", validation::dossierTables(m_shown->dossier, m_shown->assessment));
               }),
        action("closeDossier", tr("Close dossier"), [this] { whenSafeToDiscard([this] { startAfresh(); }); })};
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

bool ValidationPage::isModified() const {
    return !m_shown->dossier.runs.empty() && m_shown->bytes != m_shown->savedBytes;
}

void ValidationPage::whenSafeToDiscard(const std::function<void()>& then) {
    if (!isModified()) {
        then();
        return;
    }
    askToSave(
        this, tr("The validation dossier is not saved. Save it first?"), [this, then] { save(false, then); },
        [this, then] {
            startAfresh();
            then();
        });
}

void ValidationPage::openFiles(const QString& dossier, const QString& diagnoses, const QString& reportable) {
    if (dossier.isEmpty()) {
        readFiles({}, diagnoses, reportable);
    } else {
        whenSafeToDiscard([=, this] { readFiles(dossier, diagnoses, reportable); });
    }
}

void ValidationPage::recover(const QString& path) {
    m_recovery.adopt(path);
    edit([path](AssessedDossier& next) { next = {.dossier = validation::loadDossier(path), .recovered = true}; });
}

void ValidationPage::readFiles(const QString& dossier, const QString& diagnoses, const QString& reportable) {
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

void ValidationPage::save(bool askName, const std::function<void()>& then) {
    const auto saveTo = [this, then](const QString& path) {
        const QPointer self(this);
        m_tab.jobs().run(
            {.title = tr("Saving the dossier…"), .mustFinish = true, .writes = true},
            [path, shown = m_shown, kept = m_tab.protectedFiles() + files()](const numerics::Progress&) {
                io::protectInputs({path}, kept);
                validation::protectDossier(path, path == shown->path ? shown->savedBytes : QByteArray());
                io::writeFile(path, shown->bytes);
            },
            [self, path, then, bytes = m_shown->bytes] {
                if (self) {
                    self->noteSaving(path, bytes);
                    if (then) {
                        self->whenSafeToDiscard(then);
                    }
                }
            });
    };
    if (askName || m_shown->path.isEmpty()) {
        askSaveFile(this, tr("Save the validation dossier"), "validation", {dossierFileFilter()}, saveTo);
    } else {
        saveTo(m_shown->path);
    }
}

void ValidationPage::noteSaving(const QString& path, const QByteArray& bytes) {
    AssessedDossier saved = *m_shown;
    saved.path = path;
    saved.savedBytes = bytes;
    m_shown = std::make_shared<const AssessedDossier>(std::move(saved));
    present();
    if (!m_edits.empty()) {
        edit([](AssessedDossier&) {}); // Those under way began from the dossier as it was before.
    }
}

void ValidationPage::exportPdf() {
    m_tab.exportFile(tr("Export PDF report"), "validation", {tr("PDF document (*.pdf)")},
                     [shown = m_shown, letterhead = storedLetterhead()](const QString& path) {
                         writePdf(path,
                                  dossierReport(shown->dossier, QFileInfo(shown->path).completeBaseName(), letterhead));
                     });
}

std::vector<background::DiagnosedCall> ValidationPage::diagnosedCalls() const {
    return validation::diagnosedCallsIn(m_shown->assessment, m_runId);
}

void ValidationPage::present() {
    const auto& [dossier, assessment, path, bytes, savedBytes, recovered] = *m_shown;
    if (isModified()) {
        m_recovery.keep([shown = m_shown] { return shown->bytes; });
    } else {
        m_recovery.discard();
    }
    const bool hasRuns = !dossier.runs.empty();
    m_views->setVisible(hasRuns);
    m_scored->setVisible(hasRuns);
    m_scored->setCurrentText(io::termOf(dossier.scored).label);
    for (QAction* action : std::as_const(m_dossierActions)) {
        action->setEnabled(hasRuns);
    }
    if (hasRuns) {
        const QString file = QFileInfo(path).fileName();
        const QString unsaved =
            recovered ? tr("The dossier was recovered after Decant stopped unexpectedly. Save it to keep it.")
                      : tr("The dossier is not saved.");
        const QString state = path.isEmpty()        ? unsaved
                              : bytes == savedBytes ? tr("The dossier is saved as %1.").arg(file)
                                                    : tr("The dossier has changes that are not saved in %1.").arg(file);
        const io::Term answer = validation::answerOf(assessment);
        m_headline->setAnswer(answer.label, answer.tone,
                              (QStringList{state} + validation::scopeOf(dossier, assessment)).join(' '));
        m_views->setDossier(dossier, assessment);
    } else {
        m_headline->setAnswer(tr("Drop a table of known diagnoses"), io::Tone::Plain,
                              tr("It needs the columns sample and diagnosis: positive, negative or the organism. To "
                                 "add this run to a saved dossier, drop the dossier first."));
    }
    Q_EMIT validated();
}

ValidationPage& showDossier(Tab& tab) {
    auto* dialog = new DossierDialog(tab);
    tab.serveExports(*dialog);
    resizeWithinScreen(*dialog, {1220, 720});
    dialog->open();
    return dialog->page();
}

} // namespace decant::ui
