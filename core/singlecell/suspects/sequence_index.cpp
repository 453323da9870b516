#include "core/singlecell/suspects/sequence_index.h"

#include <bit>

namespace decant::singlecell::suspects {
namespace {

constexpr int indexedWordBases = 16;
constexpr int longestDenseReference = 100;
constexpr int sieveBits = 22;
constexpr int scoreDrop = 12;
constexpr Base referenceStop = 5;

std::uint32_t scrambled(std::uint32_t word) {
    return word * 0x9e37'79b1U;
}

} // namespace

SequenceIndex::SequenceIndex(const io::Assembly& references, const MatchScoring& scoring)
    : m_scoring(scoring), m_bases{referenceStop}, m_sieve(1 << sieveBits) {
    const auto stepOf = [&](const io::Contig& reference) {
        return scoring.stride == 1 || reference.sequence.size() <= longestDenseReference ? 1 : scoring.stride + 1;
    };
    std::size_t words = 0;
    for (const io::Contig& reference : references.contigs) {
        words += 2 * (reference.sequence.size() / stepOf(reference) + 1);
    }
    m_slots.resize(std::bit_ceil(words + words / 2));
    for (const io::Contig& reference : references.contigs) {
        m_starts.push_back(static_cast<int>(m_bases.size()));
        std::vector<Base> strand = basesOf(reference.sequence);
        for (int side = 0; side < 2; ++side) {
            const auto start = static_cast<int>(m_bases.size());
            m_bases.insert(m_bases.end(), strand.begin(), strand.end());
            index(start, stepOf(reference));
            m_bases.push_back(referenceStop);
            std::ranges::reverse(strand);
            for (Base& base : strand) {
                base = base == unknownBase ? base : 3 - base;
            }
        }
    }
}

void SequenceIndex::index(int start, int step) {
    std::uint32_t word = 0;
    int untilNext = indexedWordBases;
    for (int position = start; position < std::ssize(m_bases); ++position) {
        word = word << 2 | (m_bases[position] & 3U);
        untilNext = m_bases[position] == unknownBase ? indexedWordBases : untilNext - 1;
        if (untilNext == 0) {
            untilNext = step;
            if (Slot& slot = m_slots[slotOf(word)]; slot.end == 0) {
                slot = {word, position + 1};
                m_sieve[scrambled(word) >> (32 - sieveBits)] = true;
            }
        }
    }
}

std::size_t SequenceIndex::slotOf(std::uint32_t word) const {
    std::size_t slot = std::uint64_t(scrambled(word)) * m_slots.size() >> 32;
    while (m_slots[slot].end != 0 && m_slots[slot].word != word) {
        slot = (slot + 1) & (m_slots.size() - 1);
    }
    return slot;
}

ReferenceMatch SequenceIndex::extend(std::span<const Base> bases, int end, int referenceEnd) const {
    const auto reference = std::ranges::upper_bound(m_starts, referenceEnd - 1) - m_starts.begin() - 1;
    ReferenceMatch match{{end, end}, static_cast<int>(reference)};
    for (const int direction : {-1, 1}) {
        int score = match.score;
        for (int at = direction < 0 ? end - 1 : end; at >= 0 && at < std::ssize(bases); at += direction) {
            const Base expected = m_bases[referenceEnd + at - end];
            score += expected == bases[at] && expected != unknownBase ? 1 : -m_scoring.mismatchCost;
            if (expected == referenceStop || score < match.score - scoreDrop) {
                break;
            }
            if (score > match.score) {
                match.score = score;
                match.span = {std::min(match.span.start, at), std::max(match.span.end, at + 1)};
            }
        }
    }
    return match;
}

std::vector<ReferenceMatch> SequenceIndex::matches(std::span<const Base> bases) const {
    std::vector<ReferenceMatch> found;
    std::uint32_t word = 0;
    int covered = 0; // By the latest match, which lies on this diagonal.
    int diagonal = 0;
    for (int end = 0; end + m_scoring.stride <= std::ssize(bases);) {
        for (int step = 0; step < m_scoring.stride; ++step) {
            // An unknown base passes for A here, and for a mismatch in the extension.
            word = word << 2 | (bases[end++] & 3U);
        }
        if (!m_sieve[scrambled(word) >> (32 - sieveBits)] || end < indexedWordBases) {
            continue;
        }
        const int referenceEnd = m_slots[slotOf(word)].end;
        if (referenceEnd != 0 && (end > covered || referenceEnd - end != diagonal)) {
            if (const ReferenceMatch match = extend(bases, end, referenceEnd); match.score >= m_scoring.leastScore) {
                found.push_back(match);
                covered = match.span.end;
                diagonal = referenceEnd - end;
            }
        }
    }
    std::ranges::stable_sort(found, {}, [](const ReferenceMatch& match) { return match.span.start; });
    return found;
}

int basesCovered(std::span<const ReferenceMatch> matches) {
    int bases = 0;
    int reached = 0;
    for (const ReferenceMatch& match : matches) {
        bases += std::max(0, match.span.end - std::max(reached, match.span.start));
        reached = std::max(reached, match.span.end);
    }
    return bases;
}

} // namespace decant::singlecell::suspects
