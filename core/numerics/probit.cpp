#include "core/numerics/probit.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace decant::numerics {
namespace {

bool responsesAndFailuresOverlap(std::span<const DoseResponse> series) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    Interval responses{infinity, -infinity};
    Interval failures = responses;
    const auto widen = [](Interval& range, double dose) {
        range = {std::min(range.lower, dose), std::max(range.upper, dose)};
    };
    for (const DoseResponse& level : series) {
        if (level.responses > 0) {
            widen(responses, level.dose);
        }
        if (level.responses < level.trials) {
            widen(failures, level.dose);
        }
    }
    return responses.lower < failures.upper && failures.lower < responses.upper;
}

/// A line's deviance and covariances, and the step from it towards the maximum.
struct ScoredProbit {
    ProbitFit fit;
    double interceptStep = 0;
    double slopeStep = 0;
};

ScoredProbit scoreProbit(std::span<const DoseResponse> series, double intercept, double slope) {
    constexpr double farthestZ = 30; // Both tails stay above zero.
    const auto excess = [](double seen, double expected) { return seen > 0 ? seen * std::log(seen / expected) : 0; };
    double weight = 0;
    double weightByDose = 0;
    double weightBySquare = 0;
    double score = 0;
    double scoreByDose = 0;
    double deviance = 0;
    for (const auto& [dose, trials, responses] : series) {
        const double z = std::clamp(intercept + slope * dose, -farthestZ, farthestZ);
        const double hit = normalTail(-z);
        const double miss = normalTail(z);
        const double density = std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
        const double ownWeight = trials * (density / hit) * (density / miss);
        const double ownScore = responses * density / hit - (trials - responses) * density / miss;
        weight += ownWeight;
        weightByDose += ownWeight * dose;
        weightBySquare += ownWeight * dose * dose;
        score += ownScore;
        scoreByDose += ownScore * dose;
        deviance += 2 * (excess(responses, trials * hit) + excess(trials - responses, trials * miss));
    }
    const double determinant = weight * weightBySquare - weightByDose * weightByDose;
    const ProbitFit fit{
        intercept, slope, weightBySquare / determinant, weight / determinant, -weightByDose / determinant, deviance};
    return {fit, fit.interceptVariance * score + fit.covariance * scoreByDose,
            fit.covariance * score + fit.slopeVariance * scoreByDose};
}

} // namespace

Interval ProbitFit::intervalFor(double chance) const {
    const double dose = doseFor(chance);
    const double variance = interceptVariance + 2 * dose * covariance + dose * dose * slopeVariance;
    const double margin = zOfTail(0.025) * std::sqrt(variance) / std::abs(slope);
    return {dose - margin, dose + margin};
}

std::optional<ProbitFit> fitProbit(std::span<const DoseResponse> series) {
    constexpr int mostSteps = 500;
    constexpr double tolerance = 1e-9;
    if (!responsesAndFailuresOverlap(series)) {
        return std::nullopt;
    }
    ScoredProbit best = scoreProbit(series, 0, 0);
    double stride = 1;
    for (int step = 0; step < mostSteps; ++step) {
        const double interceptStep = stride * best.interceptStep;
        const double slopeStep = stride * best.slopeStep;
        if (std::abs(interceptStep) + std::abs(slopeStep) < tolerance) {
            return best.fit;
        }
        const ScoredProbit next = scoreProbit(series, best.fit.intercept + interceptStep, best.fit.slope + slopeStep);
        if (next.fit.deviance < best.fit.deviance) {
            best = next;
            stride = 1;
        } else {
            stride /= 2;
        }
    }
    return std::nullopt;
}

} // namespace decant::numerics
