#pragma once

#include "core/singlecell/extended/classifier.h"
#include "tests/fit/simulation.h"

namespace decant::fit {

/// Fits all of the extended method's classifiers on this many assemblies simulated from `genomes`.
[[nodiscard]] singlecell::extended::Classifiers fitClassifiers(const std::vector<Genome>& genomes, int assemblies);

} // namespace decant::fit
