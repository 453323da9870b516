#include "core/numerics/descriptive.h"

#include <algorithm>
#include <cmath>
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

} // namespace decant::numerics
