#pragma once

#include "core/numerics/plane.h"

#include <span>
#include <vector>

namespace decant::numerics {

/// Points in any number of dimensions, stored one after another.
class PointCloud {
public:
    PointCloud() = default;
    /// All at the origin.
    PointCloud(int points, int dimensions);

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] int dimensions() const { return m_dimensions; }

    [[nodiscard]] std::span<float> operator[](int point) { return {m_values.data() + offset(point), offset(1)}; }
    [[nodiscard]] std::span<const float> operator[](int point) const {
        return {m_values.data() + offset(point), offset(1)};
    }

    /// These points, in this order.
    [[nodiscard]] PointCloud subset(std::span<const int> points) const;

    /// The first two coordinates, with 0 for one that is lacking.
    [[nodiscard]] Plane firstPlane() const;

private:
    [[nodiscard]] std::size_t offset(int point) const { return static_cast<std::size_t>(point) * m_dimensions; }

    int m_size = 0;
    int m_dimensions = 0;
    std::vector<float> m_values;
};

} // namespace decant::numerics
