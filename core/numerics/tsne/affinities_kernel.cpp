#include "core/numerics/tsne/affinities.h"

#include "core/numerics/parallel.h"

#include <algorithm>
#include <cmath>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/tsne/affinities_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/lanes-inl.h"
#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace decant::numerics::HWY_NAMESPACE {
namespace {

struct Gaussian {
    float total;
    float entropy;
    float steepness; ///< How fast the entropy falls with the logarithm of the precision.
};

/// Sets `weights` to exp(-precision × excess).
Gaussian weigh(const float* excess, int count, float precision, float* weights) {
    const Floats deepest = hn::Set(floats, 30.0F); // Keeps later products clear of slow subnormal numbers.
    Floats total = hn::Zero(floats), first = total, second = total;
    for (int at = 0; at < count; at += laneCount()) {
        const Floats depth = hn::Min(hn::Mul(hn::Load(floats, excess + at), hn::Set(floats, precision)), deepest);
        const Floats weight = hn::IfThenElseZero(hn::FirstN(floats, count - at), hn::Exp(floats, hn::Neg(depth)));
        hn::Store(weight, floats, weights + at);
        total = hn::Add(total, weight);
        first = hn::MulAdd(weight, depth, first);
        second = hn::MulAdd(hn::Mul(weight, depth), depth, second);
    }
    const float sum = sumOf(total);
    const float mean = sumOf(first) / sum;
    return {sum, std::log(sum) + mean, sumOf(second) / sum - mean * mean};
}

/// Newton's method on the logarithm of the precision, bisecting when a step leaves the bracket. Returns the total.
float fitGaussian(const float* excess, int count, float entropy, float* weights) {
    float low = -20, high = 20, logPrecision = 1;
    Gaussian gaussian{};
    for (int round = 0; round < 40; ++round) {
        gaussian = weigh(excess, count, std::exp(logPrecision), weights);
        const float surplus = gaussian.entropy - entropy;
        if (std::abs(surplus) < 1e-4F) {
            break;
        }
        (surplus > 0 ? low : high) = logPrecision;
        logPrecision += std::clamp(surplus / std::max(gaussian.steepness, 1e-6F), -2.0F, 2.0F);
        if (logPrecision <= low || logPrecision >= high) {
            logPrecision = (low + high) / 2;
        }
    }
    return gaussian.total;
}

void calibrate(NeighbourGraph& graph, int first, int last, float entropy) {
    const int count = graph.degree;
    AlignedFloats excess(roundedUp(count));
    AlignedFloats weights(excess.size());
    for (int point = first; point < last; ++point) {
        float* const row = &graph.weights[graph.firstEdge(point)];
        float least = row[0], greatest = row[0];
        for (int at = 0; at < count; ++at) {
            least = std::min(least, row[at]);
            greatest = std::max(greatest, row[at]);
        }
        const float scale = 2 / std::max(greatest - least, std::numeric_limits<float>::min());
        for (int at = 0; at < count; ++at) {
            excess[at] = (row[at] - least) * scale;
        }
        const float total = fitGaussian(excess.data(), count, entropy, weights.data());
        for (int at = 0; at < count; ++at) {
            row[at] = weights[at] / total;
        }
    }
}

} // namespace
} // namespace decant::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decant::numerics {

HWY_EXPORT(calibrate);

NeighbourGraph affinities(NeighbourGraph distances, double perplexity, const Progress& progress) {
    inParallel(distances.degree > 0 ? distances.points : 0, 256, [&](int first, int last) {
        HWY_DYNAMIC_DISPATCH(calibrate)(distances, first, last, static_cast<float>(std::log(perplexity)));
        progress.advance(static_cast<double>(last - first) / distances.points);
    });
    return distances;
}

} // namespace decant::numerics
#endif
