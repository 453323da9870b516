#include "ui/common/frame/analysis_document.h"

#include "ui/common/dialogs/reviewer.h"

namespace decant::ui {

/// Undo and redo add to the audit trail like any decision: nothing is erased from it.
class AnalysisDocument::DecisionCommand : public QUndoCommand {
public:
    DecisionCommand(AnalysisDocument& document, const QString& text, std::vector<review::Decision> decisions,
                    QString reason)
        : QUndoCommand(text), m_document(document), m_decisions(std::move(decisions)), m_reason(std::move(reason)),
          m_reversal(review::reversed(document.review().changesBy(m_decisions))) {}

    void redo() override { m_document.record(m_decisions, m_reason, std::exchange(m_action, review::Action::Redo)); }
    void undo() override { m_document.record(m_reversal, {}, review::Action::Undo); }

private:
    AnalysisDocument& m_document;
    std::vector<review::Decision> m_decisions;
    QString m_reason;
    std::vector<review::Decision> m_reversal;
    review::Action m_action = review::Action::Decide;
};

AnalysisDocument::AnalysisDocument(review::AnalysisKind kind, QObject* parent)
    : QObject(parent), m_analysis(review::newAnalysis(kind, {})), m_recovery(review::analysisSuffix) {
    connect(&m_recovery, &Recovery::failed, this, &AnalysisDocument::recoveryFailed);
}

void AnalysisDocument::reset() {
    m_analysis = review::newAnalysis(m_analysis.kind, {});
    m_serialiser = {};
    m_path.clear();
    m_savedRevision = ++m_revision;
    m_undoStack.clear();
    m_recovery.discard();
    Q_EMIT stateChanged();
}

void AnalysisDocument::setResults(Serialiser serialiser) {
    const review::AnalysisFile now = review::newAnalysis(m_analysis.kind, {});
    m_analysis.created = now.created;
    m_analysis.program = now.program;
    m_serialiser = std::move(serialiser);
    touch();
}

void AnalysisDocument::take(const review::AnalysisFile& analysis) {
    reset();
    m_analysis = analysis;
    m_serialiser = [result = std::exchange(m_analysis.result, {})] { return result; };
}

void AnalysisDocument::load(const review::AnalysisFile& analysis, const QString& path) {
    take(analysis);
    m_path = path;
    Q_EMIT stateChanged();
}

void AnalysisDocument::recover(const review::AnalysisFile& analysis, const QString& path) {
    take(analysis);
    m_recovery.adopt(path);
    touch();
}

void AnalysisDocument::decide(const QString& text, const std::vector<review::Decision>& decisions,
                              const QString& reason) {
    if (!review().changesBy(decisions).empty()) {
        m_undoStack.push(new DecisionCommand(*this, text, decisions, reason));
    }
}

void AnalysisDocument::record(const std::vector<review::Decision>& decisions, const QString& reason,
                              review::Action action) {
    m_analysis.review.decide(decisions, reason, stampNow(), action);
    QStringList samples;
    for (const review::Decision& decision : decisions) {
        samples << decision.sample;
    }
    samples.removeDuplicates();
    touch();
    Q_EMIT reviewChanged(samples);
}

void AnalysisDocument::sign(const QStringList& samples, const QString& who, bool second) {
    if (second) {
        m_analysis.review.countersign(samples, stampNow(who));
    } else {
        m_analysis.review.signOff(samples, stampNow(who));
    }
    m_undoStack.clear();
    touch();
    Q_EMIT reviewChanged(samples);
}

std::function<review::AnalysisFile()> AnalysisDocument::snapshot() const {
    return [analysis = m_analysis, serialiser = m_serialiser] {
        review::AnalysisFile whole = analysis;
        whole.result = serialiser();
        return whole;
    };
}

void AnalysisDocument::markSaved(const QString& path, int revision) {
    m_path = path;
    m_savedRevision = revision;
    if (!isModified()) {
        m_recovery.discard();
    }
    Q_EMIT stateChanged();
}

void AnalysisDocument::touch() {
    ++m_revision;
    if (hasResults()) {
        m_recovery.keep([analysis = snapshot()] { return review::analysisBytes(analysis()); });
    }
    Q_EMIT stateChanged();
}

} // namespace decant::ui
