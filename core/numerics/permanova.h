#pragma once

#include "core/numerics/distance_matrix.h"
#include "core/numerics/progress.h"

#include <cstdint>
#include <optional>
#include <span>

namespace decant::numerics {

struct PermanovaOptions {
    int permutations = 999; ///< The smallest p-value is 1 / (permutations + 1).
    std::uint64_t seed = 0;
    std::vector<int> strata; ///< If given, one for each sample: samples are permuted only within a stratum.
};

struct Permanova {
    double pseudoF = 0;
    double pValue = 1;
};

/// Tests whether the groups, numbered from 0 without gaps, differ in location (Anderson 2001).
/// Absent for a single group, for groups that all have one member, and where all distances are 0.
[[nodiscard]] std::optional<Permanova> permanova(const DistanceMatrix& distances, std::span<const int> groups,
                                                 const PermanovaOptions& options = {}, const Progress& progress = {});

} // namespace decant::numerics
