#include "core/singlecell/wells/copies.h"

#include "core/singlecell/wells/sketch.h"

#include <algorithm>

namespace decant::singlecell::wells {

CopyFinder::CopyFinder(const std::vector<std::string_view>& sequences) {
    for (const std::string_view sequence : sequences) {
        const std::vector<std::uint32_t> words = sampledWords(sequence);
        m_words.insert(m_words.end(), words.begin(), words.end());
    }
    std::ranges::sort(m_words);
}

std::vector<ContigCopy> CopyFinder::copiesIn(const io::Assembly& assembly) const {
    std::vector<ContigCopy> copies;
    for (int contig = 0; contig < std::ssize(assembly.contigs); ++contig) {
        const std::vector<std::uint32_t> words = sampledWords(assembly.contigs[contig].sequence);
        const auto found =
            std::ranges::count_if(words, [&](std::uint32_t word) { return std::ranges::binary_search(m_words, word); });
        if (found >= fewestSharedSamples && 2 * found >= std::ssize(words)) {
            copies.push_back({contig, static_cast<double>(found) / static_cast<double>(words.size())});
        }
    }
    return copies;
}

} // namespace decant::singlecell::wells
