#pragma once

#include "core/io/output/table.h"
#include "core/plate/plate_curation.h"

namespace decant::plate {

/// The contigs that Decant found to have come from one sample into another.
struct Leakage {
    QString from;
    QString into;
    singlecell::Tally contigs;
};

/// In the order of the samples that received them.
[[nodiscard]] std::vector<Leakage> leakageOf(const CuratedPlate& plate);

[[nodiscard]] io::Table leakageTable(const CuratedPlate& plate);

} // namespace decant::plate
