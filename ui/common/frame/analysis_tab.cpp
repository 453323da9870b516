#include "ui/common/frame/analysis_tab.h"

#include "core/io/files/output_file.h"
#include "core/io/quoting.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/dialogs/reviewer.h"
#include "ui/common/dialogs/sign_off_dialog.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"

#include <QDir>
#include <QVBoxLayout>

namespace decant::ui {

AnalysisTab::AnalysisTab(const QString& objectName, const Invitation& invitation, review::AnalysisKind kind,
                         QWidget* parent)
    : Tab(objectName, invitation, parent), m_document(kind) {
    connect(&m_document, &AnalysisDocument::stateChanged, this, &Tab::stateChanged);
    connect(&m_document, &AnalysisDocument::recoveryFailed, this, &AnalysisTab::warnOfFailedRecovery);
}

void AnalysisTab::clear() {
    ++m_generation;
    m_example = false;
    jobs().abandon();
    problems().clear();
    announce({});
    m_document.reset();
    clearViews();
    showDropZone();
}

bool AnalysisTab::isModified() const {
    return m_document.isModified() && !(m_example && review().trail().empty());
}

void AnalysisTab::openAnalysis(const review::AnalysisFile& analysis, const QString& path, bool recovered) {
    jobs().run(
        {tr("Opening the analysis…"), "openAnalysis"},
        [decode = decoder(), analysis, path](const numerics::Progress&) { return decode(analysis, path); },
        [this, analysis, path, recovered](const std::function<void()>& showResults) {
            whenSafeToDiscard([this, analysis, path, recovered, showResults] {
                clear();
                if (recovered) {
                    m_document.recover(analysis, path);
                    noteRecovery();
                } else {
                    m_document.load(analysis, path);
                    Q_EMIT fileUsed(path);
                }
                showResults();
            });
        });
}

void AnalysisTab::decide(const QString& text, const std::vector<review::Decision>& decisions, const QString& question) {
    const QStringList locked = review().lockedAmong(review().changesBy(decisions));
    const auto record = [this, text, decisions](const QString& reason) { m_document.decide(text, decisions, reason); };
    if (!locked.isEmpty()) {
        const QString notice = tr("Signed off already: %1. This change is recorded as an amendment, and needs a new "
                                  "signature even if you undo it.")
                                   .arg(io::someOf(locked));
        askText(this, tr("Amend a signed result"),
                notice + "\n\n" + (question.isEmpty() ? tr("Why is it needed?") : question), record);
    } else if (!question.isEmpty()) {
        askText(this, text, question, record);
    } else {
        record({});
    }
}

void AnalysisTab::askToSignOff() {
    const auto remark = [this](const QStringList& chosen) { return signingRemark(chosen); };
    askForSignature(this, review(), samples(), currentSample(), remark, [this](const Signing& signing) {
        try {
            m_document.sign(signing.samples, signing.who, signing.second);
            if (!signing.second) {
                adoptReviewerName(signing.who);
            }
            announce(
                tr("%n sample(s) signed by %1", nullptr, static_cast<int>(signing.samples.size())).arg(signing.who));
        } catch (const io::InputError& error) {
            problems().add(error.problem());
        }
    });
}

void AnalysisTab::showAuditTrail() {
    auto* table = new TableView("auditTrail", tr("Audit trail"));
    table->setEmptyText(tr("No decision has been made yet."));
    table->setTable(review::trailTable(review(), wording()));
    auto* layout = new QVBoxLayout;
    layout->addWidget(table);
    showDialog(this, tr("Audit trail"), layout, {1100, 480});
}

void AnalysisTab::save(bool askName, const std::function<void()>& then) {
    if (m_saving || !canSave()) {
        return;
    }
    if (askName || savedPath().isEmpty()) {
        askSaveFile(this, tr("Save analysis"), suggestedName(), {analysisFileFilter()},
                    [this, then](const QString& path) { saveTo(path, then); });
    } else {
        saveTo(savedPath(), then);
    }
}

void AnalysisTab::saveTo(const QString& path, const std::function<void()>& then) {
    m_saving = true;
    const auto failed = [this](const io::Problem& problem) {
        m_saving = false;
        problems().add(problem);
    };
    jobs().run(
        {.title = tr("Saving…"), .failed = failed, .mustFinish = true},
        [path, snapshot = m_document.snapshot(), kept = protectedFiles()](const numerics::Progress&) {
            io::protectInputs({path}, kept);
            review::saveAnalysis(path, snapshot());
        },
        [this, path, then, revision = m_document.revision(), generation = m_generation] {
            m_saving = false;
            Q_EMIT fileUsed(path);
            if (generation != m_generation) {
                return;
            }
            m_document.markSaved(path, revision);
            announce(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
            const QDir folder = QFileInfo(path).dir();
            if (!review().trail().empty() && (folder.exists("summary.tsv") || folder.exists("calls.tsv"))) {
                problems().add({{},
                                {},
                                tr("The tables and FASTA files beside this analysis do not have its decisions."),
                                tr("Export them again.")},
                               io::Tone::Caution);
            }
            if (then) {
                whenSafeToDiscard(then);
            }
        });
}

} // namespace decant::ui
