#pragma once

#include <vector>

namespace decant::singlecell {

struct Screening;
namespace published {
struct Clustering;
}

/// Whole contigs in clusters, which are numbered from 0. People see the numbers from 1.
struct Clusters {
    static constexpr int none = -1; ///< For a contig that is too short to place.

    std::vector<int> ofContig;
    std::vector<bool> isOutlier; ///< For each cluster: too small or too doubtful to count as an organism.

    [[nodiscard]] int size() const { return static_cast<int>(isOutlier.size()); }
    [[nodiscard]] int counted() const;
    [[nodiscard]] std::vector<int> contigsOf(int cluster) const;

    /// Adds an empty cluster and returns its number.
    int add(bool outlier = false);

    bool operator==(const Clusters&) const = default;
};

[[nodiscard]] Clusters clustersOf(const published::Clustering& clustering);

/// Without the empty clusters, and with the rest in falling order of bases.
[[nodiscard]] Clusters sortedByBases(const Clusters& clusters, const Screening& screening);

struct ClusterLabel {
    int taxon = -1;     ///< An index into the labels' taxa; negative for none.
    double support = 0; ///< The mean over the bases that have this label.
};

/// For each cluster, the taxon that most of its examined bases agree with: a species where one labels a tenth of them.
[[nodiscard]] std::vector<ClusterLabel> labelClusters(const Clusters& clusters, const Screening& screening);

} // namespace decant::singlecell
