#pragma once

#include "core/numerics/plane.h"

#include <span>

namespace decant::numerics {

struct Link {
    int from = 0;
    int to = 0;
};

/// A label for each of `count` points, the same for points that links join, from 0 in order of first appearance.
[[nodiscard]] std::vector<int> connectedComponents(int count, std::span<const Link> links);

/// Links the pairs of points that are each among the other's `count` nearest, and points that coincide.
[[nodiscard]] std::vector<Link> mutualNeighbours(const Plane& plane, int count);

/// For each of `queries`, the nearest of `landmarks`, which must not be empty.
[[nodiscard]] std::vector<int> nearestLandmarks(const Plane& landmarks, const Plane& queries);

} // namespace decant::numerics
