#pragma once

#include "core/singlecell/cleansing.h"
#include "core/singlecell/taxonomy/labels.h"

namespace decant::singlecell {

/// Which of a sample's taxa are organisms that are really in it, and what follows for their contigs.
/// One match can label a contig, and a cell that the database lacks is labelled with its relatives, so a label counts
/// only where its taxon fills several contigs and is scarce in the rest.
class LabelEvidence {
public:
    /// `screening` must outlive this. `bySignature` are its reference-free clusters.
    LabelEvidence(const Screening& screening, Clusters bySignature);

    /// The clusters, with the contigs of each species that is present gathered in one, which is new if need be.
    [[nodiscard]] Clusters separated() const;

    /// Revises the signature's call on a contig. `cellTaxon` is the label of the cell's cluster, or negative.
    [[nodiscard]] ContigCall revise(int contig, ContigCall call, int cellTaxon) const;

    /// Whether the contig is as well supported as is usual for its taxon, and that taxon is present.
    [[nodiscard]] bool isMember(int contig) const;

private:
    struct Presence {
        int contigs = 0; ///< Those that the taxon labels with good support, as are the next two.
        double bases = 0;
        double supported = 0;
        int home = Clusters::none; ///< The largest cluster that has its label.
        bool present = false;
    };

    const Screening& m_screening;
    Clusters m_clusters;
    std::vector<ClusterLabel> m_clusterLabels;
    std::vector<Presence> m_taxa;
    bool m_knowsAbsence = false; ///< Kraken says which contigs match nothing; a table is silent about them.
};

} // namespace decant::singlecell
