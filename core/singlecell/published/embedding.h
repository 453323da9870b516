#pragma once

#include "core/numerics/point_cloud.h"
#include "core/numerics/progress.h"
#include "core/singlecell/published/options.h"

namespace decant::singlecell::published {

/// The first 50 principal components of k-mer frequencies.
[[nodiscard]] numerics::PointCloud reduce(const numerics::PointCloud& frequencies,
                                          const numerics::Progress& progress = {});

/// The t-SNE plane of what reduce() gave, at the options' perplexity and seed.
[[nodiscard]] numerics::Plane embed(const numerics::PointCloud& scores, const Options& options,
                                    const numerics::Progress& progress = {});

} // namespace decant::singlecell::published
