#include "core/singlecell/screening.h"

#include <algorithm>
#include <numeric>

namespace decant::singlecell {
namespace {

template <typename Finding>
std::span<const Finding> findingsAbout(int contig, const std::vector<Finding>& findings) {
    const auto first = std::ranges::lower_bound(findings, contig, {}, &Finding::contig);
    return {first, std::ranges::upper_bound(findings, contig, {}, &Finding::contig)};
}

} // namespace

BaseCounts countBases(std::string_view sequence) {
    BaseCounts counts;
    for (const char letter : sequence) {
        const Base base = baseCode(letter);
        counts.known += base != unknownBase ? 1 : 0;
        counts.strong += static_cast<unsigned>(base - 1) < 2 ? 1 : 0;
    }
    return counts;
}

const suspects::Suspicion* Screening::suspicionOf(int contig) const {
    const auto found = findingsAbout(contig, suspects.suspicions);
    return found.empty() ? nullptr : found.data();
}

const wells::Sharing* Screening::sharingOf(int contig) const {
    const auto found = findingsAbout(contig, sharings);
    return found.empty() ? nullptr : found.data();
}

std::span<const rrna::Gene> Screening::genesOf(int contig) const {
    return findingsAbout(contig, genes);
}

std::span<const suspects::AdapterMatch> Screening::adaptersOf(int contig) const {
    return findingsAbout(contig, suspects.adapters);
}

std::vector<BaseSpan> Screening::withoutAdapters(int contig) const {
    std::vector<BaseSpan> pieces{{0, contigs[contig].length}};
    for (const suspects::AdapterMatch& adapter : adaptersOf(contig)) {
        pieces.back().end = adapter.span.start;
        pieces.push_back({adapter.span.end, contigs[contig].length});
    }
    std::erase_if(pieces, [](const BaseSpan& piece) { return piece.length() <= 0; });
    return pieces;
}

Tally tallyOf(const Screening& screening, const std::vector<int>& contigs) {
    Tally tally;
    for (const int contig : contigs) {
        tally.add(screening.contigs[contig]);
    }
    return tally;
}

std::vector<Tally> tallyClusters(const Screening& screening, const Clusters& clusters) {
    std::vector<Tally> tallies(clusters.size());
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        if (clusters.ofContig[contig] != Clusters::none) {
            tallies[clusters.ofContig[contig]].add(screening.contigs[contig]);
        }
    }
    return tallies;
}

std::vector<int> taxaByBases(const Screening& screening) {
    std::vector<double> bases(screening.labels ? screening.labels->taxa.size() : 0);
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        if (screening.taxonOf(contig) != nullptr) {
            const taxonomy::Label& label = screening.labels->contigs[contig];
            bases[label.taxon] += static_cast<double>(label.support) * screening.contigs[contig].length;
        }
    }
    std::vector<int> taxa(bases.size());
    std::iota(taxa.begin(), taxa.end(), 0);
    std::stable_sort(taxa.begin(), taxa.end(), [&](int a, int b) { return bases[a] > bases[b]; });
    return taxa;
}

int n50(const Screening& screening) {
    std::vector<int> lengths;
    qint64 total = 0;
    for (const ContigFacts& contig : screening.contigs) {
        lengths.push_back(contig.length);
        total += contig.length;
    }
    std::sort(lengths.rbegin(), lengths.rend());
    qint64 reached = 0;
    for (const int length : lengths) {
        reached += length;
        if (2 * reached >= total) {
            return length;
        }
    }
    return 0;
}

} // namespace decant::singlecell
