#pragma once

#include "core/background/comparison/ordination.h"
#include "core/background/model/model.h"

namespace decant::background {

inline constexpr int fewestDriftControls = 3;
inline constexpr double driftSignificance = 0.05;

enum class DriftVerdict { Stable, Drifted, Undecided };

enum class DriftGrounds {
    Tested,
    TooFewControls,
    TooFewPeers, ///< So few training libraries are like the controls that no test could be significant.
    NoModel,
};

/// The groups of a drift ordination.
inline constexpr QLatin1String trainingGroup("training");
inline constexpr QLatin1String controlGroup("control");

/// Whether a laboratory's background is still the one that its model learned.
struct Drift {
    DriftVerdict verdict = DriftVerdict::Undecided;
    DriftGrounds grounds = DriftGrounds::TooFewControls;
    int controls = 0;       ///< Those compared.
    QStringList passedOver; ///< Controls that are unusable, not of low input, or like no training library.
    Ordination ordination;  ///< The controls and the training libraries of like input. No test where undecided.
};

/// Why a run's controls cannot be set beside the training libraries: another unit, denominator or rank. Another lot
/// is no objection, since whether its background differs is just what monitoring tells.
[[nodiscard]] std::optional<io::Problem> objectionToMonitoring(const Model& model, const io::Cohort& run);

/// Compares the low-input negative controls of a run, pooled with those of earlier runs, with training libraries of
/// like input. Throws any objection as an io::InputError, as it does for pooled controls of another lot or protocol
/// than the run's, which could hide its drift. `stated` is what a person says of the run.
[[nodiscard]] Drift monitor(const Model& model, const io::Cohort& run, const std::vector<io::Cohort>& earlierRuns = {},
                            const Workflow& stated = {}, const numerics::Progress& progress = {});

/// Throws io::InputError if an earlier run's control is of a lot or protocol that no library of the run has.
void requirePoolable(const io::Cohort& run, const std::vector<io::Cohort>& earlierRuns, const Workflow& stated);

/// Gives the libraries that state no lot or protocol those that a person stated for the run.
[[nodiscard]] io::Cohort withWorkflow(io::Cohort run, const Workflow& stated);

/// For a batch of nothing but controls: makes every row a negative control where the sheet gives no types.
[[nodiscard]] io::Cohort untypedAsControls(io::Cohort run);

/// The verdict's grounds and what to do next, in whole sentences.
[[nodiscard]] QString reasonFor(const Drift& drift);

/// One row. Columns: verdict p_value reasons controls pseudo_f.
[[nodiscard]] io::Table verdictTable(const Drift& drift);

} // namespace decant::background
