#include "core/numerics/normality.h"

#include "core/numerics/descriptive.h"

#include <cmath>

namespace decant::numerics {
namespace {

/// D'Agostino 1970.
double skewnessZ(double skewness, double n) {
    const double y = skewness * std::sqrt((n + 1) * (n + 3) / (6 * (n - 2)));
    const double beta2 = 3 * (n * n + 27 * n - 70) * (n + 1) * (n + 3) / ((n - 2) * (n + 5) * (n + 7) * (n + 9));
    const double w2 = std::sqrt(2 * (beta2 - 1)) - 1;
    return std::asinh(y / std::sqrt(2 / (w2 - 1))) / std::sqrt(std::log(w2) / 2);
}

/// Anscombe and Glynn 1983.
double kurtosisZ(double kurtosis, double n) {
    const double variance = 24 * n * (n - 2) * (n - 3) / ((n + 1) * (n + 1) * (n + 3) * (n + 5));
    const double x = (kurtosis - 3 * (n - 1) / (n + 1)) / std::sqrt(variance);
    const double skew =
        6 * (n * n - 5 * n + 2) / ((n + 7) * (n + 9)) * std::sqrt(6 * (n + 3) * (n + 5) / (n * (n - 2) * (n - 3)));
    const double a = 6 + 8 / skew * (2 / skew + std::sqrt(1 + 4 / (skew * skew)));
    return (1 - 2 / (9 * a) - std::cbrt((1 - 2 / a) / (1 + x * std::sqrt(2 / (a - 4))))) / std::sqrt(2 / (9 * a));
}

} // namespace

std::optional<double> normalityPValue(std::span<const double> values) {
    if (values.size() < 8) {
        return std::nullopt;
    }
    const auto n = static_cast<double>(values.size());
    const double centre = mean(values);
    double second = 0;
    double third = 0;
    double fourth = 0;
    for (const double value : values) {
        const double square = (value - centre) * (value - centre);
        second += square / n;
        third += square * (value - centre) / n;
        fourth += square * square / n;
    }
    constexpr double roundingNoise = 1e-24;
    if (second <= roundingNoise * (1 + centre * centre)) {
        return std::nullopt;
    }
    const double skew = skewnessZ(third / std::pow(second, 1.5), n);
    const double kurtosis = kurtosisZ(fourth / (second * second), n);
    return std::exp(-(skew * skew + kurtosis * kurtosis) / 2);
}

} // namespace decant::numerics
