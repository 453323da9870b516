#include "core/singlecell/extended/classifier.h"

#include <algorithm>
#include <stdexcept>

namespace decant::singlecell::extended {

float Classifier::logOdds(const Features& given) const {
    if (!std::ranges::equal(features, given,
                            [](const auto& fitted, const auto& own) { return fitted.name == own.name; })) {
        throw std::logic_error("The classifier was fitted to other features.");
    }
    std::vector<float> sums = constants;
    for (std::size_t feature = 0; feature < given.size(); ++feature) {
        for (std::size_t unit = 0; unit < sums.size(); ++unit) {
            sums[unit] += features[feature].weights[unit] * given[feature].value;
        }
    }
    float sum = sums.front();
    for (std::size_t unit = 0; unit < outputs.size(); ++unit) {
        sum += outputs[unit] * std::max(0.0F, sums[unit + 1]);
    }
    return sum;
}

} // namespace decant::singlecell::extended
