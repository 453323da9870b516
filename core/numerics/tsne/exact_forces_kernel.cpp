#include "core/numerics/tsne/forces.h"

#include "core/numerics/aligned_floats.h"
#include "core/numerics/parallel.h"

#include <algorithm>
#include <array>
#include <cmath>

#ifndef DECANT_EXACT_FORCES_TYPES
#define DECANT_EXACT_FORCES_TYPES
namespace decant::numerics {
namespace {

constexpr int stripRows = 4;

/// The upper triangle of p(i,j), laid out in the order in which it is read. A strip of rows runs from the start of its
/// diagonal block, which is stored whole, to the right edge, in tiles of stripRows by mostLanes.
struct Triangle {
    int side = 0;
    std::vector<std::size_t> stripStarts;
    AlignedFloats values;

    static int firstColumn(int row) { return row - row % mostLanes; }

    float& at(int row, int column) {
        return values[stripStarts[row / stripRows] + (firstColumn(column) - firstColumn(row)) * stripRows +
                      row % stripRows * mostLanes + column % mostLanes];
    }
};

/// Rows that one task sums, and what they add to every point's gradient.
struct RowBand {
    int first = 0;
    int last = 0;
    AlignedFloats x, y;
    double similarities = 0;
};

} // namespace
} // namespace decant::numerics
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/tsne/exact_forces_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace decant::numerics::HWY_NAMESPACE {
namespace {

/// One point against a vector of others. What it gains in `x` and `y` is also added to `sharedX` and `sharedY`.
HWY_INLINE void interact(Floats dx, Floats dy, const float* affinity, Floats repulsion, Floats& x, Floats& y,
                         Floats& sharedX, Floats& sharedY, Floats& similarities) {
    const Floats q = similarity(dx, dy);
    const Floats force = hn::Mul(hn::NegMulAdd(repulsion, q, hn::Load(floats, affinity)), q);
    similarities = hn::Add(similarities, q);
    x = hn::MulAdd(force, dx, x);
    y = hn::MulAdd(force, dy, y);
    sharedX = hn::NegMulAdd(force, dx, sharedX);
    sharedY = hn::NegMulAdd(force, dy, sharedY);
}

HWY_INLINE void sumStrip(const Triangle& affinities, const float* xs, const float* ys, int row, Floats repulsion,
                         RowBand& band) {
    const int first = Triangle::firstColumn(row);
    const int side = affinities.side;
    const float* const strip = &affinities.values[affinities.stripStarts[row / stripRows]];
    float* HWY_RESTRICT const sumsX = band.x.data();
    float* HWY_RESTRICT const sumsY = band.y.data();
    const Floats ax = hn::Set(floats, xs[row]), ay = hn::Set(floats, ys[row]);
    const Floats bx = hn::Set(floats, xs[row + 1]), by = hn::Set(floats, ys[row + 1]);
    const Floats cx = hn::Set(floats, xs[row + 2]), cy = hn::Set(floats, ys[row + 2]);
    const Floats dx = hn::Set(floats, xs[row + 3]), dy = hn::Set(floats, ys[row + 3]);
    Floats qs = hn::Zero(floats), x0 = qs, y0 = qs, x1 = qs, y1 = qs, x2 = qs, y2 = qs, x3 = qs, y3 = qs;
    for (int column = first; column < side; column += laneCount()) {
        const std::size_t offset = column - first;
        const float* const p = strip + (offset - offset % mostLanes) * stripRows + offset % mostLanes;
        const Floats x = hn::Load(floats, xs + column), y = hn::Load(floats, ys + column);
        Floats sumX = hn::Load(floats, sumsX + column), sumY = hn::Load(floats, sumsY + column);
        interact(hn::Sub(ax, x), hn::Sub(ay, y), p, repulsion, x0, y0, sumX, sumY, qs);
        interact(hn::Sub(bx, x), hn::Sub(by, y), p + mostLanes, repulsion, x1, y1, sumX, sumY, qs);
        interact(hn::Sub(cx, x), hn::Sub(cy, y), p + 2 * mostLanes, repulsion, x2, y2, sumX, sumY, qs);
        interact(hn::Sub(dx, x), hn::Sub(dy, y), p + 3 * mostLanes, repulsion, x3, y3, sumX, sumY, qs);
        if (offset >= mostLanes) {
            hn::Store(sumX, floats, sumsX + column);
            hn::Store(sumY, floats, sumsY + column);
        } else if (offset + laneCount() == mostLanes) {
            // Pairs in the diagonal block are met from both ends, and all others from one.
            qs = hn::Mul(qs, hn::Set(floats, 0.5F));
        }
    }
    const std::array<Point, stripRows> own{
        {{sumOf(x0), sumOf(y0)}, {sumOf(x1), sumOf(y1)}, {sumOf(x2), sumOf(y2)}, {sumOf(x3), sumOf(y3)}}};
    for (int at = 0; at < stripRows; ++at) {
        sumsX[row + at] += own[at].x;
        sumsY[row + at] += own[at].y;
    }
    band.similarities += 2 * sumOf(qs) - stripRows;
}

void sumBand(const Triangle& affinities, const float* xs, const float* ys, float repulsion, RowBand& band) {
    band.x.assign(affinities.side, 0);
    band.y.assign(affinities.side, 0);
    band.similarities = 0;
    for (int row = band.first; row < band.last; row += stripRows) {
        sumStrip(affinities, xs, ys, row, hn::Set(floats, repulsion), band);
    }
}

} // namespace
} // namespace decant::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decant::numerics {
namespace {

HWY_EXPORT(sumBand);

Triangle triangleOf(const NeighbourGraph& graph) {
    Triangle triangle{roundedUp(graph.points)};
    std::size_t size = 0;
    for (int row = 0; row < triangle.side; row += stripRows) {
        triangle.stripStarts.push_back(size);
        size += (triangle.side - Triangle::firstColumn(row)) * stripRows;
    }
    triangle.values.resize(size);
    for (int point = 0; point < graph.points; ++point) {
        for (std::size_t edge = graph.firstEdge(point); edge < graph.firstEdge(point + 1); ++edge) {
            const auto [row, column] = std::minmax(point, graph.neighbours[edge]);
            triangle.at(row, column) += graph.weights[edge] / 2;
            if (Triangle::firstColumn(row) == Triangle::firstColumn(column)) {
                triangle.at(column, row) = triangle.at(row, column);
            }
        }
    }
    return triangle;
}

class ExactForces : public Forces {
public:
    explicit ExactForces(const NeighbourGraph& affinities)
        : m_affinities(triangleOf(affinities)), m_x(m_affinities.side), m_y(m_affinities.side) {
        // Padding lies too far from the points, and from other padding, to be felt.
        for (int padding = affinities.points; padding < m_affinities.side; ++padding) {
            m_x[padding] = 1e5F * static_cast<float>(padding - affinities.points + 1);
        }
        // Bands of equal area, whose number depends on the points alone, so that sums are the same on any machine.
        const int count = affinities.points < 400 ? 1 : 4;
        const auto edge = [&](int band) {
            const double share = 1 - std::sqrt(1 - static_cast<double>(band) / count);
            return roundedUp(static_cast<int>(share * affinities.points), stripRows);
        };
        for (int band = 0; band < count; ++band) {
            m_bands.push_back({edge(band), edge(band + 1)});
        }
    }

    double evaluate(const Plane& plane, float repulsion, Plane& gradient) override {
        for (std::size_t point = 0; point < plane.size(); ++point) {
            m_x[point] = plane[point].x;
            m_y[point] = plane[point].y;
        }
        inParallel(static_cast<int>(m_bands.size()), [&](int band) {
            HWY_DYNAMIC_DISPATCH(sumBand)(m_affinities, m_x.data(), m_y.data(), repulsion, m_bands[band]);
        });
        std::ranges::fill(gradient, Point{});
        double similarities = 0;
        for (const RowBand& band : m_bands) {
            for (std::size_t point = band.first; point < plane.size(); ++point) {
                gradient[point].x += band.x[point];
                gradient[point].y += band.y[point];
            }
            similarities += band.similarities;
        }
        return similarities;
    }

private:
    Triangle m_affinities;
    AlignedFloats m_x, m_y;
    std::vector<RowBand> m_bands;
};

} // namespace

std::unique_ptr<Forces> exactForces(const NeighbourGraph& affinities) {
    return std::make_unique<ExactForces>(affinities);
}

} // namespace decant::numerics
#endif
