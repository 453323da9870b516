#pragma once

#include "core/review/trail_table.h"
#include "ui/common/frame/analysis_document.h"
#include "ui/common/frame/tab.h"

namespace decant::ui {

/// A tab whose results are reviewed, signed and saved as a .decant file.
class AnalysisTab : public Tab {
    Q_OBJECT

public:
    AnalysisTab(const QString& objectName, const Invitation& invitation, review::AnalysisKind kind,
                QWidget* parent = nullptr);

    [[nodiscard]] AnalysisDocument& document() { return m_document; }
    [[nodiscard]] const review::Review& review() const { return m_document.review(); }

    /// Shows an analysis that the window has read, in place of what is open. `recovered` marks a copy of unsaved work.
    void openAnalysis(const review::AnalysisFile& analysis, const QString& path, bool recovered = false);

    /// Records decisions as one step of undo. It first asks for a reason if there is a `question`, or if a sample is
    /// signed.
    void decide(const QString& text, const std::vector<review::Decision>& decisions, const QString& question = {});

    /// Opens the sign-off dialog, for the current sample or all.
    void askToSignOff();
    void showAuditTrail();

    void clear() final;
    [[nodiscard]] QUndoStack* undoStack() final { return &m_document.undoStack(); }
    [[nodiscard]] bool canSave() const final { return m_document.hasResults(); }
    [[nodiscard]] bool isModified() const final;
    [[nodiscard]] QString savedPath() const final { return m_document.path(); }
    void save(bool askName, const std::function<void()>& then) final;

    /// The names of all samples, and of the one shown.
    [[nodiscard]] virtual QStringList samples() const = 0;
    [[nodiscard]] virtual QString currentSample() const = 0;

    /// A name for the analysis file, without suffix.
    [[nodiscard]] virtual QString suggestedName() const = 0;

protected:
    /// Decodes a saved result on a worker thread, where it must not touch the tab. It returns a function that is then
    /// called on the window's thread to show it. The document is loaded by then: do not call setResults.
    using Decoder = std::function<std::function<void()>(const review::AnalysisFile& analysis, const QString& path)>;
    [[nodiscard]] virtual Decoder decoder() = 0;

    /// Empties the views. Jobs, problems and the document are cleared already.
    virtual void clearViews() = 0;

    [[nodiscard]] virtual review::Wording wording() const = 0;

    /// What is left open in these samples, for the person about to sign them.
    [[nodiscard]] virtual QString signingRemark(const QStringList& samples) const = 0;

    /// Marks what is open as the example, whose results need no saving until somebody decides something.
    void markAsExample() { m_example = true; }

private:
    void saveTo(const QString& path, const std::function<void()>& then);

    AnalysisDocument m_document;
    bool m_example = false;
    bool m_saving = false;
    int m_generation = 0; ///< Counts clear(), so that a save that ends late is not credited to the next analysis.
};

} // namespace decant::ui
