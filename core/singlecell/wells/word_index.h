#pragma once

#include "core/singlecell/wells/sketch.h"

namespace decant::singlecell::wells {

/// A contig of a plate.
struct WordHolder {
    int well = 0;
    const SketchedContig* contig = nullptr;
};

/// Which wells hold each sampled word. The sketches must outlive it.
class WordIndex {
public:
    explicit WordIndex(const std::vector<const Sketch*>& sketches);

    /// Calls `visit` once for each well that has the word, with its longest contig that does.
    template <typename Visit>
    void visitHolders(std::uint32_t word, const Visit& visit) const {
        const std::size_t bucket = word >> m_shift;
        for (std::size_t index = m_starts[bucket]; index < m_starts[bucket + 1]; ++index) {
            if (m_entries[index].word == word) {
                visit(m_holders[m_entries[index].holder]);
            }
        }
    }

    /// Has the processor fetch what visitHolders will need for these words.
    void prefetch(std::span<const std::uint32_t> words) const;

private:
    struct WordEntry {
        std::uint32_t word = 0;
        std::uint32_t holder = 0;
    };

    void keepOneForEachWell();

    std::vector<WordHolder> m_holders; ///< By well, and then longest first.
    std::vector<WordEntry> m_entries;  ///< In buckets by the word's leading bits.
    std::vector<std::uint32_t> m_starts;
    int m_shift = 0;
};

} // namespace decant::singlecell::wells
