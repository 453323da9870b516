#include "ui/common/frame/analysis_tab.h"

#include "core/io/quoting.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/dialogs/reviewer.h"
#include "ui/common/dialogs/sign_off_dialog.h"
#include "ui/common/tables/table_view.h"

#include <QDialog>
#include <QDir>
#include <QVBoxLayout>

#include <utility>

namespace decant::ui {

/// Undo and redo add to the audit trail like any decision: nothing is erased from it.
class AnalysisTab::DecisionCommand : public QUndoCommand {
public:
    DecisionCommand(AnalysisTab& tab, const QString& text, std::vector<review::Decision> decisions, QString reason)
        : QUndoCommand(text), m_tab(tab), m_decisions(std::move(decisions)), m_reason(std::move(reason)),
          m_reversal(review::reversed(tab.review().changesBy(m_decisions))) {}

    void redo() override { record(m_decisions, m_reason, std::exchange(m_action, review::Action::Redo)); }
    void undo() override { record(m_reversal, {}, review::Action::Undo); }

private:
    void record(const std::vector<review::Decision>& decisions, const QString& reason, review::Action action) {
        setObsolete(true); // The stack drops a command that is refused.
        m_tab.attempt([&] {
            m_tab.document().decide(decisions, reason, action);
            setObsolete(false);
        });
    }

