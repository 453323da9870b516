#pragma once

#include <array>
#include <cstdint>

namespace decant::singlecell {

constexpr std::uint8_t unknownBase = 4;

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

} // namespace decant::singlecell
