#pragma once

#include "core/run/run_review.h"
#include "ui/common/frame/analysis_tab.h"

class QLabel;

namespace decant::ui {

class ImportPreview;
class ResultsPage;
class WaitingPage;
struct DroppedRun;

/// Takes a model and a run from dropped files to a reviewed result.
class FilteringTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit FilteringTab(QWidget* parent = nullptr);

    /// The result with the decisions made so far; absent until a run is filtered.
    [[nodiscard]] const std::optional<run::ReviewedRun>& reviewedRun() const { return m_run; }

    void open(const QStringList& paths) override;
    void openExample(const QString& folder) override;
    [[nodiscard]] QStringList inputs() const override;
    [[nodiscard]] SettingsPage settingsPage() override;
    [[nodiscard]] QStringList samples() const override;
    [[nodiscard]] QString currentSample() const override;

protected:
    [[nodiscard]] Decoder decoder() override;
    void clearViews() override;
    [[nodiscard]] review::Wording wording() const override { return run::runWording; }
    [[nodiscard]] QString signingRemark(const QStringList& samples) const override;
    [[nodiscard]] QString suggestedName() const override;
    void showEvent(QShowEvent* event) override;

private:
    using Result = std::shared_ptr<const background::RunResult>;

    /// What the next filtering starts from.
    struct Setup {
        QString modelPath; ///< Empty for the model of the example or of a reopened analysis.
        std::shared_ptr<const background::Model> model;
        std::shared_ptr<const io::Cohort> run;
        background::Method method = background::Method::Extended;
        background::Workflow workflow;
        std::optional<background::LotAcceptance> acceptance;
        std::vector<io::Cohort> earlierRuns;
        QStringList pooledFiles;
    };

    void offerModel();
    void take(const DroppedRun& drop);
    void adopt(const DroppedRun& drop);
    void filter();

    /// Applies `change` and filters again, as a new analysis. It asks first if that would leave decisions behind.
    void filterAgain(const std::function<void()>& change);
    void showResult(const Result& result);
    void takeResult(const Result& result);
    void followReview();
    void askForModel();
    void askForDetails();
    void askToAcceptLot();
    void askToPool();

    QLabel* m_offer;
    ImportPreview* m_preview;
    WaitingPage* m_waiting;
    ResultsPage* m_results;
    Setup m_setup;
    QStringList m_acceptableLots;
    std::optional<run::ReviewedRun> m_run;
};

} // namespace decant::ui
