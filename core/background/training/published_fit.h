#pragma once

#include "core/background/model/model.h"

#include <span>

namespace decant::background {

/// BECLEAN's regression of y = log2 RPM on x = log2 covariate, over the libraries that hold a taxon.
/// Absent where too few points lie in the linear range.
[[nodiscard]] std::optional<RegressionFit> fitRegression(std::span<const double> x, std::span<const double> y,
                                                         double depth);

/// Whether a fit passes the published tests of trend and normality.
[[nodiscard]] TaxonStatus statusOf(const std::optional<RegressionFit>& fit);

} // namespace decant::background
