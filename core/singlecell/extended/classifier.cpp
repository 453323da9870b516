#include "core/singlecell/extended/classifier.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace decant::singlecell::extended {

float Classifier::logOdds(const Features& features) const {
    const std::size_t width = features.size() + 1;
    if (weights.size() != width * (outputs.size() + 1)) {
        throw std::logic_error("The classifier was fitted to other features.");
    }
    const auto rowSum = [&](std::size_t row) {
        const float* first = &weights[row * width];
        return std::inner_product(features.begin(), features.end(), first, first[features.size()]);
    };
    float sum = rowSum(0);
    for (std::size_t unit = 0; unit < outputs.size(); ++unit) {
        sum += outputs[unit] * std::max(0.0F, rowSum(unit + 1));
    }
    return sum;
}

} // namespace decant::singlecell::extended
