#pragma once

#include "core/numerics/distance_matrix.h"

#include <span>

namespace decant::numerics {

/// The vectors of one Householder step. All are as long as the matrix is wide.
struct HouseholderStep {
    const double* v; ///< The step before this one left A - v wᵀ - w vᵀ to be applied.
    const double* w;
    const double* u; ///< This step's reflector.
    double* product; ///< Receives these rows' and their mirrored columns' part of A u.
};

/// Applies the pending update to rows `first` to `last` - 1 and multiplies them, in one pass over memory.
void updateAndMultiply(SymmetricMatrix& matrix, int first, int last, const HouseholderStep& step);

/// How many groupings withinGroupSquares takes at once.
inline constexpr int groupingsAtOnce = 32;

/// For each grouping, the sum over pairs within a group of their squared distance times the group's weight.
/// `labels[i * groupingsAtOnce + g]` is the group of sample i in grouping g, and an index into `weights`.
void withinGroupSquares(const DistanceMatrix& distances, std::span<const double> labels,
                        std::span<const double> weights, std::span<double, groupingsAtOnce> sums);

} // namespace decant::numerics
