#include "core/singlecell/extended/composition.h"

#include "core/singlecell/kmers.h"

#include <algorithm>
#include <numeric>

namespace decant::singlecell::extended {
namespace {

constexpr int fewestJudgedBases = 150;
constexpr int fewestSearchedBases = 450; ///< Any shared protein domain would fill a shorter contig.
constexpr int fewestWindowTetramers = 50;

int windowsIn(std::size_t bases, int windowBases) {
    if (bases < fewestJudgedBases) {
        return 0;
    }
    return std::max(1, static_cast<int>((bases + windowBases / 2) / windowBases));
}

/// A genome's own variation is learnt from windows that share a contig. Where few of 1 kb do, they are halved.
int windowBasesFor(std::span<const std::string_view> sequences) {
    constexpr int usual = 1000;
    constexpr int enoughPairs = 150;
    const auto pairsAt = [&](int windowBases) {
        return std::accumulate(sequences.begin(), sequences.end(), 0, [&](int pairs, std::string_view sequence) {
            return pairs + std::max(0, windowsIn(sequence.size(), windowBases) - 1);
        });
    };
    const int pairs = pairsAt(usual);
    return pairs < enoughPairs && pairsAt(usual / 2) > 4 * pairs ? usual / 2 : usual;
}

int countKnown(std::span<const Base> bases) {
    return std::accumulate(bases.begin(), bases.end(), 0, [](int sum, Base base) { return sum + (base < 4 ? 1 : 0); });
}

int countGc(std::span<const Base> bases) {
    return std::accumulate(bases.begin(), bases.end(), 0,
                           [](int sum, Base base) { return sum + ((base + 1) >> 1 & 1); });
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
void countCodons(std::span<const Base> bases, std::span<const ReadingFrame> genes, int begin, int end,
                 WordCounts& counts) {
    std::array<int, codonCount + 1> codons{};
    auto gene =
        std::partition_point(genes.begin(), genes.end(), [&](const ReadingFrame& each) { return each.end <= begin; });
    for (; gene != genes.end() && gene->begin < end; ++gene) {
        const int first = gene->begin + (std::max(0, begin - gene->begin) + 2) / 3 * 3;
        for (int position = first; position < std::min(end, gene->end); position += 3) {
            ++codons[codonAt(bases, position, gene->reverse)];
        }
    }
    counts.tail<codonCount>() = Eigen::Map<Eigen::Matrix<int, codonCount, 1>>(codons.data()).cast<float>();
}

/// Writes the contig's counts from column `contig.firstWindow` on, and completes its tally.
void countWindows(std::span<const Base> bases, std::span<const ReadingFrame> genes, ProfiledContig& contig,
                  Composition& composition) {
    const std::int64_t size = std::ssize(bases);
    const int parts = windowsIn(bases.size(), composition.windowBases);
    for (int part = 0; part < parts; ++part) {
        const auto begin = static_cast<int>(size * part / parts);
        const auto end = static_cast<int>(size * (part + 1) / parts);
        WordCounts counts = WordCounts::Zero();
        countTetramers(bases.subspan(begin, std::min<std::int64_t>(end + 3, size) - begin), counts);
        countCodons(bases, genes, begin, end, counts);
        if (const float tetramers = counts.head<tetramerCount>().sum(); tetramers >= fewestWindowTetramers) {
            composition.windows.col(contig.firstWindow + contig.windows++) = counts;
            composition.windowMiddles.push_back(begin + (end - begin) / 2);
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

void SequenceTally::add(const SequenceTally& other, double weight) {
    for (const auto count : {&SequenceTally::contigs, &SequenceTally::bases, &SequenceTally::knownBases,
                             &SequenceTally::gcBases, &SequenceTally::kilobases, &SequenceTally::codingBases,
                             &SequenceTally::genes, &SequenceTally::housekeepingGenes, &SequenceTally::markers}) {
        this->*count += weight * other.*count;
    }
}

SequenceTally Composition::tallyOf(const Eigen::ArrayXf& weights) const {
    SequenceTally tally;
    for (Eigen::Index index = 0; index < weights.size(); ++index) {
        tally.add(contigs[index].tally, weights[index]);
    }
    return tally;
}

Composition measureComposition(std::span<const std::string_view> sequences, const HousekeepingPeptides& housekeeping,
                               const numerics::Progress& progress) {
    Composition result{.windowBases = windowBasesFor(sequences)};
    std::int64_t totalBases = 0;
    int mostWindows = 0;
    for (const std::string_view sequence : sequences) {
        totalBases += std::ssize(sequence);
        mostWindows += windowsIn(sequence.size(), result.windowBases);
    }
    result.windows.resize(signatureSize, mostWindows);
    HomologueSearch search(totalBases);
    std::vector<Peptide> peptides;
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
        std::vector<ReadingFrame> genes;
        if (!lowComplexity && usable >= fewestJudgedBases) {
            genes = findGenes(bases);
            countWindows(bases, genes, contig, result);
        }
        if (contig.windows == 0) {
            result.skipped.push_back({source, lowComplexity, contig.tally});
            continue;
        }
        search.startContig(static_cast<int>(bases.size()));
        for (const ReadingFrame& gene : genes) {
            readPeptides(bases, gene, peptides);
            const int markers = housekeeping.mark(peptides);
            contig.tally.markers += markers;
            contig.tally.housekeepingGenes += std::min(1.0, markers * markers / 9.0); // One or two may be chance.
            if (usable >= fewestSearchedBases) {
                search.add(peptides);
            }
        }
        windows += contig.windows;
        result.contigs.push_back(contig);
    }
    result.homologues = search.find();
    result.windows.conservativeResize(Eigen::NoChange, windows);
    if (windows == 0) {
        return result;
    }
    result.windowKilobases = result.windows.topRows<tetramerCount>().colwise().sum().transpose() / 1000;
    standardiseCounts(result.windows.topRows(tetramerCount), result.windowKilobases);
    standardiseCounts(result.windows.bottomRows(codonCount), result.windowKilobases);
    return result;
}

} // namespace decant::singlecell::extended