    AnalysisTab& m_tab;
    std::vector<review::Decision> m_decisions;
    QString m_reason;
    std::vector<review::Decision> m_reversal;
    review::Action m_action = review::Action::Decide;
};

AnalysisTab::AnalysisTab(const QString& objectName, const Invitation& invitation,
                         std::unique_ptr<review::Document> document, QWidget* parent)
    : Tab(objectName, invitation, parent), m_document(std::move(document)), m_recovery(*m_document) {
    using review::Document;
    m_document->setExecutor([this](const review::Work& work) { runAsJob(work); });

    connect(m_document.get(), &Document::stateChanged, this, &Tab::stateChanged);
    connect(m_document.get(), &Document::decisionsSettled, &m_undoStack, &QUndoStack::clear);
    connect(m_document.get(), &Document::saved, this, &AnalysisTab::noteSaving);
    connect(m_document.get(), &Document::noticed, this,
            [this](const io::Problem& problem, io::Tone tone) { problems().add(problem, tone); });
    connect(&m_recovery, &Recovery::failed, this, &AnalysisTab::warnOfFailedRecovery);
}

void AnalysisTab::runAsJob(const review::Work& work) {
    using Urgency = review::Work::Urgency;
    const auto perform = [](const review::Step& step) { step(); };
    jobs().run(
        {work.title, work.lane, work.stopped, [stopped = work.stopped] { stopped(std::nullopt); },
         work.urgency != Urgency::Cancellable, work.urgency == Urgency::Saves},
        [run = work.run, relay = jobs().relay<review::Step>(perform)](const numerics::Progress& progress) {
            return run(progress, relay);
        },
        perform);
}

void AnalysisTab::attempt(const std::function<void()>& command) {
    try {
        m_document->setReviewer(reviewerName());
        command();
    } catch (const io::InputError& error) {
        problems().add(error.problem());
    }
}

void AnalysisTab::clear() {
    m_example = false;
    jobs().abandon();
    problems().clear();
    announce({});
    m_document->clear();
    clearViews();
    showDropZone();
}

bool AnalysisTab::isModified() const {
    return m_document->isModified() && !(m_example && review().trail().empty());
}

void AnalysisTab::openAnalysis(const review::AnalysisFile& analysis, const QString& path, bool recovered,
                               const std::function<void()>& then) {
    jobs().run(
        {tr("Opening the analysis…"), "openAnalysis"},
        [decode = m_document->decoder(), analysis, path, recovered](const numerics::Progress& progress) {
            return decode(recovered ? AnalysisRecovery::withLaterDecisions(analysis, path) : analysis, path, progress);
        },
        [this, path, recovered, then](const review::Step& open) {
            whenSafeToDiscard([this, path, recovered, open, then] {
                clear();
                open();
                if (recovered) {
                    m_recovery.adopt(path);
                    m_document->forgetFile();
                    noteRecovery();
                } else {
                    Q_EMIT fileUsed(path);
                }
                if (then) {
                    then();
                }
            });
        });
}

void AnalysisTab::decide(const QString& text, const std::vector<review::Decision>& decisions, const QString& question,
                         const ReasonAsker& ask, const std::function<void()>& then) {
    const std::vector<review::Change> changes = review().changesBy(decisions);
    if (changes.empty()) {
        return;
    }
    const auto record = [this, text, decisions, then](const QString& reason) {
        m_undoStack.push(new DecisionCommand(*this, text, decisions, reason));
        if (then && review().changesBy(decisions).empty()) {
            then();
        }
    };
    const ReasonAsker asker = ask ? ask : [this](const auto&... parts) { askText(this, parts...); };
    withReviewerName(this, [text, question, record, asker, locked = review().lockedAmong(changes)] {
        if (!locked.isEmpty()) {
            const QString notice = tr("Signed off already: %1. This change is recorded as an amendment, and needs a "
                                      "new signature even if you undo it.")
                                       .arg(io::someOf(locked));
            asker(tr("Amend a signed result"),
                  notice + "\n\n" + (question.isEmpty() ? tr("Why is it needed?") : question), record);
        } else if (!question.isEmpty()) {
            asker(text, question, record);
        } else {
            record({});
        }
    });
}

void AnalysisTab::replaceResults(const std::function<void()>& command) {
    const auto replace = [this, command] {
        problems().clear();
        attempt(command);
    };
    const QStringList signedSamples = review().signedSamples();
    if (signedSamples.isEmpty()) {
        replace();
        return;
    }
    askToConfirm(this, tr("Replace signed results"),
                 tr("Signed off already: %1. New results are recorded as an amendment, and need new signatures. "
                    "Decisions that still apply are kept.")
                     .arg(io::someOf(signedSamples)),
                 tr("Replace"), [this, replace] { withReviewerName(this, replace); });
}

void AnalysisTab::askToSignOff() {
    askToSign(setsToSign());
}

void AnalysisTab::askToSignChosen() {
    askToSign({});
}

void AnalysisTab::askToSign(const std::vector<SampleSet>& sets) {
    if (m_document->isComputing()) {
        announce(tr("Nothing can be signed until the results are complete."));
        return;
    }
    const auto sign = [this](const review::SigningOffer& offer, const QString& who) {
        const auto done = [this, offer, who] {
            if (!offer.second) {
                setReviewerName(who);
            }
            announce(tr("%n sample(s) signed by %1", nullptr, static_cast<int>(offer.samples.size())).arg(who));
        };
        announce(tr("Not signed until the analysis is saved."));
        withPath(false, [this, offer, who, done](const QString& path) {
            attempt([&] { m_document->sign(offer, who, path, protectedFiles(), done); });
        });
    };
    serveExports(*askForSignature(this, *m_document, chosenSamples(), sets, sign));
}

void AnalysisTab::showAuditTrail() {
    auto* table = new TableView("auditTrail", tr("Audit trail"));
    table->setEmptyText(tr("No decision has been made yet."));
    table->setWrapping(true);
    table->setTable(m_document->trailTable());
    auto* layout = new QVBoxLayout;
    layout->addWidget(table);
    serveExports(*showDialog(this, tr("Audit trail"), layout, {1220, 520}));
}

void AnalysisTab::withPath(bool askName, const std::function<void(const QString&)>& then) {
    if (askName || savedPath().isEmpty()) {
        askSaveFile(this, tr("Save analysis"), m_document->suggestedName(), {analysisFileFilter()}, then);
    } else {
        then(savedPath());
    }
}

void AnalysisTab::save(bool askName, const std::function<void()>& then) {
    if (m_document->isSaving() || !canSave()) {
        return;
    }
    withPath(askName, [this, then](const QString& path) {
        attempt([&] {
            m_document->save(path, protectedFiles(), [this, then] {
                if (then) {
                    whenDocumentIsSafe(then);
                }
            });
        });
    });
}

void AnalysisTab::whenSignaturesAreOnFile(const std::function<void()>& then) {
    if (m_document->hasUnrecordedSignatures()) {
        save(true, then);
    } else {
        then();
    }
}

void AnalysisTab::noteSaving(const QString& path) {
    Q_EMIT fileUsed(path);
    announce(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    const QDir folder = QFileInfo(path).dir();
    if (!review().trail().empty() && (folder.exists("summary.tsv") || folder.exists("calls.tsv"))) {
        problems().add({{},
                        {},
                        tr("The files that were exported beside this analysis lack its latest decisions."),
                        tr("Export them again.")},
                       io::Tone::Caution);
    }
}

} // namespace decant::ui
