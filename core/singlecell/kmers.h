#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace decant::singlecell {

/// Counts k-mers with each merged with its reverse complement, so that a sequence's strand does not matter.
/// Columns are in alphabetical order of the earlier of the two words. One counter may be shared between threads.
class KmerCounter {
public:
    static constexpr int longestK = 6;

    /// Throws std::invalid_argument unless `k` is from 1 to longestK.
    explicit KmerCounter(int k);

    /// 2, 10, 32, 136, 512 or 2,080.
    [[nodiscard]] int columns() const { return static_cast<int>(m_words.size()); }

    /// A column's word, such as "AACG".
    [[nodiscard]] const std::string& word(int column) const { return m_words[column]; }

    /// The column of a word coded at two bits a base (A, C, G, T = 0 to 3), with the first base highest.
    [[nodiscard]] int columnOf(std::uint32_t code) const { return m_columns[code]; }

    /// Adds the k-mers of `sequence` to `counts`, which has columns() entries, and returns how many there were.
    /// Letter case is ignored and U is T. A k-mer that holds N or any other code is skipped.
    std::size_t count(std::string_view sequence, std::span<std::uint32_t> counts) const;

private:
    int m_k;
    std::vector<std::uint16_t> m_columns;
    std::vector<std::string> m_words;
};

} // namespace decant::singlecell
