#pragma once

#include "core/numerics/neighbours.h"

namespace decant::numerics {

/// p(i,j) = (p(j|i) + p(i|j)) / 2 for every pair where it is not zero, listed under both points.
/// Each point's list is padded to whole vectors with edges of no weight.
struct JointAffinities {
    std::vector<std::size_t> starts; ///< One for each point, and then the end.
    std::vector<int> neighbours;
    std::vector<float> weights;
};

[[nodiscard]] JointAffinities jointAffinities(const NeighbourGraph& affinities, const Progress& progress = {});

} // namespace decant::numerics
