#pragma once

#include "core/numerics/distance_matrix.h"

namespace decant::numerics {

struct Abundance {
    int feature = 0; ///< Counted from 0, and given once in a profile.
    double amount = 0;
};

/// The features that one sample holds.
using SparseProfile = std::vector<Abundance>;

/// The Bray-Curtis dissimilarity of each pair. Two empty profiles are at distance 0.
[[nodiscard]] DistanceMatrix brayCurtis(const std::vector<SparseProfile>& profiles);

} // namespace decant::numerics
