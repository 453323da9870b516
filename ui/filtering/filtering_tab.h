#pragma once

#include "core/run/dropped_run.h"
#include "core/run/run_document.h"
#include "ui/common/frame/analysis_tab.h"
#include "ui/filtering/finding_panel.h"

class QLabel;
class QPushButton;

namespace decant::ui {

class ImportPreview;
class ResultsPage;
class WaitingPage;

/// Shows a run::RunDocument, and makes its request from dropped files and answers.
class FilteringTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit FilteringTab(QWidget* parent = nullptr);

    [[nodiscard]] run::RunDocument& document() const { return static_cast<run::RunDocument&>(AnalysisTab::document()); }

    /// The result with the decisions made so far; absent until a run is filtered.
    [[nodiscard]] const std::optional<run::ReviewedRun>& reviewedRun() const { return document().run(); }

    void open(const QStringList& paths) override;
    void openExample(const QString& folder) override;
    void whenSafeToDiscard(const std::function<void()>& then) override;
    [[nodiscard]] bool hasUnsavedWork() const override;
    [[nodiscard]] QStringList inputs() const override;
    [[nodiscard]] SettingsPage settingsPage() override;

    [[nodiscard]] QString currentSample() const override;

    /// Shows a finding by its sample's name and its taxon's key, or else the sample, if the open run has it.
    void selectFinding(const QString& sample, const QString& taxon);

    /// Shows what earlier runs say: `alerts` under the headline, and `notes` with the chosen finding.
    void showHistory(const QStringList& alerts, FindingNotes notes);

    /// Gives each request its consultation of the history.
    void setConsultation(const std::function<run::RunRequest::Consultation()>& make) { m_consultation = make; }

protected:
    [[nodiscard]] QStringList chosenSamples() const override;
    [[nodiscard]] std::vector<SampleSet> setsToSign() const override;
    void clearViews() override;
    void showEvent(QShowEvent* event) override;

private:
    void offerModel();
    void take(const run::DroppedRun& drop);
    void adopt(const run::DroppedRun& drop, bool withModel);

    /// Filters with the document's request as `change` leaves it. `reason` is for the audit trail.
    void filter(const QString& reason, const std::function<void(run::RunRequest&)>& change = {});
    void showDocument();
    void askForModel();
    void askForDetails();
    void askToAcceptLot();
    void useBlanks();

    std::function<run::RunRequest::Consultation()> m_consultation;
    QLabel* m_offer;
    QList<QPushButton*> m_blanksButtons;
    ImportPreview* m_preview;
    WaitingPage* m_waiting;
    ResultsPage* m_results;
};

} // namespace decant::ui
