#include "core/numerics/point_cloud.h"

#include <algorithm>

namespace decant::numerics {

PointCloud::PointCloud(int points, int dimensions)
    : m_size(points), m_dimensions(dimensions), m_values(offset(points)) {}

PointCloud PointCloud::subset(std::span<const int> points) const {
    PointCloud chosen(static_cast<int>(points.size()), m_dimensions);
    for (int point = 0; point < chosen.size(); ++point) {
        std::ranges::copy((*this)[points[point]], chosen[point].begin());
    }
    return chosen;
}

Plane PointCloud::firstPlane() const {
    Plane plane(m_size);
    for (int point = 0; point < m_size; ++point) {
        const std::span<const float> place = (*this)[point];
        plane[point] = {m_dimensions > 0 ? place[0] : 0, m_dimensions > 1 ? place[1] : 0};
    }
    return plane;
}

} // namespace decant::numerics
