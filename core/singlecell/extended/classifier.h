#pragma once

#include <QByteArray>

#include <cmath>
#include <vector>

namespace decant::singlecell::extended {

struct Feature {
    Feature(const char* featureName, double featureValue)
        : name(featureName), value(static_cast<float>(featureValue)) {}

    const char* name;
    float value;
};

using Features = std::vector<Feature>;

[[nodiscard]] inline float probabilityOf(float logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

/// A feature's weight on the log odds themselves, and then on each hidden unit.
struct FeatureWeights {
    QByteArray name;
    std::vector<float> weights;
};

/// Logistic regression with a few rectified hidden units beside it.
struct Classifier {
    std::vector<FeatureWeights> features;
    std::vector<float> constants; ///< As for a feature that is always 1.
    std::vector<float> outputs;   ///< What each hidden unit adds.

    /// Throws std::logic_error unless `given` are the features that it was fitted to, by name and order.
    [[nodiscard]] float logOdds(const Features& given) const;
    [[nodiscard]] float probability(const Features& given) const { return probabilityOf(logOdds(given)); }
};

/// Features are logs of ratios, or pass through `softened`, so that no input is far outside what was fitted.
[[nodiscard]] inline float logRatio(double numerator, double denominator, double padding) {
    return static_cast<float>(std::log((numerator + padding) / (denominator + padding)));
}

[[nodiscard]] inline float softened(double value) {
    return static_cast<float>(std::asinh(value));
}

} // namespace decant::singlecell::extended
