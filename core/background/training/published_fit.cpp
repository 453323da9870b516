#include "core/background/training/published_fit.h"

#include "core/numerics/descriptive.h"
#include "core/numerics/normality.h"
#include "core/numerics/regression.h"

#include <cmath>

namespace decant::background {

std::optional<RegressionFit> fitRegression(std::span<const double> x, std::span<const double> y, double depth) {
    const auto rough = numerics::fitLine(x, y);
    if (!rough || rough->slope == 0) {
        return std::nullopt;
    }
    const double limit = (std::log2(1e6 / depth) - rough->intercept) / rough->slope;
    std::vector<double> linearX;
    std::vector<double> linearY;
    for (std::size_t i = 0; i < x.size(); ++i) {
        if (x[i] <= limit) {
            linearX.push_back(x[i]);
            linearY.push_back(y[i]);
        }
    }
    const auto line = numerics::fitLine(linearX, linearY);
    if (!line) {
        return std::nullopt;
    }
    const double meanX = numerics::mean(x);
    std::vector<double> moved(x.size());
    for (std::size_t i = 0; i < x.size(); ++i) {
        moved[i] = y[i] + line->slope * (meanX - x[i]);
    }
    return RegressionFit{.slope = line->slope,
                         .intercept = line->intercept,
                         .r2 = line->r2,
                         .pValue = line->pValue,
                         .sd = numerics::standardDeviation(moved),
                         .meanX = meanX,
                         .meanY = numerics::mean(moved),
                         .linearLimit = limit,
                         .normalityP = numerics::normalityPValue(moved)};
}

TaxonStatus statusOf(const std::optional<RegressionFit>& fit) {
    constexpr double significance = 0.05;
    if (!fit || fit->slope >= 0 || fit->pValue >= significance) {
        return TaxonStatus::NoTrend;
    }
    return fit->normalityP.value_or(0) > significance ? TaxonStatus::Regression : TaxonStatus::NotNormal;
}

} // namespace decant::background
