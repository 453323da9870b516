#pragma once

#include "core/singlecell/extended/axis.h"

namespace decant::singlecell::extended {

/// How a cluster compares with its host, the cluster that stands for the cell. The survey must outlive it.
class Contrast {
public:
    Contrast(const Survey& survey, int cluster, int host);

    /// For judging whether the cluster is another organism.
    [[nodiscard]] Features clusterFeatures() const;

    /// What is taken off the cluster's log odds. Scraps of a few hundred bases fall into clusters by the kind of gene
    /// that they are cut from, so they make a case on their own only when it is overwhelming.
    [[nodiscard]] float handicap() const;

    /// Whether the cluster has a chromosome's share of housekeeping genes, which islands and plasmids lack.
    [[nodiscard]] bool hasChromosomalGenes() const;

    /// Whether the cluster has those genes, is far from the host, and resembles nothing in it.
    [[nodiscard]] bool isAnotherChromosome() const;

    /// The contigs that might belong to the cluster.
    [[nodiscard]] std::vector<int> candidates() const;

    /// For judging whether a candidate is foreign, if the cluster is.
    [[nodiscard]] Features contigFeatures(int contig) const;

    [[nodiscard]] const ContrastAxis& axis() const { return m_axis; }

    /// The share of the kilobases inside the background's contigs that resemble the cluster.
    [[nodiscard]] double lookAlikeShare() const { return m_lookAlikes.share(1, 0.75F * m_dilution); }

    /// The share of the cluster's bases that have a homologue of another organism in the background.
    [[nodiscard]] double redundantShare() const;

private:
    /// What each contig's links say, summed over its partners.
    struct Ties {
        Eigen::ArrayXf basesOutside;   ///< Bases with another organism's homologue in the background.
        Eigen::ArrayXf basesInside;    ///< And in the cluster.
        Eigen::ArrayXf pairsOutside;   ///< Such homologues in the background, with the sure ones counting most.
        Eigen::ArrayXf paralogues;     ///< Homologues in the background that seem to be the same organism's.
        Eigen::ArrayXf repeatsOutside; ///< Identical stretches in the background, such as insertion sequences.
        Eigen::ArrayXf repeatsInside;  ///< And in the cluster.
        Eigen::ArrayXf surplus;        ///< How much more redundant the contig is than its partners.
        Eigen::ArrayXf markersOutside; ///< Housekeeping peptides that the background holds too.
        Eigen::ArrayXf markersInside;  ///< And the cluster.
        Eigen::ArrayXf genesOutside;   ///< Housekeeping genes that the background holds too.
    };

    [[nodiscard]] Ties tiesOf() const;
    [[nodiscard]] Features signatureFeatures() const;
    [[nodiscard]] Features lookAlikeFeatures() const;
    [[nodiscard]] Features geneFeatures() const;
    [[nodiscard]] Features markerFeatures() const;
    [[nodiscard]] double hostCompleteness() const;
    [[nodiscard]] double expectedHousekeeping() const;
    [[nodiscard]] float housekeepingRatio() const;
    [[nodiscard]] float enrichment(float place) const;

    const Survey& m_survey;
    const Cluster& m_cluster;
    Cluster m_host;
    Eigen::ArrayXf m_background; ///< Membership of any cluster that is nearer to the host than to this one.
    SequenceTally m_tally;
    SequenceTally m_hostTally;
    ContrastAxis m_axis;
    LookAlikes m_lookAlikes;
    Ties m_ties;
    double m_redundantShare;
    float m_dilution; ///< Below 1 for a cluster of scraps.
};

} // namespace decant::singlecell::extended
