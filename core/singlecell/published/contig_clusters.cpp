#include "core/singlecell/published/contig_clusters.h"

#include <algorithm>
#include <numeric>

namespace decant::singlecell::published {
namespace {

int majorityLabel(std::span<const int> labels, const std::vector<int>& windowsOfLabel, std::vector<int>& votes) {
    int winner = labels.front();
    for (const int label : labels) {
        ++votes[label];
        if (std::pair(votes[label], windowsOfLabel[label]) > std::pair(votes[winner], windowsOfLabel[winner])) {
            winner = label;
        }
    }
    for (const int label : labels) {
        votes[label] = 0;
    }
    return winner;
}

void numberByBases(Clustering& clustering, const std::vector<std::int64_t>& bases, int outlierSize) {
    std::vector<int> order(bases.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](int a, int b) { return bases[a] > bases[b]; });
    std::vector<int> numbers(bases.size());
    for (int rank = 0; rank < std::ssize(order); ++rank) {
        numbers[order[rank]] = rank;
        clustering.counted += rank == 0 || bases[order[rank]] >= std::max(1, outlierSize) ? 1 : 0;
    }
    for (int& cluster : clustering.clusterOfContig) {
        cluster = cluster == Clustering::none ? cluster : numbers[cluster];
    }
}

} // namespace

Clustering clusterContigs(const io::Assembly& assembly, std::span<const Window> windows, std::span<const int> labels,
                          int outlierSize) {
    std::vector<int> windowsOfLabel(labels.empty() ? 0 : std::ranges::max(labels) + 1);
    for (const int label : labels) {
        ++windowsOfLabel[label];
    }
    Clustering clustering{std::vector<int>(assembly.contigs.size(), Clustering::none)};
    std::vector<int> votes(windowsOfLabel.size());
    std::vector<std::int64_t> bases(windowsOfLabel.size());
    for (std::size_t first = 0, last = 0; first < windows.size(); first = last) {
        const int contig = windows[first].contig;
        while (last < windows.size() && windows[last].contig == contig) {
            ++last;
        }
        const int label = majorityLabel(labels.subspan(first, last - first), windowsOfLabel, votes);
        clustering.clusterOfContig[contig] = label;
        bases[label] += std::ssize(assembly.contigs[contig].sequence);
    }
    numberByBases(clustering, bases, outlierSize);
    return clustering;
}

} // namespace decant::singlecell::published
