#include "core/background/training/coverage.h"

#include "core/io/tr.h"

#include <algorithm>
#include <cmath>

namespace decant::background {
namespace {

constexpr qint64 fewestAlignedBases = 1500; ///< About twenty short reads.

/// Duplicate reads and repeats keep real background under its expected breadth, but not this far.
constexpr double piledBreadthRatio = 0.2;

void addToBins(std::vector<CoverageBin>& bins, qint64 start, const io::DepthRun& run) {
    const qint64 end = start + run.length;
    for (qint64 i = start / bins.front().length; i < std::ssize(bins) && bins[i].start < end; ++i) {
        CoverageBin& bin = bins[i];
        const qint64 overlap = std::min(end, bin.start + bin.length) - std::max(start, bin.start);
        bin.meanDepth +=
            static_cast<double>(overlap) * static_cast<double>(run.depth) / static_cast<double>(bin.length);
    }
}

} // namespace

Coverage checkCoverage(const io::GenomeDepth& depth, int bins) {
    Coverage coverage;
    for (const io::SequenceDepth& sequence : depth.sequences) {
        coverage.genomeLength += sequence.length;
    }
    if (coverage.genomeLength == 0) {
        return coverage;
    }
    const qint64 width = (coverage.genomeLength + bins - 1) / bins;
    for (qint64 start = 0; start < coverage.genomeLength; start += width) {
        coverage.bins.push_back({start, std::min(width, coverage.genomeLength - start)});
    }
    const auto length = static_cast<double>(coverage.genomeLength);
    qint64 sequenceStart = 0;
    for (const io::SequenceDepth& sequence : depth.sequences) {
        for (const io::DepthRun& run : sequence.runs) {
            addToBins(coverage.bins, sequenceStart + run.start, run);
            coverage.alignedBases += run.length * run.depth;
            coverage.breadth += static_cast<double>(run.length) / length;
        }
        sequenceStart += sequence.length;
    }
    // Lander and Waterman 1988.
    coverage.expectedBreadth = -std::expm1(-static_cast<double>(coverage.alignedBases) / length);
    if (coverage.alignedBases >= fewestAlignedBases) {
        const bool piled = coverage.breadth < piledBreadthRatio * coverage.expectedBreadth;
        // On an endless genome, reads that fall at random would not overlap.
        const bool spreadOnAny =
            coverage.breadth * length >= piledBreadthRatio * static_cast<double>(coverage.alignedBases);
        coverage.verdict = piled                               ? CoverageVerdict::Piled
                           : depth.lengthsKnown || spreadOnAny ? CoverageVerdict::Spread
                                                               : CoverageVerdict::NeedsLengths;
    }
    return coverage;
}

io::Term termOf(CoverageVerdict verdict) {
    if (verdict == CoverageVerdict::TooFewReads) {
        return {"too_few_reads", Tr::tr("Too few reads to tell"), io::Tone::Muted};
    }
    if (verdict == CoverageVerdict::NeedsLengths) {
        return {"needs_lengths", Tr::tr("Cannot tell without the genome’s length"), io::Tone::Caution};
    }
    return verdict == CoverageVerdict::Spread ? io::Term{"spread", Tr::tr("Spread across the genome"), io::Tone::Good}
                                              : io::Term{"piled", Tr::tr("Piled up"), io::Tone::Alert};
}

QString reasonFor(const Coverage& coverage) {
    if (coverage.verdict == CoverageVerdict::TooFewReads) {
        return Tr::tr("Only %1 bases are aligned, too few to tell a pile from a spread.")
            .arg(io::displayText(coverage.alignedBases));
    }
    if (coverage.verdict == CoverageVerdict::NeedsLengths) {
        return Tr::tr(
            "The reads overlap deeply, as in a pile or on a short genome. Drop the genome’s .fai index to tell.");
    }
    return Tr::tr("Reads cover %1 of the genome, and would cover %2 if they fell at random.")
               .arg(io::displayText(coverage.breadth, io::Look::Percent),
                    io::displayText(coverage.expectedBreadth, io::Look::Percent)) +
           ' ' +
           (coverage.verdict == CoverageVerdict::Spread ? Tr::tr("That fits real background.")
                                                        : Tr::tr("That suggests amplicons or misclassified reads; look "
                                                                 "for their source before relying on this fit."));
}

} // namespace decant::background
