#include "core/singlecell/label_evidence.h"

#include "core/singlecell/screening.h"

namespace decant::singlecell {
namespace {

// One or two contigs of another species are as likely a plasmid or a prophage that the two share.
constexpr int fewestSpeciesContigs = 3;
constexpr double leastSpeciesShare = 0.003;
constexpr float leastFocus = 0.5F;
/// A relative that the database lacks gets the same label at a lower support.
constexpr double usualSupportShare = 0.75;

} // namespace

LabelEvidence::LabelEvidence(const Screening& screening, Clusters bySignature)
    : m_screening(screening), m_clusters(std::move(bySignature)),
      m_clusterLabels(labelClusters(m_clusters, screening)) {
    if (!screening.labels) {
        return;
    }
    m_taxa.resize(screening.labels->taxa.size());
    double total = 0;
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        const taxonomy::Label& label = screening.labels->contigs[contig];
        const double length = screening.contigs[contig].length;
        total += length;
        m_knowsAbsence |= label.taxon == taxonomy::Label::unclassified;
        if (label.taxon >= 0 && label.support >= taxonomy::wellSupported) {
            ++m_taxa[label.taxon].contigs;
            m_taxa[label.taxon].bases += length;
            m_taxa[label.taxon].supported += length * label.support;
        }
    }
    for (int cluster = m_clusters.size() - 1; cluster >= 0; --cluster) {
        if (m_clusterLabels[cluster].taxon >= 0) {
            m_taxa[m_clusterLabels[cluster].taxon].home = cluster;
        }
    }
    for (std::size_t index = 0; index < m_taxa.size(); ++index) {
        Presence& taxon = m_taxa[index];
        const bool hasHome = taxon.home != Clusters::none;
        taxon.present = screening.labels->taxa[index].focus >= leastFocus &&
                        (!hasHome || m_clusterLabels[taxon.home].support >= taxonomy::wellSupported) &&
                        (taxon.home == 0 || taxon.contigs >= fewestSpeciesContigs) &&
                        taxon.bases >= leastSpeciesShare * total;
    }
}

bool LabelEvidence::isMember(int contig) const {
    if (m_screening.taxonOf(contig) == nullptr) {
        return false;
    }
    const taxonomy::Label& label = m_screening.labels->contigs[contig];
    const Presence& taxon = m_taxa[label.taxon];
    return taxon.present && label.support >= taxonomy::wellSupported &&
           label.support >= usualSupportShare * taxon.supported / taxon.bases;
}

Clusters LabelEvidence::separated() const {
    Clusters clusters = m_clusters;
    std::vector<Presence> taxa = m_taxa;
    for (int contig = 0; contig < m_screening.contigCount(); ++contig) {
        if (!isMember(contig) || !m_screening.taxonOf(contig)->isSpecies) {
            continue;
        }
        int& cluster = clusters.ofContig[contig];
        const int around = cluster == Clusters::none ? -1 : m_clusterLabels[cluster].taxon;
        int& home = taxa[m_screening.labels->contigs[contig].taxon].home;
        if (home == Clusters::none && around >= 0 &&
            m_screening.labels->taxa[around].mayHold(*m_screening.taxonOf(contig))) {
            continue; // The cluster is labelled with this species' genus or family.
        }
        home = home == Clusters::none ? clusters.add() : home;
        cluster = home;
        clusters.isOutlier[home] = false;
    }
    return clusters;
}

ContigCall LabelEvidence::revise(int contig, ContigCall call, int cellTaxon) const {
    const taxonomy::LabelTaxon* taxon = m_screening.taxonOf(contig);
    if (taxon == nullptr || m_screening.labels->contigs[contig].support < taxonomy::wellSupported) {
        return call;
    }
    const taxonomy::LabelTaxon* cell = cellTaxon >= 0 ? &m_screening.labels->taxa[cellTaxon] : nullptr;
    if (taxon == cell && isMember(contig) && call.decision != ContigDecision::Keep && call.reason != Reason::Chimera) {
        return call.decision == ContigDecision::Remove
                   ? ContigCall{ContigDecision::Review, Reason::OnlySignatureForeign}
                   : ContigCall{ContigDecision::Keep, Reason::CellLabel};
    }
    const auto conflicts = [&] { return taxon->isSpecies ? !cell->mayHold(*taxon) : !cell->overlaps(*taxon); };
    const bool foreign =
        taxon->focus >= leastFocus && (cell != nullptr ? conflicts() : taxon->isSpecies && m_knowsAbsence);
    if (!foreign || call.reason == Reason::Chimera) {
        return call;
    }
    if (taxon->isSpecies && (isMember(contig) || (cell != nullptr && call.decision == ContigDecision::Remove))) {
        return {ContigDecision::Remove, Reason::ForeignLabel};
    }
    return call.decision == ContigDecision::Keep ? ContigCall{ContigDecision::Review, Reason::OnlyLabelForeign} : call;
}

} // namespace decant::singlecell
