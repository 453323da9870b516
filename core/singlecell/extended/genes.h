#pragma once

#include "core/singlecell/bases.h"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace decant::singlecell::extended {

/// One letter for each codon, coded at two bits a base with the first highest. A stop is '*'.
constexpr std::string_view geneticCode = "KNKNTTTTRSRSIIMIQHQHPPPPRRRRLLLLEDEDAAAAGGGGVVVV*Y*YSSSS*CWCLFLF";
constexpr int unknownCodon = 64;

/// A stretch that reads as protein: whole codons, without a stop.
struct ReadingFrame {
    int begin = 0;
    int end = 0;
    bool reverse = false;
};

/// The codon whose leftmost base is at `position`, read on either strand; unknownCodon if a base is unknown.
[[nodiscard]] inline int codonAt(std::span<const Base> bases, int position, bool reverse) {
    const int left = bases[position];
    const int middle = bases[position + 1];
    const int right = bases[position + 2];
    if (((left | middle | right) & unknownBase) != 0) {
        return unknownCodon;
    }
    return reverse ? 63 - (right * 16 + middle * 4 + left) : left * 16 + middle * 4 + right;
}

constexpr int peptideLength = 8;

/// Eight amino acids of a gene.
struct Peptide {
    std::uint64_t letters = 0;  ///< A byte each, with the first highest.
    std::uint64_t spelling = 0; ///< Six bits a codon.
    int position = 0;           ///< Of its middle, negated on the reverse strand.
    bool isMarker = false;      ///< See HousekeepingPeptides.

    [[nodiscard]] std::uint32_t hash() const {
        return static_cast<std::uint32_t>((letters ^ letters >> 29) * 0x9e37'79b9'7f4a'7c15 >> 32);
    }
};

/// Replaces `peptides` with those of a gene that have no unknown codon.
void readPeptides(std::span<const Base> bases, const ReadingFrame& gene, std::vector<Peptide>& peptides);

/// Makes unknown every word that also occurs shortly before, which hides homopolymers and tandem repeats.
void maskRepeats(std::span<Base> bases);

/// The best set of non-overlapping reading frames, from left to right. It rests only on what all prokaryotes share
/// (no stops, and G more often first in a codon than second), so the cell and a contaminant are read alike.
[[nodiscard]] std::vector<ReadingFrame> findGenes(std::span<const Base> bases);

} // namespace decant::singlecell::extended
