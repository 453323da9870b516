#pragma once

#include "core/background/filtering/run_result.h"
#include "core/numerics/progress.h"

namespace decant::background {

/// A library's detections as findings that are not yet scored, in the order of their taxa. `model` may be null.
[[nodiscard]] std::vector<Finding> unscoredFindings(const io::Library& library, const io::Cohort& run,
                                                    const AppliedModel* model);

/// Gives every sample, which has its model and its own QC reasons, its findings with their calls. It notes where the
/// background that a library holds contradicts its concentration.
void scoreSamples(RunResult& result, const numerics::Progress& progress);

} // namespace decant::background
