#include "core/singlecell/extended/composition.h"

#include "core/singlecell/kmers.h"

#include <algorithm>
#include <numeric>

namespace decant::singlecell::extended {
namespace {

constexpr int signatureWindowBases = 1000;
constexpr int fewestJudgedBases = 150;
constexpr int fewestSearchedBases = 450; ///< Any shared protein domain would fill a shorter contig.
constexpr int fewestWindowTetramers = 50;
constexpr int repeatWordBases = 12;
constexpr int longestRepeatPeriod = 200;

int windowsIn(std::size_t bases) {
    if (bases < fewestJudgedBases) {
        return 0;
    }
    return std::max(1, static_cast<int>((bases + signatureWindowBases / 2) / signatureWindowBases));
}

std::vector<Base> basesOf(std::string_view sequence) {
    std::vector<Base> bases(sequence.size());
    std::transform(sequence.begin(), sequence.end(), bases.begin(), [](char letter) { return baseCode(letter); });
    return bases;
}

int countKnown(std::span<const Base> bases) {
    return std::accumulate(bases.begin(), bases.end(), 0, [](int sum, Base base) { return sum + (base < 4 ? 1 : 0); });
}

int countGc(std::span<const Base> bases) {
    return std::accumulate(bases.begin(), bases.end(), 0,
                           [](int sum, Base base) { return sum + ((base + 1) >> 1 & 1); });
}

/// Makes unknown every word that also occurs shortly before, which hides homopolymers and tandem repeats.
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

using WordCounts = Eigen::Matrix<float, signatureSize, 1>;

void countTetramers(std::span<const Base> bases, WordCounts& counts) {
    static const KmerCounter counter(4);
    std::array<int, 256> words{};
    unsigned word = 0;
    int known = 0;
    for (const Base base : bases) {
        word = (word * 4 + base) & 255;
        known = base == unknownBase ? 0 : known + 1;
        words[word] += known >= 4 ? 1 : 0;
    }
    for (std::uint32_t code = 0; code < words.size(); ++code) {
        counts[counter.columnOf(code)] += static_cast<float>(words[code]);
    }
}

/// Counts the codons that begin from `begin` up to `end`.
void countCodons(std::span<const Base> bases, std::span<const Gene> genes, int begin, int end, WordCounts& counts) {
    std::array<int, codonCount + 1> codons{};
    auto gene = std::partition_point(genes.begin(), genes.end(), [&](const Gene& each) { return each.end <= begin; });
    for (; gene != genes.end() && gene->begin < end; ++gene) {
        const int first = gene->begin + (std::max(0, begin - gene->begin) + 2) / 3 * 3;
        for (int position = first; position < std::min(end, gene->end); position += 3) {
            ++codons[codonAt(bases, position, gene->reverse)];
        }
    }
    counts.tail<codonCount>() = Eigen::Map<Eigen::Matrix<int, codonCount, 1>>(codons.data()).cast<float>();
}

/// Writes the contig's counts from column `contig.firstWindow` on, and completes its tally.
void countWindows(std::span<const Base> bases, std::span<const Gene> genes, ProfiledContig& contig,
                  Eigen::MatrixXf& windows) {
    const std::int64_t size = std::ssize(bases);
    const int parts = windowsIn(bases.size());
    for (int part = 0; part < parts; ++part) {
        const auto begin = static_cast<int>(size * part / parts);
        const auto end = static_cast<int>(size * (part + 1) / parts);
        WordCounts counts = WordCounts::Zero();
        countTetramers(bases.subspan(begin, std::min<std::int64_t>(end + 3, size) - begin), counts);
        countCodons(bases, genes, begin, end, counts);
        if (const float tetramers = counts.head<tetramerCount>().sum(); tetramers >= fewestWindowTetramers) {
            windows.col(contig.firstWindow + contig.windows++) = counts;
            contig.tally.kilobases += tetramers / 1000.0;
            contig.tally.codingBases += 3 * counts.tail<codonCount>().sum();
        }
    }
    contig.tally.genes = static_cast<double>(genes.size());
}

/// Turns one kind of counts into departures from their pooled frequencies.
void standardiseCounts(Eigen::Ref<Eigen::MatrixXf> counts, const Eigen::VectorXf& kilobases) {
    const Eigen::VectorXf pooled = counts * Eigen::VectorXf::Ones(counts.cols());
    const Eigen::VectorXf shares = pooled / std::max(1.0F, pooled.sum());
    const Eigen::ArrayXf scales = (pooled.array() / kilobases.sum() + 0.5F).rsqrt();
    for (Eigen::Index window = 0; window < counts.cols(); ++window) {
        const float total = counts.col(window).sum();
        counts.col(window) = (counts.col(window) - total * shares).array() * scales / kilobases[window];
    }
}

std::vector<int> longestFirst(std::span<const std::string_view> sequences) {
    std::vector<int> order(sequences.size());
    std::iota(order.begin(), order.end(), 0);
    const auto byBase = [](char left, char right) { return baseCode(left) < baseCode(right); };
    std::stable_sort(order.begin(), order.end(), [&](int left, int right) {
        const std::string_view a = sequences[left];
        const std::string_view b = sequences[right];
        return a.size() != b.size() ? a.size() > b.size()
                                    : std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), byBase);
    });
    return order;
}

} // namespace

