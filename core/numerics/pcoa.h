#pragma once

#include "core/numerics/distance_matrix.h"
#include "core/numerics/progress.h"

#include <array>

namespace decant::numerics {

struct PrincipalAxis {
    double eigenvalue = 0;
    double explained = 0;            ///< Its share of the positive eigenvalues.
    std::vector<double> coordinates; ///< The one farthest from 0 is positive. All 0 if the axis explains nothing.
};

/// The first two axes of classical principal coordinates analysis (Gower 1966). Needs two samples or more.
[[nodiscard]] std::array<PrincipalAxis, 2> pcoa(DistanceMatrix distances, const Progress& progress = {});

} // namespace decant::numerics
