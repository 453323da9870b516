#include "core/singlecell/extended/homologues.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <tuple>

namespace decant::singlecell::extended {
namespace {

constexpr int largestIndel = 2500;
constexpr int fewestSharedWords = 2;
constexpr int longestWordGap = 1000;

int differingBases(std::uint64_t first, std::uint64_t second) {
    const std::uint64_t bits = first ^ second;
    return std::popcount((bits | bits >> 1) & 0x5555'5555'5555);
}

} // namespace

struct HomologueSearch::Match {
    int first;
    int second;
    bool opposite;
    int diagonal; ///< Where the start of the second contig falls on the first.
    int position; ///< On the first contig.
    int differences;
    std::size_t slot; ///< Stands for the word.
    bool isMarker;
    bool isSampled;
    bool inFamily = false;

    [[nodiscard]] auto pair() const { return std::tuple(first, second, opposite); }
};

HomologueSearch::HomologueSearch(std::int64_t totalBases)
    : m_oneWordIn(static_cast<std::uint32_t>(std::max<std::int64_t>(4, totalBases / 2'500'000))),
      m_sampledBelow(std::numeric_limits<std::uint32_t>::max() / m_oneWordIn) {
    m_words.reserve(totalBases / 3 / m_oneWordIn);
}

void HomologueSearch::add(std::span<const Peptide> gene) {
    std::size_t next = m_words.size();
    m_words.resize(next + gene.size());
    for (const Peptide& peptide : gene) {
        m_words[next] = {peptide.spelling, peptide.hash(), static_cast<int>(m_lengths.size()) - 1, peptide.position,
                         peptide.isMarker};
        next += int(peptide.hash() < m_sampledBelow) | int(peptide.isMarker);
    }
    m_words.resize(next);
}

/// Each word is matched with its latest occurrence only, which keeps the work linear however repetitive the input.
std::vector<HomologueSearch::Match> HomologueSearch::matches() const {
    std::vector<Match> found;
    std::vector<int> buckets(std::bit_ceil(2 * m_words.size() + 1), -1);
    std::vector<std::uint8_t> copies(buckets.size());
    const std::size_t mask = buckets.size() - 1;
    for (int index = 0; index < std::ssize(m_words); ++index) {
        const PeptideWord& word = m_words[index];
        std::size_t slot = word.hash & mask;
        while (buckets[slot] >= 0 && m_words[buckets[slot]].hash != word.hash) {
            slot = (slot + 1) & mask;
        }
        if (buckets[slot] >= 0 && m_words[buckets[slot]].contig != word.contig) {
            const PeptideWord& earlier = m_words[buckets[slot]];
            const bool opposite = (earlier.position < 0) != (word.position < 0);
            const int position = std::abs(earlier.position);
            const int diagonal = position + (opposite ? 1 : -1) * std::abs(word.position);
            found.push_back({earlier.contig, word.contig, opposite, diagonal, position,
                             differingBases(earlier.spelling, word.spelling), slot, word.isMarker,
                             word.hash < m_sampledBelow});
        }
        buckets[slot] = index;
        copies[slot] = static_cast<std::uint8_t>(std::min(3, copies[slot] + 1));
    }
    for (Match& match : found) {
        match.inFamily = copies[match.slot] > 2;
    }
    return found;
}

Homologues HomologueSearch::describe(std::span<const Match> chain) const {
    const Match& middle = chain[chain.size() / 2];
    Homologues pair{middle.first, middle.second, 3 * peptideLength};
    const auto words = static_cast<float>(chain.size());
    std::vector<int> positions;
    for (const Match& match : chain) {
        positions.push_back(match.position);
        pair.divergence += static_cast<float>(match.differences) / (3 * peptideLength * words);
        pair.familyShare += match.inFamily ? 1 / words : 0;
        pair.markers += match.isMarker ? 1 : 0;
    }
    std::sort(positions.begin(), positions.end());
    for (std::size_t index = 1; index < positions.size(); ++index) {
        pair.bases += std::min(positions[index] - positions[index - 1], longestWordGap);
    }
    const float sampled = std::max(0.5F, static_cast<float>(std::ranges::count(chain, true, &Match::isSampled)));
    pair.wordShare = sampled * static_cast<float>(3 * m_oneWordIn) / static_cast<float>(pair.bases + 100);
    const int secondLength = m_lengths[middle.second];
    const int begin = middle.opposite ? middle.diagonal - secondLength : middle.diagonal;
    pair.overlap = std::max(pair.bases, std::min(m_lengths[middle.first], begin + secondLength) - std::max(0, begin));
    return pair;
}

std::vector<Homologues> HomologueSearch::find() const {
    std::vector<Match> all = matches();
    std::stable_sort(all.begin(), all.end(), [](const Match& left, const Match& right) {
        return std::pair(left.pair(), left.diagonal) < std::pair(right.pair(), right.diagonal);
    });
    const auto breaksChain = [](const Match& left, const Match& right) {
        return left.pair() != right.pair() || right.diagonal - left.diagonal > largestIndel;
    };
    std::vector<Homologues> found;
    for (auto begin = all.begin(); begin != all.end();) {
        auto end = std::adjacent_find(begin, all.end(), breaksChain);
        end += end == all.end() ? 0 : 1;
        if (end - begin >= fewestSharedWords) {
            found.push_back(describe({begin, end}));
        }
        begin = end;
    }
    return found;
}

} // namespace decant::singlecell::extended
