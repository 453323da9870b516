#include "core/singlecell/known_sources.h"

#include "core/singlecell/screening.h"

#include <algorithm>
#include <map>

namespace decant::singlecell {
namespace {

constexpr float unlikeTheCell = 1.25F; ///< See Placement::distance.

Reason reasonOf(suspects::SuspectKind kind) {
    switch (kind) {
    case suspects::SuspectKind::Human:
        return Reason::Human;
    case suspects::SuspectKind::PhiX:
        return Reason::PhiX;
    case suspects::SuspectKind::Vector:
        return Reason::Vector;
    case suspects::SuspectKind::Adapter:
        break;
    }
    return Reason::Adapter;
}

bool isLabelledHuman(const Screening& screening, int contig) {
    constexpr qint64 humanTaxid = 9606;
    const taxonomy::LabelTaxon* taxon = screening.taxonOf(contig);
    return taxon != nullptr && (taxon->taxid == humanTaxid || taxon->name == "Homo sapiens") &&
           screening.labels->contigs[contig].support >= taxonomy::wellSupported;
}

} // namespace

KnownSources::KnownSources(const Screening& screening) : m_screening(screening), m_sources(screening.contigs.size()) {
    for (int contig = 0; screening.separation && contig < screening.contigCount(); ++contig) {
        m_sources[contig] = sourceOf(contig);
    }
}

KnownSources::ContigSource KnownSources::sourceOf(int contig) const {
    const suspects::Suspicion* suspicion = m_screening.suspicionOf(contig);
    const wells::Sharing* sharing = m_screening.sharingOf(contig);
    if (isLabelledHuman(m_screening, contig)) {
        return {Reason::Human, Certainty::Sure};
    }
    // An adapter is in every well, and is no reagent DNA for that.
    if (suspicion != nullptr &&
        (sharing == nullptr || sharing->certainty != Certainty::Sure || suspicion->certainty == Certainty::Sure ||
         reasonOf(suspicion->kind) == Reason::Adapter)) {
        return {reasonOf(suspicion->kind), suspicion->certainty};
    }
    if (sharing == nullptr) {
        return {};
    }
    if (sharing->kind == wells::SharingKind::Leak) {
        return {Reason::Leak, sharing->certainty};
    }
    // Unrelated cells have much of their 16S genes in common.
    const bool conserved = sharing->controls == 0 && !m_screening.genesOf(contig).empty();
    return conserved ? ContigSource() : ContigSource{Reason::Reagent, sharing->certainty};
}

std::optional<Reason> KnownSources::sureSourceOf(int contig) const {
    return m_sources[contig].certainty == Certainty::Sure ? std::optional(m_sources[contig].reason) : std::nullopt;
}

bool KnownSources::showContamination() const {
    return std::ranges::count(m_sources, Certainty::Sure, &ContigSource::certainty) > 0;
}

Clusters KnownSources::withoutThem(Clusters clusters) const {
    for (int contig = 0; contig < m_screening.contigCount(); ++contig) {
        clusters.ofContig[contig] = sureSourceOf(contig) ? Clusters::none : clusters.ofContig[contig];
    }
    return clusters;
}

void KnownSources::addClusters(Clusters& clusters) const {
    std::map<Reason, std::vector<int>> members;
    for (int contig = 0; contig < m_screening.contigCount(); ++contig) {
        if (const std::optional<Reason> source = sureSourceOf(contig)) {
            members[*source].push_back(contig);
        }
    }
    for (const auto& [source, contigs] : members) {
        const int cluster = clusters.add();
        for (const int contig : contigs) {
            clusters.ofContig[contig] = cluster;
        }
    }
}

bool KnownSources::isOdd(int contig, ContigCall call) const {
    return call.reason == Reason::WeakSignature || call.decision == ContigDecision::Remove ||
           m_screening.separation->contigs[contig].distance >= unlikeTheCell;
}

/// Unrelated cells may share a plasmid, whose signature is odd in both. So without a control to say that it is not the
/// cell's, a contig must also be a piece of a chromosome.
bool KnownSources::isConfirmed(int contig, ContigCall call) const {
    return isOdd(contig, call) && (m_screening.sharingOf(contig)->controls > 0 ||
                                   m_screening.separation->contigs[contig].housekeepingGenes >= 1);
}

void KnownSources::apply(Cleansing& result) const {
    std::vector<int> adapters;
    for (int contig = 0; contig < m_screening.contigCount(); ++contig) {
        const auto [reason, certainty] = m_sources[contig];
        ContigCall& call = result.calls[contig];
        const Ground ground = reason == Reason::Leak || reason == Reason::Reagent ? Ground::Wells : Ground::Suspects;
        // Vectors are made from the phages, plasmids and genes of bacteria, so a piece that fits the cell is the
        // cell's.
        if (reason == Reason::Cell ||
            (reason == Reason::Vector && certainty == Certainty::Weak && !isOdd(contig, call))) {
            continue;
        }
        if (reason == Reason::Adapter) {
            adapters.push_back(contig);
        } else if (certainty == Certainty::Sure && result.cellChoice == CellChoice::Person &&
                   result.clusters.ofContig[contig] == result.cell) {
            call = {};
        } else if (certainty == Certainty::Sure || call.decision == ContigDecision::Remove ||
                   (certainty == Certainty::Likely && call.reason != Reason::RivalCell && isConfirmed(contig, call))) {
            call = {ContigDecision::Remove, reason};
            result.overturn(Verdict::Contaminated, ground);
        } else if (call.reason != Reason::RivalCell) {
            call = {ContigDecision::Review, reason};
            result.doubt(ground);
        }
    }
    // Adapters are no organism, so they change no verdict.
    for (const int contig : adapters) {
        result.calls[contig] = {
            result.verdict == Verdict::Contaminated ? ContigDecision::Remove : ContigDecision::Review, Reason::Adapter};
    }
}

} // namespace decant::singlecell
