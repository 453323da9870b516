#pragma once

#include <cmath>
#include <vector>

namespace decant::singlecell::extended {

using Features = std::vector<float>;

[[nodiscard]] inline float probabilityOf(float logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

/// Logistic regression with a few rectified hidden units beside it.
struct Classifier {
    /// Rows of a weight for each feature and then a constant. The first row adds straight to the log odds. Each further
    /// row is a hidden unit.
    std::vector<float> weights;
    std::vector<float> outputs; ///< What each hidden unit adds.

    [[nodiscard]] float logOdds(const Features& features) const;
    [[nodiscard]] float probability(const Features& features) const { return probabilityOf(logOdds(features)); }
};

/// All of the method's fitted constants.
struct Classifiers {
    Classifier homologues; ///< Do two contigs with a homologous stretch come from different organisms?
    Classifier cluster;    ///< Is a cluster another organism than its host?
    Classifier contig;     ///< If so, is a given contig foreign?
    Classifier assembly;   ///< Is the assembly contaminated?
};

/// Written by the program in tests/fit.
[[nodiscard]] const Classifiers& fittedClassifiers();

/// Features are logs of ratios, or pass through `softened`, so that no input is far outside what was fitted.
[[nodiscard]] inline float logRatio(double numerator, double denominator, double padding) {
    return static_cast<float>(std::log((numerator + padding) / (denominator + padding)));
}

[[nodiscard]] inline float softened(double value) {
    return static_cast<float>(std::asinh(value));
}

} // namespace decant::singlecell::extended
