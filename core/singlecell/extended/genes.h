#pragma once

#include "core/singlecell/bases.h"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace decant::singlecell::extended {

/// As baseCode gives it.
using Base = std::uint8_t;

/// One letter for each codon, coded at two bits a base with the first highest. A stop is '*'.
constexpr std::string_view geneticCode = "KNKNTTTTRSRSIIMIQHQHPPPPRRRRLLLLEDEDAAAAGGGGVVVV*Y*YSSSS*CWCLFLF";
constexpr int unknownCodon = 64;

/// A stretch that reads as protein: whole codons, without a stop.
struct Gene {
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

/// The best set of non-overlapping reading frames, from left to right. It rests only on what all prokaryotes share
/// (no stops, and G more often first in a codon than second), so the cell and a contaminant are read alike.
[[nodiscard]] std::vector<Gene> findGenes(std::span<const Base> bases);

} // namespace decant::singlecell::extended
