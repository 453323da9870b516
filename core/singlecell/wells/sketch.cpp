#include "core/singlecell/wells/sketch.h"

#include "core/singlecell/bases.h"

namespace decant::singlecell::wells {
namespace {

constexpr qint64 smallestCellBases = 50'000;

double depthOf(const SketchedContig& contig) {
    return contig.coverage.value_or(contig.length);
}

/// The coverage that half of the bases reach. Where the headers give none, length stands in.
double medianDepth(const Sketch& sketch) {
    std::vector<std::pair<double, int>> depths;
    for (const SketchedContig& contig : sketch.contigs) {
        depths.emplace_back(depthOf(contig), contig.length);
    }
    std::ranges::sort(depths);
    qint64 below = 0;
    for (const auto& [depth, length] : depths) {
        below += length;
        if (2 * below >= sketch.bases) {
            return depth;
        }
    }
    return 0;
}

} // namespace

std::vector<std::uint32_t> sampledWords(std::string_view sequence) {
    constexpr int length = 31;
    constexpr std::uint64_t mask = (std::uint64_t(1) << 2 * length) - 1;
    constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15;
    constexpr std::ptrdiff_t remembered = 8;
    std::vector<std::uint32_t> words;
    std::uint64_t forward = 0;
    std::uint64_t backward = 0;
    int known = 0;
    for (const char letter : sequence) {
        const std::uint64_t base = baseCode(letter);
        known = base == unknownBase ? 0 : known + 1;
        forward = (forward << 2 | (base & 3)) & mask;
        backward = backward >> 2 | (3 - (base & 3)) << 2 * (length - 1);
        const std::uint64_t hash = std::min(forward, backward) * goldenRatio;
        if (hash >> 59 == 0 && known >= length) {
            const auto word = static_cast<std::uint32_t>(hash >> 27);
            if (std::find(words.end() - std::min(remembered, std::ssize(words)), words.end(), word) == words.end()) {
                words.push_back(word);
            }
        }
    }
    words.shrink_to_fit();
    return words;
}

Sketch sketchOf(const io::Assembly& assembly) {
    Sketch sketch;
    for (const io::Contig& contig : assembly.contigs) {
        sketch.contigs.push_back(
            {contig.name, static_cast<int>(contig.sequence.size()), contig.coverage, sampledWords(contig.sequence)});
        sketch.bases += std::ssize(contig.sequence);
    }
    const double median = medianDepth(sketch);
    for (SketchedContig& contig : sketch.contigs) {
        contig.isMinor =
            contig.length <= longestTrace && (sketch.bases < smallestCellBases || 2 * depthOf(contig) < median);
    }
    return sketch;
}

} // namespace decant::singlecell::wells
