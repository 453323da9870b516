#include "core/singlecell/wells/word_index.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace decant::singlecell::wells {

WordIndex::WordIndex(const std::vector<const Sketch*>& sketches) {
    std::size_t words = 0;
    for (int well = 0; well < std::ssize(sketches); ++well) {
        for (const SketchedContig& contig : sketches[well]->contigs) {
            m_holders.push_back({well, &contig});
            words += contig.words.size();
        }
    }
    std::ranges::stable_sort(m_holders, {},
                             [](const WordHolder& holder) { return std::pair(holder.well, -holder.contig->length); });
    m_shift = 32 - static_cast<int>(std::bit_width(words / 16 + 1));
    m_starts.resize((std::size_t(1) << (32 - m_shift)) + 2);
    for (const WordHolder& holder : m_holders) {
        for (const std::uint32_t word : holder.contig->words) {
            ++m_starts[(word >> m_shift) + 2];
        }
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.resize(words);
    for (std::uint32_t holder = 0; holder < m_holders.size(); ++holder) {
        for (const std::uint32_t word : m_holders[holder].contig->words) {
            m_entries[m_starts[(word >> m_shift) + 1]++] = {word, holder};
        }
    }
    keepOneForEachWell();
}

/// An adapter or an insertion sequence may be in hundreds of a well's contigs. A bucket is in order of holder.
void WordIndex::keepOneForEachWell() {
    std::uint32_t kept = 0;
    for (std::size_t bucket = 0; bucket + 1 < m_starts.size(); ++bucket) {
        const std::uint32_t first = std::exchange(m_starts[bucket], kept);
        std::uint32_t firstOfWell = kept;
        int well = -1;
        for (std::uint32_t index = first; index < m_starts[bucket + 1]; ++index) {
            const WordEntry entry = m_entries[index];
            if (std::exchange(well, m_holders[entry.holder].well) != m_holders[entry.holder].well) {
                firstOfWell = kept;
            }
            if (std::none_of(m_entries.begin() + firstOfWell, m_entries.begin() + kept,
                             [&](const WordEntry& other) { return other.word == entry.word; })) {
                m_entries[kept++] = entry;
            }
        }
    }
    m_starts.back() = kept;
}

void WordIndex::prefetch(std::span<const std::uint32_t> words) const {
    for (const std::uint32_t word : words) {
        hwy::Prefetch(m_entries.data() + m_starts[word >> m_shift]);
    }
}

} // namespace decant::singlecell::wells
