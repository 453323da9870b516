#include "core/numerics/dot_products.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/dot_products_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace decant::numerics::HWY_NAMESPACE {
namespace {

int panelWidth() {
    return 2 * laneCount();
}

HWY_INLINE void addProducts(float factor, Floats left, Floats right, Floats& leftSum, Floats& rightSum) {
    const Floats factors = hn::Set(floats, factor);
    leftSum = hn::MulAdd(factors, left, leftSum);
    rightSum = hn::MulAdd(factors, right, rightSum);
}

HWY_INLINE void storePair(Floats left, Floats right, float* to) {
    hn::Store(left, floats, to);
    hn::Store(right, floats, to + laneCount());
}

/// Four points by one panel: eight independent sums, which keep the multipliers busy.
HWY_INLINE void multiplyTile(const PointCloud& points, int first, const float* panel, float* rows, int stride) {
    const int last = points.size() - 1;
    const float* const a = points[first].data();
    const float* const b = points[std::min(first + 1, last)].data();
    const float* const c = points[std::min(first + 2, last)].data();
    const float* const d = points[std::min(first + 3, last)].data();
    Floats a0 = hn::Zero(floats), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0;
    for (int axis = 0; axis < points.dimensions(); ++axis, panel += panelWidth()) {
        const Floats left = hn::Load(floats, panel);
        const Floats right = hn::Load(floats, panel + laneCount());
        addProducts(a[axis], left, right, a0, a1);
        addProducts(b[axis], left, right, b0, b1);
        addProducts(c[axis], left, right, c0, c1);
        addProducts(d[axis], left, right, d0, d1);
    }
    storePair(a0, a1, rows);
    storePair(b0, b1, rows + stride);
    storePair(c0, c1, rows + 2 * stride);
    storePair(d0, d1, rows + 3 * stride);
}

void multiply(const PointCloud& points, int first, int last, const AlignedFloats& panels, int stride,
              AlignedFloats& rows) {
    rows.resize(static_cast<std::size_t>(roundedUp(last - first, 4)) * stride);
    for (int column = 0; column < stride; column += panelWidth()) {
        const float* const panel = panels.data() + static_cast<std::size_t>(column) * points.dimensions();
        for (int point = first; point < last; point += 4) {
            multiplyTile(points, point, panel, &rows[static_cast<std::size_t>(point - first) * stride + column],
                         stride);
        }
    }
}

} // namespace
} // namespace decant::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decant::numerics {

HWY_EXPORT(panelWidth);
HWY_EXPORT(multiply);

DotProducts::DotProducts(const PointCloud& fixed)
    : m_stride(roundedUp(fixed.size(), 2 * mostLanes)),
      m_panels(static_cast<std::size_t>(m_stride) * fixed.dimensions()) {
    const int width = HWY_DYNAMIC_DISPATCH(panelWidth)();
    for (int point = 0; point < fixed.size(); ++point) {
        std::size_t at = static_cast<std::size_t>(point - point % width) * fixed.dimensions() + point % width;
        for (const float value : fixed[point]) {
            m_panels[at] = value;
            at += width;
        }
    }
}

void DotProducts::compute(const PointCloud& points, int first, int last, AlignedFloats& rows) const {
    HWY_DYNAMIC_DISPATCH(multiply)(points, first, last, m_panels, m_stride, rows);
}

} // namespace decant::numerics
#endif
