#include "core/numerics/regression.h"

#include "core/numerics/distributions.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace decant::numerics {

double mean(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double sumOfSquares(std::span<const double> values) {
    const double centre = mean(values);
    return std::accumulate(values.begin(), values.end(), 0.0,
                           [centre](double sum, double value) { return sum + (value - centre) * (value - centre); });
}

double standardDeviation(std::span<const double> values) {
    return std::sqrt(sumOfSquares(values) / static_cast<double>(values.size() - 1));
}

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
