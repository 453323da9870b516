#include "core/singlecell/rrna_evidence.h"

#include "core/singlecell/rrna/likeness.h"
#include "core/singlecell/screening.h"

#include <algorithm>
#include <iterator>

namespace decant::singlecell {
namespace {

constexpr float doubtfulDistance = 1.3F;
constexpr float foreignDistance = 2;
constexpr double leastConfirmedMembership = 0.9;

/// Whether the rest of a gene's contig is long enough to tell, and is unlike the cell.
bool hasForeignSignature(const extended::Separation& separation, const Cleansing& result, int contig) {
    const float distance = separation.contigs[contig].distance;
    if (result.cell != 0) {
        return distance > 0 && result.calls[contig].decision == ContigDecision::Remove;
    }
    return distance >= (result.calls[contig].decision == ContigDecision::Keep ? foreignDistance : doubtfulDistance);
}

bool contradicts(const rrna::Gene& gene, const QString& targetPhylum) {
    return !targetPhylum.isEmpty() && !phylumOf(gene).isEmpty() && phylumOf(gene) != targetPhylum;
}

QString phylumOfTarget(const Screening& screening, const QString& target) {
    return target.isEmpty() || screening.genes.empty() ? QString() : rrna::phylumOfTaxon(target);
}

} // namespace

int clusterNamedByRrna(const Screening& screening, const Clusters& clusters, const QString& target) {
    const QString genus = taxonomy::taxonNamed(target).ancestors.value(0);
    for (const QString& wanted : {target, genus}) {
        std::vector<int> named;
        for (const rrna::Gene& gene : screening.genes) {
            const bool measured = screening.separation && screening.separation->contigs[gene.contig].distance > 0;
            const int cluster = clusters.ofContig[gene.contig];
            if (gene.nearest.isNear() && cluster != Clusters::none &&
                (cluster == 0 || (measured && !clusters.isOutlier[cluster])) &&
                taxonomy::taxonNamed(gene.nearest.lineage).matches(wanted)) {
                named.push_back(cluster);
            }
        }
        if (!named.empty()) {
            return std::ranges::min(named);
        }
    }
    return Clusters::none;
}

void removeForeignRrna(const Screening& screening, const QString& target, Cleansing& result) {
    const extended::Separation& separation = *screening.separation;
    std::vector<const rrna::Gene*> own;
    std::vector<const rrna::Gene*> odd;
    for (const rrna::Gene& gene : screening.genes) {
        (hasForeignSignature(separation, result, gene.contig) ? odd : own).push_back(&gene);
    }
    // A contig that is all operon has no signature to speak of, unless a longer one shows which gene is the cell's.
    const auto isAnchored = [&](const rrna::Gene* gene) { return separation.contigs[gene->contig].distance > 0; };
    if (std::ranges::any_of(own, isAnchored)) {
        std::ranges::copy_if(own, std::back_inserter(odd), [&](const rrna::Gene* gene) {
            return !isAnchored(gene) && result.calls[gene->contig].decision == ContigDecision::Remove;
        });
    }
    const QString targetPhylum = phylumOfTarget(screening, target);
    for (const rrna::Gene* gene : odd) {
        const auto unlike = std::ranges::count_if(own, [&](auto other) { return areOfTwoOrganisms(*gene, *other); });
        const auto vouches = [&](const rrna::Gene* other) {
            return isAnchored(other) && !areOfTwoOrganisms(*gene, *other);
        };
        const bool isTarget = !targetPhylum.isEmpty() && phylumOf(*gene) == targetPhylum;
        if ((unlike == 0 && !contradicts(*gene, targetPhylum)) || isTarget || std::ranges::any_of(own, vouches)) {
            continue;
        }
        result.overturn(Verdict::Contaminated, Ground::Rrna);
        result.calls[gene->contig] = {ContigDecision::Remove, Reason::ForeignRrna};
        // The gene settles that its cluster is another organism.
        const int cluster = result.clusters.ofContig[gene->contig];
        for (const int contig : result.clusters.contigsOf(cluster)) {
            if (cluster != result.cell && result.calls[contig].reason == Reason::WeakSignature &&
                separation.contigs[contig].membership >= leastConfirmedMembership) {
                result.calls[contig] = {ContigDecision::Remove, Reason::ForeignRrna};
            }
        }
    }
}

void spareRrnaContigs(const Screening& screening, std::vector<ContigCall>& calls) {
    for (const rrna::Gene& gene : screening.genes) {
        ContigCall& call = calls[gene.contig];
        if (call.reason == Reason::Signature || call.reason == Reason::NotChosenCell) {
            call = {ContigDecision::Review, Reason::RrnaGene};
        }
    }
}

void doubtUnlikeRrna(const Screening& screening, const QString& target, Cleansing& result) {
    std::vector<const rrna::Gene*> kept;
    for (const rrna::Gene& gene : screening.genes) {
        if (result.calls[gene.contig].decision != ContigDecision::Remove) {
            kept.push_back(&gene);
        }
    }
    if (kept.empty()) {
        return;
    }
    const rrna::Gene& best = *std::ranges::max(kept, {}, &rrna::Gene::bits);
    const QString targetPhylum = phylumOfTarget(screening, target);
    std::vector<int> unlike;
    for (const rrna::Gene* gene : kept) {
        if (gene->contig != best.contig && areOfTwoOrganisms(best, *gene)) {
            if (result.calls[best.contig].decision == ContigDecision::Keep &&
                result.calls[gene->contig].decision == ContigDecision::Keep) {
                unlike.insert(unlike.end(), {best.contig, gene->contig});
            }
            result.doubt(Ground::Rrna);
        } else if (contradicts(*gene, targetPhylum)) {
            result.doubt(Ground::Rrna);
        }
    }
    for (const int contig : unlike) {
        result.calls[contig] = {ContigDecision::Review, Reason::UnlikeRrna};
    }
}

} // namespace decant::singlecell
