#pragma once

#include <cstdint>

namespace decant::numerics {

/// The chance that a standard normal exceeds `z`.
[[nodiscard]] double normalTail(double z);

/// The z whose normalTail is `tail`, held within the ±37.5 that a double's tail reaches.
[[nodiscard]] double zOfTail(double tail);

/// The two-sided p-value of a squared correlation, by Student's t.
[[nodiscard]] double correlationPValue(double r2, double degrees);

/// The distribution function of Fisher's F.
[[nodiscard]] double fisherCdf(double f, double numeratorDegrees, double denominatorDegrees);

/// The chance of more than `marked` marked items, plus half that of exactly as many, in `drawn` items taken without
/// replacement from `all`, of which `allMarked` are marked.
[[nodiscard]] double hypergeometricMidP(int marked, int drawn, int allMarked, int all);

/// Counts whose variance is mean × (1 + excess). Both are positive.
struct NegativeBinomial {
    double mean = 1;
    double excess = 1;

    /// The z of the chance of `count` or more, for a count of at least 1.
    [[nodiscard]] double z(std::int64_t count) const;

    /// The least count whose z exceeds `limit`.
    [[nodiscard]] std::int64_t leastAbove(double limit) const;
};

struct Interval {
    double lower = 0;
    double upper = 1;
};

/// The exact 95% interval of a proportion (Clopper and Pearson 1934).
[[nodiscard]] Interval exactInterval(int successes, int trials);

} // namespace decant::numerics
