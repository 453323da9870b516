#pragma once

#include "core/background/filtering/run_result.h"

namespace decant::background {

/// What a library lacks for being trained on or scored.
[[nodiscard]] std::vector<Concern> gapsIn(const io::Library& library, Covariate covariate);

/// The status that a library has on its own, before it is scored.
[[nodiscard]] SampleResult admit(const io::Library& library, const RunResult& result);

/// Adds what a batch's controls, and the test for drift, mean for each of its samples. Findings have their sections.
void judgeControls(RunResult& result, const std::vector<int>& batch);

} // namespace decant::background