void Tally::add(const Tally& other, double weight) {
    for (const auto count : {&Tally::contigs, &Tally::bases, &Tally::knownBases, &Tally::gcBases, &Tally::kilobases,
                             &Tally::codingBases, &Tally::genes}) {
        this->*count += weight * other.*count;
    }
}

Tally Composition::tallyOf(const Eigen::ArrayXf& weights) const {
    Tally tally;
    for (Eigen::Index index = 0; index < weights.size(); ++index) {
        tally.add(contigs[index].tally, weights[index]);
    }
    return tally;
}

Composition measureComposition(std::span<const std::string_view> sequences, const numerics::Progress& progress) {
    std::int64_t totalBases = 0;
    int mostWindows = 0;
    for (const std::string_view sequence : sequences) {
        totalBases += std::ssize(sequence);
        mostWindows += windowsIn(sequence.size());
    }
    Composition result;
    result.windows.resize(signatureSize, mostWindows);
    HomologueSearch search(totalBases);
    int windows = 0;
    for (const int source : longestFirst(sequences)) {
        std::vector<Base> bases = basesOf(sequences[source]);
        const auto size = static_cast<double>(bases.size());
        progress.advance(size / std::max(1.0, static_cast<double>(totalBases)));
        const int known = countKnown(bases);
        ProfiledContig contig{source, windows, 0, {1, size, double(known), double(countGc(bases))}};
        maskRepeats(bases);
        const int usable = countKnown(bases);
        const bool lowComplexity = 2 * usable < known;
        std::vector<Gene> genes;
        if (!lowComplexity && usable >= fewestJudgedBases) {
            genes = findGenes(bases);
            countWindows(bases, genes, contig, result.windows);
        }
        if (contig.windows == 0) {
            result.skipped.push_back({source, lowComplexity, contig.tally});
            continue;
        }
        search.add(bases, usable >= fewestSearchedBases ? std::span(genes) : std::span<Gene>());
        windows += contig.windows;
        result.contigs.push_back(contig);
    }
    result.homologues = search.find();
    result.windows.conservativeResize(Eigen::NoChange, windows);
    result.windowKilobases = result.windows.topRows<tetramerCount>().colwise().sum().transpose() / 1000;
    standardiseCounts(result.windows.topRows(tetramerCount), result.windowKilobases);
    standardiseCounts(result.windows.bottomRows(codonCount), result.windowKilobases);
    return result;
}

} // namespace decant::singlecell::extended
