#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace decant::singlecell {

/// As baseCode gives it.
using Base = std::uint8_t;

constexpr Base unknownBase = 4;

/// A, C, G and T (or U) in either case are 0 to 3, so that a base's complement is 3 minus its code.
[[nodiscard]] inline std::uint8_t baseCode(char letter) {
    static constexpr std::array<std::uint8_t, 256> codes = [] {
        std::array<std::uint8_t, 256> table{};
        table.fill(unknownBase);
        table['A'] = table['a'] = 0;
        table['C'] = table['c'] = 1;
        table['G'] = table['g'] = 2;
        table['T'] = table['t'] = table['U'] = table['u'] = 3;
        return table;
    }();
    return codes[static_cast<unsigned char>(letter)];
}

[[nodiscard]] inline std::vector<Base> basesOf(std::string_view sequence) {
    std::vector<Base> bases(sequence.size());
    std::transform(sequence.begin(), sequence.end(), bases.begin(), [](char letter) { return baseCode(letter); });
    return bases;
}

/// A stretch of a contig.
struct BaseSpan {
    int start = 0; ///< From 0.
    int end = 0;   ///< One past the last base.

    [[nodiscard]] int length() const { return end - start; }

    bool operator==(const BaseSpan&) const = default;
};

} // namespace decant::singlecell
