#include "core/singlecell/suspects/human.h"

#include "core/io/files/input_file.h"
#include "core/io/sequences/fasta.h"
#include "core/singlecell/extended/genes.h"
#include "core/singlecell/suspects/sequence_index.h"

#include <functional>
#include <iterator>
#include <numeric>

namespace decant::singlecell::suspects {
namespace {

constexpr int hexamerCount = 4096;
constexpr std::size_t shortestHumanContig = 200;
constexpr std::size_t firstLookBases = 6000;
constexpr double longestFittedBases = 20'000;

using HexamerTable = std::array<float, hexamerCount>;

/// Calls `visit` with the code of each hexamer that has no unknown base.
template <typename Visit>
void visitHexamers(std::span<const Base> bases, const Visit& visit) {
    unsigned word = 0;
    int known = 0;
    for (const Base base : bases) {
        word = (word * 4 + (base & 3U)) % hexamerCount;
        known = base == unknownBase ? 0 : known + 1;
        if (known >= 6) {
            visit(word);
        }
    }
}

/// Turns counts into the log of the probability that a hexamer's first five bases go on with its last.
HexamerTable continuationsOf(HexamerTable counts) {
    for (auto context = counts.begin(); context != counts.end(); context += 4) {
        const float total = std::accumulate(context, context + 4, 4.0F);
        std::transform(context, context + 4, context, [&](float count) { return std::log((count + 1) / total); });
    }
    return counts;
}

const HexamerTable& humanHexamers() {
    static const HexamerTable logs = [] {
        const QByteArrayList counts = io::openInput(":/suspects/human-hexamers.txt")->readAll().simplified().split(' ');
        HexamerTable table{};
        std::ranges::transform(counts, table.begin(), [](const QByteArray& count) { return count.toFloat(); });
        return continuationsOf(table);
    }();
    return logs;
}

/// Log likelihoods are for each base.
struct WordStatistics {
    int words = 0;
    double gc = 0;
    double cpgRatio = 0;
    double overOwnBases = 0; ///< The human model's log likelihood, less that of the contig's own G+C.
    double overOwnPairs = 0; ///< And less that of its own dinucleotides.
};

WordStatistics wordStatisticsOf(std::span<const Base> bases) {
    const HexamerTable& logs = humanHexamers();
    std::array<int, 16> pairs{};
    double human = 0;
    visitHexamers(bases, [&](unsigned word) {
        human += logs[word];
        ++pairs[word % 16];
    });
    WordStatistics found{std::accumulate(pairs.begin(), pairs.end(), 0)};
    std::array<double, 16> shares{};
    std::array<double, 4> singles{};
    for (int pair = 0; pair < 16; ++pair) {
        const int otherStrand = 15 - (pair % 4 * 4 + pair / 4);
        shares[pair] = (pairs[pair] + pairs[otherStrand] + 1) / (2.0 * found.words + 16);
        singles[pair / 4] += shares[pair];
    }
    found.gc = singles[1] + singles[2];
    found.cpgRatio = shares[6] / (singles[1] * singles[2]);
    found.overOwnBases = found.overOwnPairs = human / std::max(1, found.words);
    for (int pair = 0; pair < 16; ++pair) {
        found.overOwnBases -= shares[pair] * std::log(singles[pair / 4]);
        found.overOwnPairs -= shares[pair] * std::log(shares[pair] / singles[pair / 4]);
    }
    return found;
}

bool mayBeHuman(const WordStatistics& words) {
    return words.cpgRatio < 0.8 && words.overOwnBases > -0.025 - 1.2 / std::sqrt(words.words + 1);
}

} // namespace

HumanOrCell::HumanOrCell(const std::vector<std::string_view>& contigs) {
    constexpr std::size_t sampledPieces = 4000;
    constexpr std::size_t oneMistakeIn = 500;
    HexamerTable counts{};
    std::vector<Base> cell;
    for (const std::string_view contig : contigs) {
        std::ranges::copy(basesOf(contig), std::back_inserter(cell));
    }
    visitHexamers(cell, [&](unsigned word) { ++counts[word]; });
    std::ranges::transform(humanHexamers(), continuationsOf(counts), std::back_inserter(m_logOdds), std::minus());

    // The pieces were counted, so they fit the cell better than a scrap of it would: by this much for each base.
    const double flattery = 0.75 * hexamerCount / static_cast<double>(cell.size());
    for (const int length : {80, 120, 180, 270, 400, 800, 1600}) {
        std::vector<double> scores;
        const std::size_t step = std::max<std::size_t>(length, cell.size() / sampledPieces);
        for (std::size_t start = 0; start + length <= cell.size(); start += step) {
            scores.push_back(scoreOf(std::span(cell).subspan(start, length)));
        }
        std::ranges::sort(scores, std::greater());
        m_bounds[length] = scores.at(scores.size() / oneMistakeIn) + flattery;
    }
}

double HumanOrCell::scoreOf(std::span<const Base> bases) const {
    // The cell's islands are unlike the rest of it too, but they do not lack CpG.
    constexpr double mostCpg = 0.65;
    const WordStatistics words = wordStatisticsOf(bases);
    double logOdds = 0;
    visitHexamers(bases, [&](unsigned word) { logOdds += m_logOdds[word]; });
    return mayBeHuman(words) && words.cpgRatio < mostCpg ? logOdds / std::max(1, words.words) : 0;
}

std::optional<double> HumanOrCell::cpgIfHuman(std::span<const Base> bases) const {
    constexpr double leastForEachBase = 0.03;
    std::vector<Base> masked(bases.begin(), bases.end());
    extended::maskRepeats(masked);
    const WordStatistics words = wordStatisticsOf(masked);
    const auto bound = m_bounds.lower_bound(words.words);
    return bound != m_bounds.end() && scoreOf(masked) > std::max(leastForEachBase, bound->second)
               ? std::optional(words.cpgRatio)
               : std::nullopt;
}

std::optional<HumanLikeness> humanLikeness(std::span<const Base> bases) {
    if (bases.size() < shortestHumanContig ||
        !mayBeHuman(wordStatisticsOf(bases.first(std::min(bases.size(), firstLookBases))))) {
        return std::nullopt;
    }
    std::vector<Base> masked(bases.begin(), bases.end());
    extended::maskRepeats(masked);
    const WordStatistics words = wordStatisticsOf(masked);
    if (2 * words.words < std::ssize(bases) || !mayBeHuman(words)) {
        return std::nullopt;
    }
    static const SequenceIndex repeats(io::readAssembly(":/suspects/human-repeats.fna.gz", {}, io::Hashing::Off),
                                       {.mismatchCost = 1, .leastScore = 28, .stride = 1});
    const auto size = static_cast<double>(bases.size());
    const int inRepeats = basesCovered(repeats.matches(bases));
    double coding = 0;
    double inLongFrames = 0;
    for (const extended::ReadingFrame& frame : extended::findGenes(masked)) {
        coding += frame.end - frame.begin;
        inLongFrames += frame.end - frame.begin >= std::min(600.0, 0.8 * size) ? frame.end - frame.begin : 0;
    }
    using extended::softened;
    return HumanLikeness{words.cpgRatio,
                         inRepeats / size,
                         {{"length", std::log(std::min<double>(words.words, longestFittedBases) / 1000)},
                          {"gc", words.gc},
                          {"cpg_ratio", std::log(words.cpgRatio + 0.1)},
                          {"hexamers_over_bases", softened(20 * words.overOwnBases)},
                          {"hexamers_over_pairs", softened(20 * words.overOwnPairs)},
                          {"coding_share", coding / size},
                          {"long_frame_share", inLongFrames / size},
                          {"repeat_share", softened(20 * inRepeats / size)}}};
}

} // namespace decant::singlecell::suspects
