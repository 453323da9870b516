#pragma once

#include "core/numerics/plane.h"
#include "core/numerics/progress.h"

namespace decant::numerics {

// The dip-dist test (Kalogeratos and Likas 2012). Each point views its distances to all others, and is a split viewer
// if their dip exceeds criticalDip(). Time is quadratic in the points.

/// The distances from one point to the others, in rising order.
[[nodiscard]] std::vector<double> distancesFrom(const Plane& plane, int viewer);

/// Whether at least `share` of the points, and at least one, are split viewers.
[[nodiscard]] bool hasSplitViewers(const Plane& plane, double share, const Progress& progress = {});

struct Viewer {
    int point = 0;
    double dip = 0;
};

/// The point whose distances have the greatest dip, among the few that a coarse histogram ranks first.
[[nodiscard]] Viewer mostSplitViewer(const Plane& plane, const Progress& progress = {});

} // namespace decant::numerics
