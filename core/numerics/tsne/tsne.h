#pragma once

#include "core/numerics/point_cloud.h"
#include "core/numerics/progress.h"

#include <cstdint>

namespace decant::numerics {

struct TsneOptions {
    double perplexity = 30; ///< Lowered to a third of the other points where there are too few.
    std::uint64_t seed = 0;
};

/// Lays points out in the plane by t-SNE, with the same result on any number of threads.
/// `scores` are principal component scores, since the layout starts from their first two coordinates.
/// Points that all coincide stay together at the origin.
[[nodiscard]] Plane tsne(const PointCloud& scores, const TsneOptions& options = {}, const Progress& progress = {});

} // namespace decant::numerics
