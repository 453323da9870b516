#include "core/singlecell/control.h"

#include "core/io/files/decompress.h"
#include "core/io/sequences/fasta.h"
#include "core/singlecell/bases.h"

#include <algorithm>

namespace decant::singlecell {
namespace {

/// The distinct 31-mers of a sequence whose hash falls in the lowest sixteenth, so that all sequences sample alike.
std::vector<std::uint64_t> sampledWords(std::string_view sequence) {
    constexpr int length = 31;
    constexpr std::uint64_t mask = (std::uint64_t(1) << 2 * length) - 1;
    constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15;
    std::vector<std::uint64_t> words;
    std::uint64_t forward = 0;
    std::uint64_t backward = 0;
    int known = 0;
    for (const char letter : sequence) {
        const std::uint64_t base = baseCode(letter);
        known = base == unknownBase ? 0 : known + 1;
        forward = (forward << 2 | (base & 3)) & mask;
        backward = backward >> 2 | (3 - (base & 3)) << 2 * (length - 1);
        const std::uint64_t hash = std::min(forward, backward) * goldenRatio;
        if (known >= length && hash >> 60 == 0) {
            words.push_back(hash);
        }
    }
    std::sort(words.begin(), words.end());
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return words;
}

} // namespace

Control::Control(const QString& path, const numerics::Progress& progress) {
    bool blank = true;
    m_source = io::readInPieces(path, io::largestAssemblyBytes, [&](QByteArrayView piece) {
        progress.checkCancelled();
        blank = blank && piece.trimmed().isEmpty();
    });
    if (blank) {
        return;
    }
    for (const io::Contig& contig : io::readAssembly(path, progress).contigs) {
        progress.checkCancelled();
        const std::vector<std::uint64_t> words = sampledWords(contig.sequence);
        m_words.insert(m_words.end(), words.begin(), words.end());
    }
    std::sort(m_words.begin(), m_words.end());
}

double Control::shareOf(std::string_view sequence) const {
    constexpr std::ptrdiff_t fewestMatches = 3;
    const std::vector<std::uint64_t> words = sampledWords(sequence);
    const std::ptrdiff_t found = std::count_if(words.begin(), words.end(), [&](std::uint64_t word) {
        return std::binary_search(m_words.begin(), m_words.end(), word);
    });
    return found < fewestMatches ? 0 : static_cast<double>(found) / static_cast<double>(words.size());
}

} // namespace decant::singlecell
