#pragma once

#include "core/io/output/table.h"
#include "core/io/sequences/depth_file.h"

namespace decant::background {

enum class CoverageVerdict {
    Spread, ///< Reads lie across the genome, as those of cells or free DNA in a reagent do.
    Piled,  ///< Most lie in a few short stretches, as those of stray amplicons do.
    TooFewReads,
    NeedsLengths, ///< Whether they are piled depends on the genome's length, which is not known.
};

struct CoverageBin {
    qint64 start = 0; ///< Along the sequences laid end to end.
    qint64 length = 0;
    double meanDepth = 0;
};

struct Coverage {
    CoverageVerdict verdict = CoverageVerdict::TooFewReads;
    qint64 genomeLength = 0;
    qint64 alignedBases = 0;
    double breadth = 0;         ///< The share of the genome that has a read.
    double expectedBreadth = 0; ///< That share if the same reads fell at random.
    std::vector<CoverageBin> bins;
};

/// Tells a pile of amplicons from real background, and bins the depth for a plot.
[[nodiscard]] Coverage checkCoverage(const io::GenomeDepth& depth, int bins = 1000);

[[nodiscard]] io::Term termOf(CoverageVerdict verdict);

/// The verdict's grounds and what follows from it, in whole sentences.
[[nodiscard]] QString reasonFor(const Coverage& coverage);

} // namespace decant::background
