#pragma once

#include <span>
#include <vector>

namespace decant::numerics {

/// Needs one value or more.
[[nodiscard]] double mean(std::span<const double> values);

/// Needs one value or more.
[[nodiscard]] double median(std::vector<double> values);

/// The sum of squared deviations from the mean.
[[nodiscard]] double sumOfSquares(std::span<const double> values);

/// With n - 1 degrees of freedom. Needs two values or more.
[[nodiscard]] double standardDeviation(std::span<const double> values);

} // namespace decant::numerics
