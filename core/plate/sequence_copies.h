#pragma once

#include "core/io/output/table.h"
#include "core/plate/plate_export.h"

/// Where else on a plate a sequence is.
namespace decant::plate {

struct SequenceCopy {
    SharedCuration sample;
    int contig = 0;
    double share = 1; ///< How much of the contig is the sequence.
};

/// The given contigs of `sample`, and the contigs of all other cells of which half or more is their sequence, on either
/// strand. So the long contig that a short leak came from is none. Contigs that are removed already are left out.
/// A leak is some cell's own DNA, so its copies that fit their cells are left out too.
/// Reads every assembly, and throws io::InputError if one has moved or changed.
[[nodiscard]] std::vector<SequenceCopy> findCopies(const CuratedPlate& plate, const SharedCuration& sample,
                                                   const std::vector<int>& contigs, const AssemblyPlaces& moved = {},
                                                   const numerics::Progress& progress = {});

[[nodiscard]] std::vector<review::Decision> removeCopies(const std::vector<SequenceCopy>& copies);

[[nodiscard]] io::Table copyTable(const std::vector<SequenceCopy>& copies);

} // namespace decant::plate
