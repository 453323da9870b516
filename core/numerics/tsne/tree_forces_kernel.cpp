#include "core/numerics/tsne/forces.h"

#include "core/numerics/parallel.h"
#include "core/numerics/tsne/joint_affinities.h"
#include "core/numerics/tsne/plane_tree.h"

#include <algorithm>
#include <array>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/tsne/tree_forces_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace decant::numerics::HWY_NAMESPACE {
namespace {

/// Sets the gradient of the points from `first` to before `last` to their attraction.
void attract(const JointAffinities& affinities, const Plane& plane, int first, int last, Plane& gradient) {
    // Copying neighbours side by side is faster than the gather instructions of most processors.
    constexpr std::size_t batch = 256;
    HWY_ALIGN std::array<Point, batch> others;
    const Point* const places = plane.data();
    for (int point = first; point < last; ++point) {
        const Floats ownX = hn::Set(floats, places[point].x), ownY = hn::Set(floats, places[point].y);
        Floats sumX = hn::Zero(floats), sumY = sumX;
        for (std::size_t start = affinities.starts[point]; start < affinities.starts[point + 1]; start += batch) {
            const std::size_t count = std::min(batch, affinities.starts[point + 1] - start);
            const int* const neighbours = &affinities.neighbours[start];
            const float* const weights = &affinities.weights[start];
            for (std::size_t at = 0; at < count; at += 4) {
                others[at] = places[neighbours[at]];
                others[at + 1] = places[neighbours[at + 1]];
                others[at + 2] = places[neighbours[at + 2]];
                others[at + 3] = places[neighbours[at + 3]];
            }
            for (std::size_t at = 0; at < count; at += laneCount()) {
                Floats x, y;
                hn::LoadInterleaved2(floats, &others[at].x, x, y);
                const Floats dx = hn::Sub(ownX, x), dy = hn::Sub(ownY, y);
                const Floats force = hn::Mul(hn::LoadU(floats, weights + at), similarity(dx, dy));
                sumX = hn::MulAdd(force, dx, sumX);
                sumY = hn::MulAdd(force, dy, sumY);
            }
        }
        gradient[point] = {sumOf(sumX), sumOf(sumY)};
    }
}

/// Takes the repulsion by `masses` off the gradient of a block's points, and returns the sum of their similarities.
double repel(std::span<const PlaneTree::Member> block, const std::vector<Mass>& masses, float repulsion,
             Plane& gradient) {
    HWY_ALIGN std::array<float, PlaneTree::blockSize> xs{}, ys{}, qs{};
    for (std::size_t at = 0; at < block.size(); ++at) {
        xs[at] = block[at].place.x;
        ys[at] = block[at].place.y;
    }
    for (std::size_t at = 0; at < block.size(); at += laneCount()) {
        const Floats x = hn::Load(floats, &xs[at]), y = hn::Load(floats, &ys[at]);
        Floats sumX = hn::Zero(floats), sumY = sumX, sumQ = sumX;
        for (const Mass& mass : masses) {
            const Floats dx = hn::Sub(x, hn::Set(floats, mass.centre.x));
            const Floats dy = hn::Sub(y, hn::Set(floats, mass.centre.y));
            const Floats q = similarity(dx, dy);
            const Floats weighted = hn::Mul(q, hn::Set(floats, mass.points));
            const Floats force = hn::Mul(weighted, q);
            sumQ = hn::Add(sumQ, weighted);
            sumX = hn::MulAdd(force, dx, sumX);
            sumY = hn::MulAdd(force, dy, sumY);
        }
        hn::Store(sumX, floats, &xs[at]);
        hn::Store(sumY, floats, &ys[at]);
        hn::Store(sumQ, floats, &qs[at]);
    }
    double similarities = 0;
    for (std::size_t at = 0; at < block.size(); ++at) {
        gradient[block[at].point].x -= repulsion * xs[at];
        gradient[block[at].point].y -= repulsion * ys[at];
        similarities += qs[at] - 1; // Less the point itself.
    }
    return similarities;
}

} // namespace
} // namespace decant::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decant::numerics {
namespace {

HWY_EXPORT(attract);
HWY_EXPORT(repel);

class TreeForces : public Forces {
public:
    explicit TreeForces(JointAffinities affinities) : m_affinities(std::move(affinities)) {}

    double evaluate(const Plane& plane, float repulsion, Plane& gradient) override {
        inParallel(2, [&](int job) { job == 0 ? m_tree.update(plane) : attractAll(plane, gradient); });
        std::vector<double> similarities(m_tree.blocks());
        inParallel(m_tree.blocks(), 8, [&](int first, int last) {
            std::vector<Mass> masses;
            for (int block = first; block < last; ++block) {
                m_tree.massesAround(block, masses);
                similarities[block] = HWY_DYNAMIC_DISPATCH(repel)(m_tree.block(block), masses, repulsion, gradient);
            }
        });
        return std::accumulate(similarities.begin(), similarities.end(), 0.0);
    }

private:
    void attractAll(const Plane& plane, Plane& gradient) const {
        inParallel(static_cast<int>(plane.size()), 256, [&](int first, int last) {
            HWY_DYNAMIC_DISPATCH(attract)(m_affinities, plane, first, last, gradient);
        });
    }

    JointAffinities m_affinities;
    PlaneTree m_tree;
};

} // namespace

std::unique_ptr<Forces> treeForces(const NeighbourGraph& affinities, const Progress& progress) {
    return std::make_unique<TreeForces>(jointAffinities(affinities, progress));
}

} // namespace decant::numerics
#endif
