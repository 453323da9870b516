#include "core/singlecell/kmers.h"

#include "core/singlecell/bases.h"

#include <array>
#include <stdexcept>

namespace decant::singlecell {
namespace {

std::uint32_t otherStrandCode(std::uint32_t code, int k) {
    std::uint32_t other = 0;
    for (int base = 0; base < k; ++base, code >>= 2) {
        other = other << 2 | (3 - (code & 3));
    }
    return other;
}

std::string spellKmer(std::uint32_t code, int k) {
    std::string word;
    for (int base = k - 1; base >= 0; --base) {
        word += "ACGT"[code >> (2 * base) & 3];
    }
    return word;
}

} // namespace

KmerCounter::KmerCounter(int k) : m_k(k) {
    if (k < 1 || k > longestK) {
        throw std::invalid_argument("k-mer length out of range");
    }
    for (std::uint32_t code = 0; code < 1U << (2 * k); ++code) {
        const std::uint32_t other = otherStrandCode(code, k);
        if (other < code) {
            m_columns.push_back(m_columns[other]);
        } else {
            m_columns.push_back(static_cast<std::uint16_t>(m_words.size()));
            m_words.push_back(spellKmer(code, k));
        }
    }
}

std::size_t KmerCounter::count(std::string_view sequence, std::span<std::uint32_t> counts) const {
    const std::uint16_t* const columns = m_columns.data();
    const std::size_t mask = m_columns.size() - 1;
    const std::size_t lead = m_k - 1;
    const auto codeAt = [sequence](std::size_t at) { return baseCode(sequence[at]); };

    std::size_t total = 0;
    // Each turn takes one run of unambiguous bases and steps over the letter that ends it.
    for (std::size_t at = 0; at < sequence.size(); ++at) {
        std::size_t code = 0;
        const std::size_t runStart = at;
        for (; at < sequence.size() && at - runStart < lead && codeAt(at) != unknownBase; ++at) {
            code = code * 4 + codeAt(at);
        }
        const std::size_t firstEnd = at;
        for (; at < sequence.size() && codeAt(at) != unknownBase; ++at) {
            code = code * 4 + codeAt(at);
            ++counts[columns[code & mask]];
        }
        total += at - firstEnd;
    }
    return total;
}

} // namespace decant::singlecell
