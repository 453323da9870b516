#pragma once

#include "core/background/filtering/run_result.h"

namespace decant::background {

/// What a library lacks for being trained on or scored.
[[nodiscard]] std::vector<Concern> gapsIn(const io::Library& library, Covariate covariate);

/// Gives each sample, which has its model, the reasons that do not need its scores.
void admitSamples(RunResult& result);

/// Adds what a batch's controls, and the test for drift, mean for each of its samples. Findings have their sections.
void judgeControls(RunResult& result, const std::vector<int>& batch);

} // namespace decant::background
