#pragma once

#include "core/background/filtering/run_result.h"

namespace decant::background {

/// Scores every detection of a run, flags and orders the findings, and checks the run's quality.
/// A sample's calls depend on no other sample. Throws io::InputError for a run that does not fit the model.
[[nodiscard]] RunResult filterRun(std::shared_ptr<const Model> model, io::Cohort run, FilterOptions options = {},
                                  const numerics::Progress& progress = {});

} // namespace decant::background
