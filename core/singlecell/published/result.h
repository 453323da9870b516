#pragma once

#include "core/numerics/plane.h"
#include "core/singlecell/verdict.h"

#include <QString>

#include <array>
#include <cstdint>
#include <vector>

namespace decant::singlecell::published {

/// A stretch of a contig: one point of the plane.
struct Window {
    int contig = 0;         ///< Its place in the assembly.
    std::int64_t start = 0; ///< From 0.
    std::int64_t end = 0;   ///< One past the last base.

    bool operator==(const Window&) const = default;
};

/// Whole contigs in clusters, which are numbered from 0 in falling order of bases.
struct Clustering {
    static constexpr int none = -1; ///< For a contig with no window: too short, or without one unambiguous k-mer.

    std::vector<int> clusterOfContig; ///< One for each contig of the assembly.
    int counted = 0;                  ///< Clusters from this number on are outliers. Cluster 0 never is one.

    [[nodiscard]] bool isOutlier(int contig) const { return clusterOfContig[contig] >= counted; }

    bool operator==(const Clustering&) const = default;
};

/// What the dip test saw: the distances from the window with the greatest dip to the other windows.
struct DistanceHistogram {
    int viewer = 0;            ///< That window.
    bool onComponents = false; ///< Measured on the principal components, and not on the t-SNE plane.
    double dip = 0;
    double criticalDip = 0; ///< A greater dip makes the window a split viewer.
    double binWidth = 0;    ///< The first bin starts at distance 0.
    std::vector<int> counts;

    bool operator==(const DistanceHistogram&) const = default;
};

/// The published method's view of one assembly. It holds no sequences.
/// Every clustering has an entry for each contig, whatever the verdict.
struct PublishedResult {
    static constexpr int mostWardClusters = 5;

    std::vector<Window> windows; ///< In the assembly's order.
    numerics::Plane plane;       ///< t-SNE: one point for each window.
    numerics::Plane components;  ///< The first two principal components: one point for each window.

    double dipConfidence = 0; ///< 0 for an assembly that is too small, as is the next.
    double ccConfidence = 0;
    Verdict verdict = Verdict::TooSmall;

    Clustering connected;                          ///< CC: the components of the mutual-neighbour graph.
    std::array<Clustering, mostWardClusters> ward; ///< Ward's clustering with k = index + 1.
    int bestWardK = 1;                             ///< The k with the lowest Davies-Bouldin index.

    DistanceHistogram histogram; ///< Without counts for an assembly that is too small.
    QString instructionSet;      ///< Such as "AVX2". The same input and options give the same result on one set.

    /// The method's own choice: one cluster if the sample is clean or too small, else Ward's best if DIP's
    /// confidence is the higher, else CC. A tie goes to CC because Ward's clustering often cuts the cell in two.
    [[nodiscard]] const Clustering& automatic() const {
        if (verdict == Verdict::Clean || verdict == Verdict::TooSmall) {
            return ward.front();
        }
        return ccConfidence >= dipConfidence ? connected : ward[bestWardK - 1];
    }

    /// Whether the method removes a contig, given the cluster of automatic() that is the cell.
    [[nodiscard]] bool removes(int contig, int cell = 0) const {
        const Clustering& clusters = automatic();
        const int cluster = clusters.clusterOfContig[contig];
        return verdict == Verdict::Contaminated && cluster != Clustering::none && cluster != cell &&
               !clusters.isOutlier(contig);
    }

    bool operator==(const PublishedResult&) const = default;
};

} // namespace decant::singlecell::published
