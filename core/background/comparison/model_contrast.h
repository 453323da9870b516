#pragma once

#include "core/background/comparison/agreement.h"
#include "core/background/comparison/ordination.h"

namespace decant::background {

/// What to call the two models: distinct, short and never empty.
[[nodiscard]] std::pair<QString, QString> namesOf(const ModelComparison& comparison);

/// How many common taxa the models share, and how many each has to itself, in whole sentences.
[[nodiscard]] QString summaryOf(const ModelComparison& comparison);

/// Ordinates the lowest third of each model's libraries by input, in which background shows most. Libraries are
/// permuted only among those of the same input mass, where all state it. Throws io::InputError as ordinate does.
[[nodiscard]] Ordination ordinateLowInput(const ModelComparison& comparison, const numerics::Progress& progress = {});

} // namespace decant::background
