#pragma once

#include "core/singlecell/extended/classifier.h"

namespace decant::fit {

struct Example {
    singlecell::extended::Features features;
    bool truth = false;
    float weight = 1;
};

struct Shape {
    int hiddenUnits = 0;
    float penalty = 1; ///< On the squared weights of standardised features, against examples of mean weight 1.
    int starts = 1;    ///< Fits from this many random starts are averaged, which steadies the result.
};

/// Minimises the weighted log loss, from seeded starts.
[[nodiscard]] singlecell::extended::Classifier train(const std::vector<Example>& examples, const Shape& shape);

} // namespace decant::fit
