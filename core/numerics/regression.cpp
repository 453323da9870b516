#include "core/numerics/regression.h"

#include "core/numerics/descriptive.h"
#include "core/numerics/distributions.h"

#include <algorithm>
#include <functional>

namespace decant::numerics {

std::optional<LineFit> fitLine(std::span<const double> x, std::span<const double> y) {
    if (x.size() < 3 || std::adjacent_find(x.begin(), x.end(), std::not_equal_to()) == x.end()) {
        return std::nullopt;
    }
    const double meanX = mean(x);
    const double meanY = mean(y);
    double sxy = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        sxy += (x[i] - meanX) * (y[i] - meanY);
    }
    const double syy = sumOfSquares(y);
    const double slope = sxy / sumOfSquares(x);
    const double r2 = syy > 0 ? std::min(1.0, slope * sxy / syy) : 0;
    return LineFit{slope, meanY - slope * meanX, r2, correlationPValue(r2, static_cast<double>(x.size() - 2))};
}

} // namespace decant::numerics
