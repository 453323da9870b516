#pragma once

#include "core/review/analysis_file.h"
#include "ui/common/frame/recovery.h"

#include <QUndoStack>

namespace decant::ui {

/// An open run or plate: its file, its review and its undo stack. Views only listen to it.
class AnalysisDocument : public QObject {
    Q_OBJECT

public:
    /// Lays the results out for the analysis file. It is called on a worker thread, so it owns what it reads.
    using Serialiser = std::function<QJsonObject()>;

    explicit AnalysisDocument(review::AnalysisKind kind, QObject* parent = nullptr);

    /// Forgets results, decisions and file.
    void reset();

    /// Notes new or further results. The decisions made so far stay.
    void setResults(Serialiser serialiser);

    /// Takes an analysis read from `path`.
    void load(const review::AnalysisFile& analysis, const QString& path);

    /// Takes the copy of unsaved work at `path`. It stays unsaved.
    void recover(const review::AnalysisFile& analysis, const QString& path);

    /// Records decisions as one step of undo, under the name `text`. See review::Review::decide.
    void decide(const QString& text, const std::vector<review::Decision>& decisions, const QString& reason);

    /// Signs, or with `second` countersigns. Earlier decisions can then be amended but no longer undone.
    void sign(const QStringList& samples, const QString& who, bool second);

    /// A function that makes the analysis as it stands now, on any thread.
    [[nodiscard]] std::function<review::AnalysisFile()> snapshot() const;

    /// Counts every change, so that a save can tell whether more came while it ran.
    [[nodiscard]] int revision() const { return m_revision; }
    void markSaved(const QString& path, int revision);

    [[nodiscard]] const review::AnalysisFile& withoutResult() const { return m_analysis; }
    [[nodiscard]] const review::Review& review() const { return m_analysis.review; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }
    [[nodiscard]] bool hasResults() const { return static_cast<bool>(m_serialiser); }
    [[nodiscard]] bool isModified() const { return hasResults() && m_revision != m_savedRevision; }
    [[nodiscard]] QString path() const { return m_path; }

Q_SIGNALS:
    /// A decision, undo, redo or signature changed these samples.
    void reviewChanged(const QStringList& samples);
    void stateChanged();
    void recoveryFailed(const QString& message);

private:
    class DecisionCommand;

    void take(const review::AnalysisFile& analysis);
    void record(const std::vector<review::Decision>& decisions, const QString& reason, review::Action action);
    void touch();

    review::AnalysisFile m_analysis; ///< All but the result, which the serialiser gives.
    Serialiser m_serialiser;
    QString m_path;
    int m_revision = 0;
    int m_savedRevision = 0;
    QUndoStack m_undoStack;
    Recovery m_recovery;
};

} // namespace decant::ui
