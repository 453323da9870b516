#pragma once

#include "core/background/training/count_model.h"
#include "core/numerics/progress.h"

namespace decant::background {

/// A library at its stated covariate, which it must have, and at the usual load.
[[nodiscard]] Exposure exposureOf(const io::Library& library, Covariate covariate);

/// The median total reads of the fitted libraries, in millions.
[[nodiscard]] double medianMillions(const Model& model);

/// Sets the model's range from its libraries.
void measureRange(Model& model);

/// Sets the model's taxa and load scale from its libraries, of which it needs one or more.
void fitTaxa(Model& model, const numerics::Progress& progress = {});

} // namespace decant::background
