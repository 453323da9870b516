#pragma once

#include "core/io/sequences/assembly.h"
#include "core/singlecell/bases.h"

#include <span>

namespace decant::singlecell::suspects {

/// An ungapped alignment of part of a contig to either strand of a reference.
struct ReferenceMatch {
    BaseSpan span;
    int reference = 0;
    int score = 0;
};

struct MatchScoring {
    int mismatchCost = 5; ///< A matching base scores 1.
    int leastScore = 19;
    /// One word in this many of a contig is looked up. Of a long reference, one in this many and one is indexed, so
    /// that a shared stretch always has a word in both.
    int stride = 4;
};

/// Finds the stretches that contigs share with some reference sequences, from seeds of 16 bases.
class SequenceIndex {
public:
    /// A word that several references hold leads to the first of them.
    SequenceIndex(const io::Assembly& references, const MatchScoring& scoring);

    /// In the contig's order. Neighbours may overlap.
    [[nodiscard]] std::vector<ReferenceMatch> matches(std::span<const Base> bases) const;

private:
    struct Slot {
        std::uint32_t word = 0;
        int end = 0; ///< In m_bases; 0 for a free slot.
    };

    void index(int start, int step);
    [[nodiscard]] std::size_t slotOf(std::uint32_t word) const;
    [[nodiscard]] ReferenceMatch extend(std::span<const Base> bases, int end, int referenceEnd) const;

    MatchScoring m_scoring;
    std::vector<Base> m_bases; ///< Each reference, then its other strand, with a stop around each.
    std::vector<int> m_starts;
    std::vector<Slot> m_slots;
    std::vector<bool> m_sieve; ///< By a word's hash. It spares most look-ups in the larger table.
};

/// How many bases some matches, in the contig's order, cover together.
[[nodiscard]] int basesCovered(std::span<const ReferenceMatch> matches);

} // namespace decant::singlecell::suspects
