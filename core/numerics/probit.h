#pragma once

#include "core/numerics/distributions.h"

#include <optional>
#include <span>

namespace decant::numerics {

/// The trials at one dose.
struct DoseResponse {
    double dose = 0;
    int trials = 0;
    int responses = 0;
};

/// The chance of a response is the normal distribution function of intercept + slope × dose.
struct ProbitFit {
    double intercept = 0;
    double slope = 0;
    double interceptVariance = 0; ///< These three are from the expected information.
    double slopeVariance = 0;
    double covariance = 0;
    double deviance = 0;

    [[nodiscard]] double chanceAt(double dose) const { return normalTail(-intercept - slope * dose); }
    [[nodiscard]] double doseFor(double chance) const { return (-zOfTail(chance) - intercept) / slope; }

    /// The 95% interval of doseFor(chance), by the delta method.
    [[nodiscard]] Interval intervalFor(double chance) const;
};

/// Maximum likelihood by Fisher scoring. Absent where no maximum exists, which is when one dose has all responses at
/// or to one side of it and all failures at or to the other (Albert and Anderson 1984).
[[nodiscard]] std::optional<ProbitFit> fitProbit(std::span<const DoseResponse> series);

} // namespace decant::numerics
