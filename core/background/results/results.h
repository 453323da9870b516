#pragma once

#include "core/background/filtering/run_result.h"
#include "core/numerics/progress.h"

namespace decant::background {

/// Gives every finding its result, explanation and section, and every sample its result. A sample with no finding and
/// no evidence that it worked becomes invalid. Findings have their calls, and are in the order of their taxa.
void decideResults(RunResult& result, const std::vector<std::vector<int>>& batches, const numerics::Progress& progress);

/// The result of a sample's strongest finding.
[[nodiscard]] TestResult strongestResultOf(const SampleResult& sample);

} // namespace decant::background
