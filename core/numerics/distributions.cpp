#include "core/numerics/distributions.h"

#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/erf.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace decant::numerics {
namespace {

/// Without promotion to long double, which is slow and differs between compilers.
using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

double incompleteBeta(double a, double b, double x) {
    return boost::math::ibeta(a, b, x, InDoubles());
}

double logChoose(int all, int chosen) {
    const auto logFactorial = [](int n) { return boost::math::lgamma(n + 1.0, InDoubles()); };
    return logFactorial(all) - logFactorial(chosen) - logFactorial(all - chosen);
}

double countTail(const NegativeBinomial& counts, std::int64_t count) {
    return incompleteBeta(static_cast<double>(count), counts.mean / counts.excess, counts.excess / (1 + counts.excess));
}

} // namespace

double normalTail(double z) {
    return std::erfc(z / std::numbers::sqrt2) / 2;
}

double zOfTail(double tail) {
    using Limits = std::numeric_limits<double>;
    return std::numbers::sqrt2 *
           boost::math::erfc_inv(2 * std::clamp(tail, Limits::min(), 1 - Limits::epsilon()), InDoubles());
}

double correlationPValue(double r2, double degrees) {
    return incompleteBeta(degrees / 2, 0.5, 1 - r2);
}

double fisherCdf(double f, double numeratorDegrees, double denominatorDegrees) {
    const double scaled = numeratorDegrees * f;
    return incompleteBeta(numeratorDegrees / 2, denominatorDegrees / 2, scaled / (scaled + denominatorDegrees));
}

double hypergeometricMidP(int marked, int drawn, int allMarked, int all) {
    double sum = 0;
    for (int k = marked; k <= std::min(drawn, allMarked); ++k) {
        const double chance =
            std::exp(logChoose(allMarked, k) + logChoose(all - allMarked, drawn - k) - logChoose(all, drawn));
        sum += k == marked ? chance / 2 : chance;
    }
    return sum;
}

double NegativeBinomial::z(std::int64_t count) const {
    return zOfTail(countTail(*this, count));
}

std::int64_t NegativeBinomial::leastAbove(double limit) const {
    constexpr std::int64_t beyondAnyLibrary = std::int64_t(1) << 50;
    const double tail = normalTail(limit);
    // Most limits are a few counts, which a walk along the probabilities reaches far sooner than a search.
    constexpr int longestWalk = 2000;
    const double size = mean / excess;
    double chance = std::pow(1 + excess, -size);
    const double odds = excess / (1 + excess);
    double left = 1;
    for (int count = 1; count <= longestWalk && chance > 0; ++count) {
        left -= chance;
        if (left < tail) {
            return count;
        }
        chance *= (size + count - 1) * odds / count;
    }
    std::int64_t within = 0;
    std::int64_t above = longestWalk + static_cast<std::int64_t>(std::min(mean + excess, double(beyondAnyLibrary)));
    while (above < beyondAnyLibrary && countTail(*this, above) >= tail) {
        within = above;
        above *= 2;
    }
    while (above - within > 1) {
        const std::int64_t middle = within + (above - within) / 2;
        (countTail(*this, middle) < tail ? above : within) = middle;
    }
    return above;
}

Interval exactInterval(int successes, int trials) {
    const auto quantile = [](double a, double b, double p) { return boost::math::ibeta_inv(a, b, p, InDoubles()); };
    const int failures = trials - successes;
    return {successes == 0 ? 0 : quantile(successes, failures + 1, 0.025),
            failures == 0 ? 1 : quantile(successes + 1, failures, 0.975)};
}

} // namespace decant::numerics
