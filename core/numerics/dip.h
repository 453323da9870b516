#pragma once

#include <span>

namespace decant::numerics {

/// Hartigan's dip (Hartigan and Hartigan 1985): how far the distribution of some values is from the nearest one with a
/// single mode, and at least 1 / (2n). The values must be in rising order. No values have a dip of 0.
[[nodiscard]] double dip(std::span<const double> sorted);

/// A lower bound on the dip of `total` values, given how many of them lie below each of some evenly spaced edges.
[[nodiscard]] double dipAtEdges(std::span<const int> below, int total);

/// The dip that one sample of `count` uniform values in 1,001 exceeds, which is the expected rank of the greatest of
/// 1,000 such samples. Under 4 values no dip exceeds it.
[[nodiscard]] double criticalDip(int count);

} // namespace decant::numerics
