#pragma once

#include "core/io/sequences/assembly.h"
#include "core/numerics/progress.h"
#include "core/singlecell/rrna/search.h"
#include "core/singlecell/verdict.h"

#include <QString>

#include <cstdint>
#include <vector>

/// The extended, reference-free method: tells the organisms of an assembly apart by their sequence alone.
namespace decant::singlecell::extended {

/// Contigs that share a signature. The comparisons are with the first group, and are zero for that group itself.
struct Group {
    std::int64_t bases = 0;
    int contigs = 0;
    double gc = 0;             ///< From 0 to 1.
    double probability = 0;    ///< That this is another organism, and not an island or a plasmid of the first.
    double distance = 0;       ///< Between the signatures, in standard deviations of a 1 kb piece of the first group.
    double lookAlikeShare = 0; ///< Of the first group's contigs, the share of bases that resemble this group.
    double redundantShare = 0; ///< The share of its bases that are a second, differing copy of the first group's genes.
    double housekeepingGenes = 0; ///< Its own, for the first group too.
};

struct ContigFlags {
    bool possibleChimera = false; ///< Its two ends belong to different groups.
    bool lowComplexity = false;   ///< Mostly short repeats, which say nothing about the organism.
    bool tooShort = false;        ///< Too few known bases to judge.
};

struct Placement {
    int group = 0;         ///< An index into the groups. A contig that cannot be judged is in the first.
    double membership = 1; ///< The probability that it belongs with that group and not with the nearest rival.
    int rival = 0;         ///< The next most likely group; the same as `group` when there is no other.
    ContigFlags flags;
    /// How far its signature is from the first group's, in multiples of what is usual for that group's contigs of its
    /// length. Ribosomal operons are left out. Zero where it could not be measured.
    float distance = 0;
    float housekeepingGenes = 0;
};

/// Two contigs with the same genes in different spellings, which are probably of two organisms.
struct TwinContigs {
    int first = 0;
    int second = 0;
};

struct Separation {
    /// TooSmall also stands for an assembly that is nearly all scraps of under 450 bases and shows no contaminant.
    Verdict verdict = Verdict::TooSmall;
    /// The probability that the verdict is right. For a warning, that of the likelier of clean and contaminated.
    /// Zero for an assembly that is too small.
    double confidence = 0;
    double contamination = 0;       ///< The probability that the assembly holds more than one organism.
    std::vector<Group> groups;      ///< Never empty. Most bases first.
    std::vector<Placement> contigs; ///< In the assembly's order.
    std::vector<TwinContigs> twins;
};

struct FittedConstants;

/// What is known of an assembly beforehand.
struct SeparationHints {
    std::vector<int> leftOut; ///< Contigs that are no part of any cell. They come out as too short to judge.
    std::vector<rrna::Gene> genes;
};

/// Reads nothing but the sequences, uses one thread and no random numbers, and does not depend on their order.
/// Time and memory are linear in bases and in contigs.
[[nodiscard]] Separation separate(const io::Assembly& assembly, const FittedConstants& constants,
                                  const SeparationHints& hints = {}, const numerics::Progress& progress = {});

/// The probability that a contig is not of group `cell`'s organism; 0 if it could not be judged.
[[nodiscard]] double foreignProbability(const Separation& separation, int contig, int cell);

/// Whether a group has half of the housekeeping genes that as much of the first has. Plasmids and islands lack them.
[[nodiscard]] bool isLikeAChromosome(const Group& group, const Group& first);

/// Why a group stands apart from the first, in whole translated sentences. Takes a stored group as well.
[[nodiscard]] QString reasonFor(const Group& group, const Group& first);

} // namespace decant::singlecell::extended
