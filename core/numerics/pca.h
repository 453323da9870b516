#pragma once

#include "core/numerics/point_cloud.h"
#include "core/numerics/progress.h"

namespace decant::numerics {

/// The points' scores on their first `count` principal components, or on all if there are fewer. Each component's
/// greatest loading is positive. Exact up to 160 dimensions; beyond, the components come from subspace iteration
/// (Halko et al. 2011), which blurs those of nearly equal variance.
[[nodiscard]] PointCloud principalComponents(const PointCloud& points, int count, const Progress& progress = {});

} // namespace decant::numerics
