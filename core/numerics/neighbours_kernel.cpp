#include "core/numerics/neighbours.h"

#include "core/numerics/dot_products.h"
#include "core/numerics/parallel.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/neighbours_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace decant::numerics::HWY_NAMESPACE {
namespace {

constexpr hn::RebindToSigned<FloatTag> integers;
constexpr int runLength = 2 * mostLanes;
constexpr float unreachable = std::numeric_limits<float>::infinity();

HWY_INLINE int countUpTo(const float* values, int padded, float bound) {
    const Floats bounds = hn::Set(floats, bound);
    auto count = hn::Zero(integers);
    for (int at = 0; at < padded; at += laneCount()) {
        const auto within = hn::RebindMask(integers, hn::Le(hn::Load(floats, values + at), bounds));
        count = hn::Sub(count, hn::VecFromMask(integers, within));
    }
    return hn::GetLane(hn::SumOfLanes(integers, count));
}

/// A bound that exactly `count` values are within or, if ties forbid that, the least that more are within.
/// It bisects bit patterns, which rise with the floats that they stand for.
float boundOfLeast(const float* values, int padded, int count) {
    std::uint32_t low = 0;
    auto high = std::bit_cast<std::uint32_t>(unreachable);
    while (low < high) {
        const std::uint32_t middle = (low + high) / 2;
        const int within = countUpTo(values, padded, std::bit_cast<float>(middle));
        if (within == count) {
            return std::bit_cast<float>(middle);
        }
        low = within < count ? middle + 1 : low;
        high = within < count ? high : middle;
    }
    return std::bit_cast<float>(high);
}

/// A bound that few more than `count` distances are within: that of the minima of several times as many groups.
float roughBound(const float* distances, int padded, int count, float* minima) {
    const int groups = std::min(padded, roundedUp(4 * count));
    std::copy_n(distances, groups, minima);
    for (int start = groups; start < padded; start += groups) {
        const int length = std::min(groups, padded - start);
        for (int at = 0; at < length; at += laneCount()) {
            hn::Store(hn::Min(hn::Load(floats, minima + at), hn::Load(floats, distances + start + at)), floats,
                      minima + at);
        }
    }
    return boundOfLeast(minima, groups, count);
}

/// One bit for each of a run of values, set if it is within the bound.
HWY_INLINE std::uint32_t bitsWithin(const float* values, Floats bounds) {
    std::uint32_t bits = 0;
    for (int at = 0; at < runLength; at += laneCount()) {
        std::array<std::uint8_t, 8> bytes{};
        hn::StoreMaskBits(floats, hn::Le(hn::Load(floats, values + at), bounds), bytes.data());
        bits |= static_cast<std::uint32_t>(bytes[0] | bytes[1] << 8) << at;
    }
    return bits;
}

/// Writes the edges out of `point`, given its squared distances in whole runs. The two buffers are as long as those.
void keepNearest(const float* distances, int padded, int point, float* nearby, int* candidates, NeighbourGraph& graph) {
    const Floats bounds = hn::Set(floats, roughBound(distances, padded, graph.degree, nearby));
    int found = 0;
    for (int run = 0; run < padded; run += runLength) {
        for (std::uint32_t bits = bitsWithin(distances + run, bounds); bits != 0; bits &= bits - 1) {
            candidates[found] = run + std::countr_zero(bits);
            nearby[found] = std::max(0.0F, distances[candidates[found]]);
            ++found;
        }
    }
    std::fill(nearby + found, nearby + roundedUp(found), unreachable);

    const float bound = boundOfLeast(nearby, roundedUp(found), graph.degree);
    auto tiesWanted =
        graph.degree - std::count_if(nearby, nearby + found, [bound](float value) { return value < bound; });
    std::size_t edge = graph.firstEdge(point);
    for (int at = 0; at < found; ++at) {
        if (nearby[at] < bound || (nearby[at] == bound && tiesWanted-- > 0)) {
            graph.neighbours[edge] = candidates[at];
            graph.weights[edge++] = nearby[at];
        }
    }
}

} // namespace
} // namespace decant::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decant::numerics {
namespace {

HWY_EXPORT(keepNearest);

enum class Operand { Query, Candidate };

/// Adds two coordinates, so that the dot product of a query and a candidate is their squared distance.
PointCloud lifted(const PointCloud& points, Operand operand) {
    const int dimensions = points.dimensions();
    const float scale = operand == Operand::Query ? -2 : 1;
    PointCloud result(points.size(), dimensions + 2);
    for (int point = 0; point < points.size(); ++point) {
        const std::span<const float> from = points[point];
        const float square = std::inner_product(from.begin(), from.end(), from.begin(), 0.0F);
        std::ranges::transform(from, result[point].begin(), [scale](float value) { return scale * value; });
        result[point][dimensions] = operand == Operand::Query ? square : 1;
        result[point][dimensions + 1] = operand == Operand::Query ? 1 : square;
    }
    return result;
}

} // namespace

NeighbourGraph nearestNeighbours(const PointCloud& points, int count, const Progress& progress) {
    constexpr int queriesInTask = 256;
    constexpr int queriesAtOnce = 16;
    NeighbourGraph graph{points.size(), std::max(0, std::min(count, points.size() - 1))};
    if (graph.degree == 0) {
        return graph;
    }
    graph.neighbours.resize(graph.firstEdge(graph.points));
    progress.checkCancelled();
    graph.weights.resize(graph.neighbours.size());
    progress.checkCancelled();

    const PointCloud queries = lifted(points, Operand::Query);
    const DotProducts distances(lifted(points, Operand::Candidate));
    const int stride = distances.stride();
    inParallel(graph.points, queriesInTask, [&](int first, int last) {
        AlignedFloats rows;
        AlignedFloats nearby(stride);
        std::vector<int> candidates(nearby.size());
        for (int point = first; point < last; ++point) {
            if (point % queriesAtOnce == 0) {
                distances.compute(queries, point, std::min(last, point + queriesAtOnce), rows);
            }
            float* const row = &rows[static_cast<std::size_t>(point % queriesAtOnce) * stride];
            row[point] = std::numeric_limits<float>::infinity();
            std::fill(row + graph.points, row + stride, row[point]);
            HWY_DYNAMIC_DISPATCH(keepNearest)(row, stride, point, nearby.data(), candidates.data(), graph);
        }
        progress.advance(static_cast<double>(last - first) / graph.points);
    });
    return graph;
}

} // namespace decant::numerics
#endif
