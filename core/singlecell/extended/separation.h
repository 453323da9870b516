#pragma once

#include "core/io/sequences/assembly.h"
#include "core/numerics/progress.h"
#include "core/singlecell/verdict.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

/// The extended, reference-free method: tells the organisms of an assembly apart by their sequence alone.
namespace decant::singlecell::extended {

enum class Decision { Keep, Review, Remove };

/// Contigs that share a signature. The comparisons are with the first group, and are zero for that group itself.
struct Group {
    std::int64_t bases = 0;
    int contigs = 0;
    double gc = 0;             ///< From 0 to 1.
    double probability = 0;    ///< That this is another organism, and not an island or a plasmid of the first.
    double distance = 0;       ///< Between the signatures, in standard deviations of a 1 kb piece of the first group.
    double lookAlikeShare = 0; ///< Of the first group's contigs, the share of bases that resemble this group.
    double redundantShare = 0; ///< The share of its bases that are a second, differing copy of the first group's genes.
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
};

struct Separation {
    /// TooSmall also stands for an assembly that is nearly all scraps of under 450 bases and shows no contaminant.
    Verdict verdict = Verdict::TooSmall;
    /// The probability that the verdict is right. For a warning, that of the likelier of clean and contaminated.
    /// Zero for an assembly that is too small.
    double confidence = 0;
    double contamination = 0; ///< The probability that the assembly holds more than one organism.
    /// A second organism has two thirds of the first one's bases or more, so a person or a taxon must pick the cell.
    bool cellIsAmbiguous = false;
    std::vector<Group> groups;      ///< Never empty. Most bases first.
    std::vector<Placement> contigs; ///< In the assembly's order.
};

/// Reads nothing but the sequences, uses one thread and no random numbers, and does not depend on their order.
/// Time and memory are linear in bases and in contigs.
[[nodiscard]] Separation separate(const io::Assembly& assembly, const numerics::Progress& progress = {});

struct Classifiers;

/// The same with other constants than the fitted ones, for cross-validation.
[[nodiscard]] Separation separate(const io::Assembly& assembly, const Classifiers& classifiers,
                                  const numerics::Progress& progress = {});

/// Whether a group is another organism that is large enough to be the cell instead of the first.
[[nodiscard]] bool rivalsFirst(const Separation& separation, int group);

struct ContigCall {
    Decision decision = Decision::Keep;
    double foreign = 0; ///< The probability that the contig is not the cell's; 0 if it could not be judged.
};

/// What to do with each contig, in the assembly's order, when group `cell` is the cell. Takes microseconds.
/// Without `cell` the first group is the cell; if that choice is ambiguous, the rival groups are marked for review
/// and neither is removed. Only a contaminated assembly has anything removed.
[[nodiscard]] std::vector<ContigCall> decide(const Separation& separation, std::optional<int> cell = {});

/// Why a group stands apart from the first, in whole translated sentences. Takes a stored group as well.
[[nodiscard]] QString reasonFor(const Group& group, const Group& first);

} // namespace decant::singlecell::extended
