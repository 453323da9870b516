#pragma once

#include "core/numerics/point_cloud.h"
#include "core/numerics/random.h"

namespace decant::tests {

/// Unit Gaussian clusters that lie `apart` along the first axis. Point i is in cluster i % clusters.
inline numerics::PointCloud gaussianClusters(int points, int dimensions, int clusters = 1, double apart = 0,
                                             std::uint64_t seed = 1) {
    numerics::Random random(seed);
    numerics::PointCloud cloud(points, dimensions);
    for (int point = 0; point < points; ++point) {
        for (float& value : cloud[point]) {
            value = static_cast<float>(random.normal());
        }
        cloud[point][0] += static_cast<float>(apart * (point % clusters - (clusters - 1) / 2.0));
    }
    return cloud;
}

/// Irregular values that R and NumPy can make too: sin(i²).
inline double wobble(int i) {
    return std::sin(static_cast<double>(i) * i);
}

inline double squaredDistance(std::span<const float> a, std::span<const float> b) {
    double sum = 0;
    for (std::size_t axis = 0; axis < a.size(); ++axis) {
        sum += std::pow(static_cast<double>(a[axis]) - b[axis], 2);
    }
    return sum;
}

} // namespace decant::tests
