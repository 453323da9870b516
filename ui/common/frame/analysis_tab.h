#pragma once

#include "core/review/document.h"
#include "ui/common/dialogs/sign_off_dialog.h"
#include "ui/common/frame/analysis_recovery.h"
#include "ui/common/frame/tab.h"

#include <memory>

namespace decant::ui {

/// A tab that shows a review::Document. It asks the user what the document's commands need, runs its work as jobs,
/// and adds undo and the copy that survives a crash.
class AnalysisTab : public Tab {
    Q_OBJECT

public:
    AnalysisTab(const QString& objectName, const Invitation& invitation, std::unique_ptr<review::Document> document,
                QWidget* parent = nullptr);

    [[nodiscard]] review::Document& document() const { return *m_document; }
    [[nodiscard]] const review::Review& review() const { return m_document->review(); }

    /// Shows an analysis that the window has read, in place of what is open. `recovered` marks a copy of unsaved work.
    void openAnalysis(const review::AnalysisFile& analysis, const QString& path, bool recovered = false,
                      const std::function<void()>& then = {});

    using ReasonAsker = std::function<void(const QString& title, const QString& question,
                                           const std::function<void(const QString&)>& then)>;

    /// Records decisions as one step of undo, and then calls `then`. It first asks for a reason if there is a
    /// `question`, or if a sample is signed: with `ask`, or else as a line of text.
    void decide(const QString& text, const std::vector<review::Decision>& decisions, const QString& question = {},
                const ReasonAsker& ask = {}, const std::function<void()>& then = {});

    /// Opens the sign-off dialog. The second offers none of setsToSign.
    void askToSignOff();
    void askToSignChosen();
    void showAuditTrail();

    /// Calls `then` once a file holds every signature, which takes a save if that file has gone.
    void whenSignaturesAreOnFile(const std::function<void()>& then);

    void clear() final;
    [[nodiscard]] QUndoStack* undoStack() final { return &m_undoStack; }
    [[nodiscard]] bool canSave() const final { return m_document->hasResults(); }
    [[nodiscard]] bool isModified() const final;
    [[nodiscard]] QString savedPath() const final { return m_document->path(); }
    void save(bool askName, const std::function<void()>& then) final;
    [[nodiscard]] QStringList inputs() const override { return m_document->inputs(); }

    [[nodiscard]] QStringList samples() const { return m_document->samples(); }
    [[nodiscard]] virtual QString currentSample() const = 0;

protected:
    [[nodiscard]] virtual QStringList chosenSamples() const { return {currentSample()}; }

    /// Unsigned samples that the sign-off dialog offers to sign together, besides the chosen ones and all.
    [[nodiscard]] virtual std::vector<SampleSet> setsToSign() const { return {}; }

    /// Empties what the views hold beyond the document.
    virtual void clearViews() {}

    /// Runs a command of the document, and shows its refusal.
    void attempt(const std::function<void()>& command);

    /// Attempts a command that replaces results. It asks first if signatures would lapse.
    void replaceResults(const std::function<void()>& command);

    /// Marks what is open as the example, whose results need no saving until somebody decides something.
    void markAsExample() { m_example = true; }
    [[nodiscard]] bool showsExample() const { return m_example; }

private:
    class DecisionCommand;

    void runAsJob(const review::Work& work);
    void withPath(bool askName, const std::function<void(const QString&)>& then);
    void noteSaving(const QString& path);
    void askToSign(const std::vector<SampleSet>& sets);

    std::unique_ptr<review::Document> m_document;
    QUndoStack m_undoStack;
    AnalysisRecovery m_recovery;
    bool m_example = false;
};

} // namespace decant::ui
