#pragma once

#include <optional>
#include <span>

namespace decant::numerics {

struct LineFit {
    double slope = 0;
    double intercept = 0;
    double r2 = 0;
    double pValue = 1; ///< Two-sided, that the slope is 0.
};

/// Least squares of y on x. Absent for fewer than three points, or where x does not vary.
[[nodiscard]] std::optional<LineFit> fitLine(std::span<const double> x, std::span<const double> y);

} // namespace decant::numerics
