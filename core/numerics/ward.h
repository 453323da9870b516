#pragma once

#include "core/numerics/components.h"

namespace decant::numerics {

/// Two clusters, each named by one of its points, become one.
struct Merge {
    Link points;
    double height = 0; ///< The root of twice the rise in the sum of squares, as in SciPy.
};

/// Ward's hierarchical clustering (Ward 1963), in rising order of height. Quadratic in time and linear in memory.
[[nodiscard]] std::vector<Merge> wardMerges(const Plane& plane);

/// Labels the points when `clusters` are left, or each by itself if there are fewer points. Needs a point or more.
[[nodiscard]] std::vector<int> cutMerges(std::span<const Merge> merges, int clusters);

/// The index of Davies and Bouldin 1979, which is low for tight clusters far apart. Labels run from 0 without gaps.
/// Infinite for fewer than two clusters, or where two share a centre.
[[nodiscard]] double daviesBouldin(const Plane& plane, std::span<const int> labels);

} // namespace decant::numerics
