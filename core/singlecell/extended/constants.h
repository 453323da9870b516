#pragma once

#include "core/singlecell/extended/classifier.h"
#include "core/singlecell/extended/housekeeping.h"

#include <QString>

namespace decant::singlecell::extended {

/// All that is fitted to reference genomes, by the program in tests/fit.
struct FittedConstants {
    HousekeepingPeptides housekeeping;
    Classifier human;      ///< Is a contig human?
    Classifier homologues; ///< Do two contigs with a homologous stretch come from different organisms?
    Classifier cluster;    ///< Is a cluster another organism than its host?
    Classifier contig;     ///< If so, is a given contig foreign?
    Classifier assembly;   ///< Is the assembly contaminated?
};

[[nodiscard]] FittedConstants readConstants(const QString& folder);
void writeConstants(const QString& folder, const FittedConstants& constants);

/// Those of resources/screening.
[[nodiscard]] const FittedConstants& builtInConstants();

} // namespace decant::singlecell::extended
