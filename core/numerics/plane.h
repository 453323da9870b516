#pragma once

#include <vector>

namespace decant::numerics {

struct Point {
    float x = 0;
    float y = 0;

    bool operator==(const Point&) const = default;
};

/// Points in two dimensions.
using Plane = std::vector<Point>;

} // namespace decant::numerics
