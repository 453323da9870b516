#pragma once

#include "core/numerics/progress.h"
#include "core/singlecell/extended/homologues.h"
#include "core/singlecell/extended/housekeeping.h"

#include <Eigen/Core>

#include <string_view>

namespace decant::singlecell::extended {

constexpr int tetramerCount = 136;
constexpr int codonCount = 64;
constexpr int signatureSize = tetramerCount + codonCount;

/// With less, the spread within the cell cannot be told from that between organisms.
constexpr float fewestJudgedKilobases = 50;

/// A shorter contig is a scrap, which holds only part of a gene.
constexpr float scrapKilobases = 0.45F;

/// With fewer housekeeping genes, a group could be a plasmid or an island.
constexpr double fewestTellingGenes = 3;

/// Counts that add up over contigs.
struct SequenceTally {
    double contigs = 0;
    double bases = 0;
    double knownBases = 0; ///< A, C, G and T.
    double gcBases = 0;
    double kilobases = 0; ///< Thousands of tetramers outside repeats: the amount of evidence.
    double codingBases = 0;
    double genes = 0;
    double housekeepingGenes = 0;
    double markers = 0; ///< The peptides by which those are known.

    void add(const SequenceTally& other, double weight = 1);
    [[nodiscard]] double gc() const { return knownBases > 0 ? gcBases / knownBases : 0; }
};

struct ProfiledContig {
    int source = 0; ///< Its place in the assembly.
    int firstWindow = 0;
    int windows = 0;
    SequenceTally tally;
};

struct SkippedContig {
    int source = 0;
    bool lowComplexity = false; ///< Otherwise it is too short.
    SequenceTally tally;
};

/// What the method reads from the sequences. Contigs are in an order of their own, so the file's has no effect.
struct Composition {
    int windowBases = 0; ///< About 1,000, or 500 for a shattered assembly.
    std::vector<ProfiledContig> contigs;
    std::vector<SkippedContig> skipped;
    /// A column for each window: how far its tetramer and codon frequencies are from the assembly's,
    /// in units of sampling error. These are linear in the counts, so a short window is noisier but not biased.
    Eigen::MatrixXf windows;
    Eigen::VectorXf windowKilobases;
    std::vector<int> windowMiddles;     ///< In their contigs.
    std::vector<Homologues> homologues; ///< Between `contigs`.

    [[nodiscard]] bool isEnoughToJudge() const { return windowKilobases.sum() >= fewestJudgedKilobases; }

    /// The sum over contigs, each with its weight.
    [[nodiscard]] SequenceTally tallyOf(const Eigen::ArrayXf& weights) const;
};

[[nodiscard]] Composition measureComposition(std::span<const std::string_view> sequences,
                                             const HousekeepingPeptides& housekeeping,
                                             const numerics::Progress& progress = {});

} // namespace decant::singlecell::extended
