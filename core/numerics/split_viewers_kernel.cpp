#include "core/numerics/split_viewers.h"

#include "core/numerics/dip.h"
#include "core/numerics/parallel.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/split_viewers_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace decant::numerics::HWY_NAMESPACE {
namespace {

/// Counts the distances from `viewer` into equal bins over the bulk of them, so that a stray point cannot squeeze the
/// rest into one. The first and last of `counts` take those beyond. `plane` and the buffers are padded to whole
/// vectors.
void countDistances(const Plane& plane, int points, int viewer, float* distances, std::int32_t* bins,
                    std::span<int> counts) {
    const Floats ownX = hn::Set(floats, plane[viewer].x), ownY = hn::Set(floats, plane[viewer].y);
    Floats sum = hn::Zero(floats), squares = sum, furthest = sum;
    for (int at = 0; at < points; at += laneCount()) {
        Floats x, y;
        hn::LoadInterleaved2(floats, &plane[at].x, x, y);
        const Floats dx = hn::Sub(x, ownX), dy = hn::Sub(y, ownY);
        const Floats square = hn::IfThenElseZero(hn::FirstN(floats, points - at), hn::MulAdd(dx, dx, hn::Mul(dy, dy)));
        const Floats distance = hn::Sqrt(square);
        hn::Store(distance, floats, distances + at);
        sum = hn::Add(sum, distance);
        squares = hn::Add(squares, square);
        furthest = hn::Max(furthest, distance);
    }
    const auto others = static_cast<float>(points - 1);
    const float mean = sumOf(sum) / others;
    const float reach = 4 * std::sqrt(std::max(0.0F, sumOf(squares) / others - mean * mean));
    const float low = std::max(0.0F, mean - reach);
    const float high = std::min(hn::GetLane(hn::MaxOfLanes(floats, furthest)), mean + reach);
    const auto lastBin = static_cast<float>(counts.size() - 1);
    const Floats scale = hn::Set(floats, (lastBin - 1) / std::max(high - low, 1e-20F));

    constexpr hn::RebindToSigned<FloatTag> integers;
    for (int at = 0; at < points; at += laneCount()) {
        const Floats excess = hn::Sub(hn::Load(floats, distances + at), hn::Set(floats, low));
        const Floats bin = hn::Max(hn::MulAdd(excess, scale, hn::Set(floats, 1.0F)), hn::Zero(floats));
        hn::StoreU(hn::ConvertTo(integers, hn::Min(bin, hn::Set(floats, lastBin))), integers, bins + at);
    }
    std::fill(counts.begin(), counts.end(), 0);
    for (int at = 0; at < points; ++at) {
        ++counts[bins[at]];
    }
    --counts[bins[viewer]];
}

} // namespace
} // namespace decant::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decant::numerics {
namespace {

HWY_EXPORT(countDistances);

/// What a histogram of a viewer's distances says about their dip.
struct Glance {
    int viewer = 0;
    double least = 0; ///< The dip is no less.
    double most = 0;  ///< The dip is almost surely no more.
};

/// One glance for each point, the most split first. It costs a twentieth of sorting the distances.
std::vector<Glance> glances(const Plane& plane, const Progress& progress) {
    constexpr int binCount = 48;
    const int points = static_cast<int>(plane.size());
    Plane padded = plane;
    padded.resize(roundedUp(points));
    std::vector<Glance> all(points);
    inParallel(points, 256, [&](int first, int last) {
        AlignedFloats distances(padded.size());
        std::vector<std::int32_t> bins(padded.size());
        std::array<int, binCount + 2> counts{};
        for (int viewer = first; viewer < last; ++viewer) {
            HWY_DYNAMIC_DISPATCH(countDistances)(padded, points, viewer, distances.data(), bins.data(), counts);
            // Within a bin, the distribution wanders from a straight line by about the root of the bin's count.
            // A bin with much of the whole may hide real modes, and then its count is the only bound.
            const int fullest = std::ranges::max(counts);
            const double hidden = fullest > points / 5 ? fullest : std::sqrt(fullest);
            std::partial_sum(counts.begin(), counts.end(), counts.begin());
            const double least = dipAtEdges(std::span(counts).first(binCount + 1), points - 1);
            all[viewer] = {viewer, least, least + hidden / (points - 1)};
        }
        progress.checkCancelled();
    });
    std::ranges::stable_sort(all, std::greater(), &Glance::least);
    return all;
}

} // namespace

std::vector<double> distancesFrom(const Plane& plane, int viewer) {
    std::vector<double> distances;
    distances.reserve(plane.size());
    for (const Point& point : plane) {
        const double dx = point.x - plane[viewer].x;
        const double dy = point.y - plane[viewer].y;
        distances.push_back(std::sqrt(dx * dx + dy * dy));
    }
    distances.erase(distances.begin() + viewer);
    std::ranges::sort(distances);
    return distances;
}

bool hasSplitViewers(const Plane& plane, double share, const Progress& progress) {
    const int points = static_cast<int>(plane.size());
    if (points < 2) {
        return false;
    }
    const double critical = criticalDip(points - 1);
    int wanted = std::max(1, static_cast<int>(std::ceil(share * points)));
    for (const Glance& glance : glances(plane, progress)) {
        if (glance.most <= critical) {
            continue;
        }
        progress.checkCancelled();
        if ((glance.least > critical || dip(distancesFrom(plane, glance.viewer)) > critical) && --wanted == 0) {
            return true;
        }
    }
    return false;
}

Viewer mostSplitViewer(const Plane& plane, const Progress& progress) {
    constexpr std::size_t shortlist = 16;
    Viewer most;
    if (plane.size() < 2) {
        return most;
    }
    const std::vector<Glance> ranked = glances(plane, progress);
    for (const Glance& glance : std::span(ranked).first(std::min(shortlist, ranked.size()))) {
        const double exact = dip(distancesFrom(plane, glance.viewer));
        most = exact > most.dip ? Viewer{glance.viewer, exact} : most;
    }
    return most;
}

} // namespace decant::numerics
#endif
