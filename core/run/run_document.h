#pragma once

#include "core/review/document.h"
#include "core/run/run_review.h"

namespace decant::run {

/// What a run is filtered from.
struct RunRequest {
    background::Models models;             ///< With none, the negative controls are the background.
    std::shared_ptr<const io::Cohort> run; ///< Null until there is one.
    background::FilterOptions options;

    /// If given, it is called off the document's thread for the laboratory's settings, in place of those of `options`.
    std::function<background::LabSettings()> readLaboratory;

    QStringList otherInputs; ///< Files that it was made from and that the model and the run do not name.

    bool evenWithoutBlanks = false; ///< Otherwise a run with no model and no negative control waits for a model.

    /// Called off the document's thread.
    std::function<ReviewRules()> readRules = [] { return readReviewRules(); };

    /// If given, it hands over `run` itself, which saves a copy where the run is filtered only once.
    std::function<io::Cohort()> takeRun;

    /// If given, it is called off the document's thread to add models and earlier blanks. It returns remarks.
    using Consultation = std::function<std::vector<io::Problem>(RunRequest&, const numerics::Progress&)>;
    Consultation consultHistory;
    bool modelsChosen = false; ///< A person chose `models`, or chose to have none, so the history supplies none.
};

/// Why the latest request has no result.
struct Obstacle {
    enum class Hindrance { NoModel, Mismatch, Interrupted };

    Hindrance cause = Hindrance::NoModel;
    std::vector<background::Check> checks; ///< Of a mismatch.
};

/// A run, from its request to its signed result.
class RunDocument : public review::Document {
public:
    RunDocument() : Document(review::AnalysisKind::Run) {}

    /// Filters the request's run, if it has one. The result that is open stays until the new one is whole. Then the
    /// decisions that still apply are carried over, every signature lapses, and the trail records `reason`.
    void filter(RunRequest request, const QString& reason = {});

    /// Gives up a request that met an obstacle, for the result that is open.
    void keepResult();

    /// Adds that to the rules of the result that is open, unless something is signed already.
    void requireSecondSignature();

    [[nodiscard]] const RunRequest& request() const { return m_request; }
    [[nodiscard]] const std::optional<Obstacle>& obstacle() const { return m_obstacle; }

    /// The result with the decisions made so far; absent until a run is filtered.
    [[nodiscard]] const std::optional<ReviewedRun>& run() const { return m_run; }

    /// The result. Throws io::InputError, which says why, if the latest request has none.
    [[nodiscard]] const ReviewedRun& requireRun() const;

    [[nodiscard]] Decoder decoder() override;
    [[nodiscard]] bool hasResults() const override { return m_run.has_value(); }
    [[nodiscard]] QStringList samples() const override;
    [[nodiscard]] QStringList inputs() const override;
    [[nodiscard]] QString suggestedName() const override;
    [[nodiscard]] io::Table trailTable() const override;

protected:
    [[nodiscard]] std::function<QJsonObject()> serialiser() const override;
    [[nodiscard]] review::SigningSummary summaryOf(const QStringList& samples) const override;
    [[nodiscard]] review::Review::ContentOf signedContent() const override;
    void followReview(const QStringList& samples, const std::vector<review::Change>& changes) override;
    void clearResults() override;

private:
    void consultHistory(const QString& reason);
    void noteInterruption(const std::optional<io::Problem>& problem);

    /// `newSetup` is false where only a typed value differs from the request of the result that is open.
    void startFiltering(const QString& reason, bool newSetup);
    void replaceResult(const ReviewedRun& run, const QString& reason, bool newSetup);
    void hold(const ReviewedRun& run);

    RunRequest m_request;
    RunRequest m_fulfilled; ///< The request of m_run.
    std::optional<Obstacle> m_obstacle;
    std::optional<ReviewedRun> m_run;
    bool m_changingSetup = false;
};

/// The analysis in a folder that writeRunFolder wrote; or, if `path` is no folder, itself.
[[nodiscard]] QString analysisIn(const QString& path);

/// A saved run with its decisions. Throws io::InputError, naming `path`, if the analysis is of a plate or damaged.
[[nodiscard]] ReviewedRun reviewedRunOf(const review::AnalysisFile& analysis, const QString& path,
                                        const numerics::Progress& progress = {});

} // namespace decant::run
