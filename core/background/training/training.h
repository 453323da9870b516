#pragma once

#include "core/background/model/model.h"
#include "core/background/watchlist/watchlist.h"
#include "core/numerics/progress.h"

namespace decant::background {

inline constexpr int fewestTrainingLibraries = 20;
inline constexpr double narrowestTrainingRange = 10; ///< The highest covariate over the lowest.

/// Fits both methods to a dilution series, or the extended one to negative controls. It passes over patients' samples,
/// positive controls and unusable libraries.
/// An empty field of `identity` is filled from the series where that states it, and an invalid date is now.
/// Throws io::InputError, saying what is missing, for a series that is too short or too narrow, and for one that
/// mixes protocols.
[[nodiscard]] Model train(io::Cohort series, const TrainingOptions& options = {}, const ModelIdentity& identity = {},
                          const numerics::Progress& progress = {});

/// Why training passes over a library of the model's series, as a sentence; absent if it does not.
[[nodiscard]] std::optional<QString> whyNotFitted(const Model& model, const io::Library& library);

/// What the person training should know beyond the libraries' own faults: sound libraries passed over, rows typed as
/// patients, mixed lots or laboratories, carry-over, and organisms in the series that are never background.
[[nodiscard]] std::vector<io::Problem> trainingWarnings(const Model& model, const Watchlist& watchlist);

} // namespace decant::background
