#include "core/singlecell/clusters.h"

#include "core/singlecell/screening.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace decant::singlecell {
namespace {

/// Below this support, a label is a chance match or one conserved gene.
constexpr float traceSupport = 0.05F;
constexpr double leastShareOfLabel = 0.1;

struct LabelledBases {
    double bases = 0;
    double supported = 0;
};

ClusterLabel commonLabel(const std::map<int, LabelledBases>& votes, double examined,
                         const std::vector<taxonomy::LabelTaxon>& taxa) {
    ClusterLabel best;
    std::pair<bool, double> bestRank;
    for (const auto& [taxon, own] : votes) {
        if (own.bases < leastShareOfLabel * examined) {
            continue;
        }
        double agreeing = 0;
        for (const auto& [other, theirs] : votes) {
            agreeing += taxa[taxon].overlaps(taxa[other]) ? theirs.bases : 0;
        }
        if (const std::pair rank(taxa[taxon].isSpecies, own.bases); 2 * agreeing > examined && rank > bestRank) {
            bestRank = rank;
            best = {taxon, own.supported / own.bases};
        }
    }
    return best;
}

} // namespace

int Clusters::counted() const {
    return static_cast<int>(std::count(isOutlier.begin(), isOutlier.end(), false));
}

std::vector<int> Clusters::contigsOf(int cluster) const {
    std::vector<int> members;
    for (int contig = 0; contig < static_cast<int>(ofContig.size()); ++contig) {
        if (ofContig[contig] == cluster) {
            members.push_back(contig);
        }
    }
    return members;
}

int Clusters::add(bool outlier) {
    isOutlier.push_back(outlier);
    return size() - 1;
}

Clusters clustersOf(const published::Clustering& clustering) {
    Clusters clusters{clustering.clusterOfContig};
    for (const int cluster : clusters.ofContig) {
        while (clusters.size() <= cluster) {
            clusters.add(clusters.size() >= clustering.counted);
        }
    }
    return clusters;
}

Clusters sortedByBases(const Clusters& clusters, const Screening& screening) {
    const std::vector<Tally> tallies = tallyClusters(screening, clusters);
    std::vector<int> order(clusters.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return tallies[a].bases > tallies[b].bases; });
    Clusters sorted;
    std::vector<int> numbers(clusters.size());
    for (const int cluster : order) {
        numbers[cluster] = tallies[cluster].contigs > 0 ? sorted.add(clusters.isOutlier[cluster]) : Clusters::none;
    }
    for (const int cluster : clusters.ofContig) {
        sorted.ofContig.push_back(cluster == Clusters::none ? cluster : numbers[cluster]);
    }
    return sorted;
}

std::vector<ClusterLabel> labelClusters(const Clusters& clusters, const Screening& screening) {
    std::vector<ClusterLabel> labels(clusters.size());
    if (!screening.labels) {
        return labels;
    }
    std::vector<double> examined(clusters.size());
    std::vector<std::map<int, LabelledBases>> votes(clusters.size());
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        const int cluster = clusters.ofContig[contig];
        const taxonomy::Label& label = screening.labels->contigs[contig];
        const double length = screening.contigs[contig].length;
        if (cluster == Clusters::none || label.taxon == taxonomy::Label::unexamined) {
            continue;
        }
        examined[cluster] += length;
        if (label.taxon >= 0 && label.support >= traceSupport) {
            votes[cluster][label.taxon].bases += length;
            votes[cluster][label.taxon].supported += length * label.support;
        }
    }
    for (int cluster = 0; cluster < clusters.size(); ++cluster) {
        labels[cluster] = commonLabel(votes[cluster], examined[cluster], screening.labels->taxa);
    }
    return labels;
}

} // namespace decant::singlecell
