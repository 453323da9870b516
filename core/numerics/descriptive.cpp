#include "core/numerics/descriptive.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace decant::numerics {

double mean(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double median(std::vector<double> values) {
    const auto upper = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), upper, values.end());
    return ((values.size() % 2 == 0 ? *std::max_element(values.begin(), upper) : *upper) + *upper) / 2;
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
