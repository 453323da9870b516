#pragma once

#include "core/background/filtering/run_result.h"

namespace decant::background {

/// Gives every detection of a run its call and its result, and checks the run's quality. Each library takes the model
/// of its lot and protocol; with no models, the negative controls of its lot and protocol serve as one.
/// Throws io::InputError if there are models and none fits any library.
[[nodiscard]] RunResult filterRun(const Models& models, io::Cohort run, FilterOptions options = {},
                                  const numerics::Progress& progress = {});

/// The same with one model, or with none if it is null.
[[nodiscard]] RunResult filterRun(const std::shared_ptr<const Model>& model, io::Cohort run, FilterOptions options = {},
                                  const numerics::Progress& progress = {});

} // namespace decant::background
