#pragma once

#include <optional>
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

struct LineFit {
    double slope = 0;
    double intercept = 0;
    double r2 = 0;
    double pValue = 1; ///< Two-sided, that the slope is 0.
};

/// Least squares of y on x. Absent for fewer than three points, or where x does not vary.
[[nodiscard]] std::optional<LineFit> fitLine(std::span<const double> x, std::span<const double> y);

} // namespace decant::numerics
