#pragma once

#include "core/numerics/point_cloud.h"
#include "core/numerics/progress.h"

namespace decant::numerics {

/// The same number of weighted edges out of every point.
struct NeighbourGraph {
    int points = 0;
    int degree = 0;
    std::vector<int> neighbours; ///< Point by point, and rising within a point.
    std::vector<float> weights;  ///< In the same order.

    [[nodiscard]] std::size_t firstEdge(int point) const { return static_cast<std::size_t>(point) * degree; }
};

/// Each point's `count` nearest others, or all of them if there are fewer, weighted by squared distance. Of equally
/// distant points the earlier is taken. Every pair is compared, since in 50 noisy dimensions a tree rules out almost
/// none. Distances come from dot products, so the points should be centred.
[[nodiscard]] NeighbourGraph nearestNeighbours(const PointCloud& points, int count, const Progress& progress = {});

} // namespace decant::numerics
