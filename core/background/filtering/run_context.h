#pragma once

#include "core/background/filtering/run_result.h"

namespace decant::background {

/// The libraries that were sequenced together, as indices into the cohort. Without a run column there is one such
/// batch. A library that names no run belongs to every batch, since it could have been in any.
[[nodiscard]] std::vector<std::vector<int>> batchesOf(const io::Cohort& run);

/// Raises the flags that compare a sample with the rest of its batch: cross-talk, in the negative control, run-wide.
void flagAgainstBatch(RunResult& result, const std::vector<int>& batch);

/// The samples in the order in which to look at them: the invalid, then by their gravest finding, then the controls.
[[nodiscard]] std::vector<int> samplesByUrgency(const RunResult& result);

/// Gives each finding its section, and puts each sample's findings in reading order.
void orderFindings(RunResult& result);

} // namespace decant::background
