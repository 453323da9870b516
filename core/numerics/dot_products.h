#pragma once

#include "core/numerics/aligned_floats.h"
#include "core/numerics/point_cloud.h"

namespace decant::numerics {

/// Dot products with a fixed set of points, summed in an order that depends on the instruction set alone.
class DotProducts {
public:
    explicit DotProducts(const PointCloud& fixed);

    /// The length of a row of products: the number of fixed points, padded to a multiple of 2 × mostLanes.
    [[nodiscard]] int stride() const { return m_stride; }

    /// Makes `rows` hold one row for each of `points` from `first` to before `last`.
    void compute(const PointCloud& points, int first, int last, AlignedFloats& rows) const;

private:
    int m_stride;
    AlignedFloats m_panels; ///< Two vectors' worth of points at a time, dimension by dimension.
};

} // namespace decant::numerics
