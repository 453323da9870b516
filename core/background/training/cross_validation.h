#pragma once

#include "core/background/model/model.h"
#include "core/numerics/progress.h"

namespace decant::background {

/// Three-fold cross-validation over the model's libraries, in which every microbial read is background. Each library
/// that is held out also gets five planted signals: a taxon seen in training, at 100 times its mean RPM in libraries
/// of like input, and 25 reads or more. Absent for under three libraries.
[[nodiscard]] std::optional<CrossValidation> crossValidate(Model model, const numerics::Progress& progress = {});

} // namespace decant::background
