#pragma once

#include "core/io/sequences/assembly.h"
#include "core/singlecell/extended/constants.h"
#include "tests/fit/simulation.h"

namespace decant::fit {

/// The peptides that an eighth of the prokaryotic orders hold once in a genome, and few hold more often.
[[nodiscard]] singlecell::extended::HousekeepingPeptides findHousekeeping(const std::vector<Genome>& genomes);

/// Tells pieces of `human` from pieces of the genomes. Human DNA among those is not used.
[[nodiscard]] singlecell::extended::Classifier fitHuman(const std::vector<Genome>& genomes, const io::Assembly& human);

} // namespace decant::fit
