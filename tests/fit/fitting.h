#pragma once

#include "core/io/sequences/assembly.h"
#include "core/singlecell/extended/constants.h"
#include "tests/fit/simulation.h"

namespace decant::fit {

/// Fits on this many assemblies simulated from `genomes`, and on pieces of `human`.
[[nodiscard]] singlecell::extended::FittedConstants fitConstants(const std::vector<Genome>& genomes,
                                                                 const io::Assembly& human, int assemblies);

} // namespace decant::fit
