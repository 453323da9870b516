#include "core/singlecell/extended/genes.h"

#include <algorithm>

namespace decant::singlecell::extended {
namespace {

/// A path through the reading frames in one integer, so that the better of two is their maximum: its score in the
/// high bits, then where its last gene begins, then that gene's strand.
using FramePath = std::int32_t;

constexpr int repeatWordBases = 12;
constexpr int longestRepeatPeriod = 200;
constexpr int geneBlockBases = 1 << 14;
constexpr FramePath frameScoreUnit = 2 * geneBlockBases; ///< A twentieth of a natural log unit.
constexpr FramePath geneEndCost = 60 * frameScoreUnit;   ///< Paid at each end of a gene, unless the sequence ends too.

constexpr FramePath codonScore(int codon) {
    if (codon == unknownCodon) {
        return -2 * frameScoreUnit;
    }
    if (geneticCode[codon] == '*') {
        return -3 * geneEndCost;
    }
    constexpr std::array first{2, 2, 8, -1};
    constexpr std::array second{0, 0, -6, 0};
    return (first[codon / 16] + second[codon / 4 % 4]) * frameScoreUnit;
}

/// The forward and reverse scores of three bases at three bits each.
using TripletScores = std::array<std::array<FramePath, 2>, 512>;

TripletScores tripletScores() {
    TripletScores scores{};
    for (int code = 0; code < 512; ++code) {
        const std::array bases{Base(code / 64), Base(code / 8 % 8), Base(code % 8)};
        scores[code] = {codonScore(codonAt(bases, 0, false)), codonScore(codonAt(bases, 0, true))};
    }
    return scores;
}

/// Viterbi's algorithm. Element i is the best path through the first i bases.
std::vector<FramePath> bestFramePaths(std::span<const Base> bases) {
    static const TripletScores scores = tripletScores();
    const int size = static_cast<int>(bases.size());
    std::vector<FramePath> best(size + 1, 0);
    std::array<std::array<FramePath, 2>, 3> open{{{0, 1}, {2, 3}, {4, 5}}};
    int triplet = bases[0] * 8 + bases[1];
    FramePath closed = 0;
    for (int position = 0; position + 3 <= size; ++position) {
        triplet = (triplet * 8 + bases[position + 2]) & 511;
        const FramePath fresh = (best[position] & -frameScoreUnit) - geneEndCost + 2 * position;
        const FramePath forward = std::max(open[0][0], fresh) + scores[triplet][0];
        const FramePath reverse = std::max(open[0][1], fresh + 1) + scores[triplet][1];
        open = {open[1], open[2], {forward, reverse}};
        closed = std::max(closed, std::max(forward, reverse) - (position + 6 <= size ? geneEndCost : 0));
        best[position + 3] = closed;
    }
    return best;
}

void appendGenes(std::span<const Base> bases, int offset, std::vector<ReadingFrame>& genes) {
    const std::vector<FramePath> best = bestFramePaths(bases);
    const auto earlier = static_cast<std::ptrdiff_t>(genes.size());
    for (FramePath path = best.back(); path > 0;) {
        const auto end = static_cast<int>(std::lower_bound(best.begin(), best.end(), path) - best.begin());
        const int begin = path % frameScoreUnit / 2;
        genes.push_back({offset + begin, offset + end, path % 2 == 1});
        path = best[begin];
    }
    std::reverse(genes.begin() + earlier, genes.end());
}

} // namespace

void readPeptides(std::span<const Base> bases, const ReadingFrame& gene, std::vector<Peptide>& peptides) {
    peptides.resize((gene.end - gene.begin) / 3);
    const int step = gene.reverse ? -3 : 3;
    int position = gene.reverse ? gene.end - 3 : gene.begin;
    std::uint64_t letters = 0;
    std::uint64_t spelling = 0;
    int known = 0;
    std::size_t found = 0;
    for (std::size_t left = peptides.size(); left > 0; --left, position += step) {
        const int codon = codonAt(bases, position, gene.reverse);
        known = codon == unknownCodon ? 0 : known + 1;
        letters = letters << 8 | static_cast<std::uint64_t>(geneticCode[codon % unknownCodon]);
        spelling = spelling << 6 | static_cast<std::uint64_t>(codon % unknownCodon);
        peptides[found] = {letters, spelling, gene.reverse ? -(position + 12) : position - 9};
        found += known >= peptideLength ? 1 : 0;
    }
    peptides.resize(found);
}

void maskRepeats(std::span<Base> bases) {
    struct Seen {
        std::uint32_t word = ~0U;
        int position = 0;
    };
    std::array<Seen, 1024> latest{};
    std::uint32_t word = 0;
    for (int position = 0; position < std::ssize(bases); ++position) {
        word = (word * 4 + (bases[position] & 3U)) & ((1U << 2 * repeatWordBases) - 1);
        Seen& seen = latest[word * 0x9e37'79b1U >> 22];
        if (seen.word == word && position - seen.position <= longestRepeatPeriod && position >= repeatWordBases) {
            std::fill_n(bases.begin() + position + 1 - repeatWordBases, repeatWordBases, unknownBase);
        }
        seen = {word, position};
    }
}

std::vector<ReadingFrame> findGenes(std::span<const Base> bases) {
    std::vector<ReadingFrame> genes;
    for (std::size_t offset = 0; offset + 3 <= bases.size(); offset += geneBlockBases) {
        const std::size_t size = std::min<std::size_t>(geneBlockBases, bases.size() - offset);
        appendGenes(bases.subspan(offset, size), static_cast<int>(offset), genes);
    }
    return genes;
}

} // namespace decant::singlecell::extended
