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

/// Most counts are small, and a walk along their probabilities reaches them far sooner than the beta function does.
class TailWalk {
public:
    explicit TailWalk(const NegativeBinomial& counts)
        : m_size(counts.mean / counts.excess), m_odds(counts.excess / (1 + counts.excess)),
          m_chance(std::exp(-m_size * std::log1p(counts.excess))), m_tail(1 - m_chance) {}

    /// Goes up to `last`, or to the first count whose tail is under `least`. False if the probabilities underflow.
    bool walk(std::int64_t last, double least) {
        if (m_chance < std::numeric_limits<double>::min()) {
            return false;
        }
        for (; m_count < last && m_tail >= least; ++m_count) {
            const auto count = static_cast<double>(m_count);
            m_chance *= (m_size + count - 1) * m_odds / count;
            m_tail -= m_chance;
        }
        return true;
    }

    [[nodiscard]] std::int64_t count() const { return m_count; }

    /// The chance of count() or more, to about 1e-14.
    [[nodiscard]] double tail() const { return m_tail; }

private:
    double m_size;
    double m_odds;
    double m_chance; ///< Of one less than the count.
    double m_tail;
    std::int64_t m_count = 1;
};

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
    constexpr int longestWalk = 200;
    constexpr double leastExactTail = 1e-4;
    TailWalk tails(*this);
    const bool walked = count <= longestWalk && tails.walk(count, leastExactTail) &&
                        std::min(tails.tail(), 1 - tails.tail()) >= leastExactTail;
    return zOfTail(walked ? tails.tail() : countTail(*this, count));
}

std::int64_t NegativeBinomial::leastAbove(double limit) const {
    constexpr int longestWalk = 2000;
    constexpr std::int64_t beyondAnyLibrary = std::int64_t(1) << 50;
    const double tail = normalTail(limit);
    if (TailWalk tails(*this); tails.walk(longestWalk, tail) && tails.tail() < tail) {
        return tails.count();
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
