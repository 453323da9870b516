#pragma once

#include <optional>
#include <span>

namespace decant::numerics {

/// The p-value of the K² test of normality (D'Agostino and Pearson 1973). Absent for fewer than eight values, or
/// where they do not vary.
[[nodiscard]] std::optional<double> normalityPValue(std::span<const double> values);

} // namespace decant::numerics
