#pragma once

#include "core/background/filtering/run_result.h"

namespace decant::background {

/// The libraries that were sequenced together, as indices into the cohort. Without a run column there is one such
/// batch. A library that names no run belongs to every batch, since it could have been in any.
[[nodiscard]] std::vector<std::vector<int>> batchesOf(const io::Cohort& run);

/// Raises the flags that compare a sample with the rest of its batch: cross-talk, in the negative control, run-wide.
void flagAgainstBatch(RunResult& result, const std::vector<int>& batch);

[[nodiscard]] std::vector<int> scoredPatientsIn(const RunResult& result, std::vector<int> batch);

/// Whether two libraries are known to come from one patient, so that neither is evidence against the other.
[[nodiscard]] bool ofOnePatient(const io::Library& a, const io::Library& b);

/// The samples in the order in which to look at them: the invalid, then by their gravest finding, then the controls.
[[nodiscard]] std::vector<int> samplesByUrgency(const RunResult& result);

/// Takes each sample's findings from the order of their taxa into reading order: the detected, the indeterminate,
/// then the folded.
void orderFindings(RunResult& result);

} // namespace decant::background
