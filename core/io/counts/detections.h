#pragma once

#include "core/io/counts/count_batch.h"

namespace decant::io {

/// Gives the cohort its taxa, and each of its libraries the detections of the sample beside it in `samples`, which
/// is null for a library with no counts.
void addDetections(Cohort& cohort, const CountBatch& batch, const std::vector<const SampleCounts*>& samples,
                   const numerics::Progress& progress);

} // namespace decant::io
