#include "core/singlecell/signature_calls.h"

#include "core/singlecell/screening.h"

#include <algorithm>

namespace decant::singlecell {
namespace {

constexpr double reviewedFrom = 0.2;
constexpr double removedFrom = 0.5;
constexpr double mobileRemovedFrom = 0.6; ///< For a group that could be a plasmid or an island.
constexpr double highestThreshold = 0.8;

Cleansing publishedVerdict(const published::PublishedResult& result) {
    const double mixed = std::max(result.dipConfidence, result.ccConfidence);
    return {result.verdict, result.verdict == Verdict::Clean ? 1 - mixed : mixed, Ground::Signature,
            clustersOf(result.automatic())};
}

/// The more of the cell's own sequence resembles a group, the more of the cell would go with its doubtful members.
double removalThreshold(const extended::Separation& separation, int number) {
    const extended::Group& group = separation.groups[number];
    return std::max(isLikeAChromosome(group, separation.groups.front()) ? removedFrom : mobileRemovedFrom,
                    std::min(removedFrom + group.lookAlikeShare, highestThreshold));
}

ContigCall extendedCall(const extended::Separation& separation, int contig, int cell, bool contaminated) {
    const extended::Placement& placed = separation.contigs[contig];
    if (placed.flags.lowComplexity || placed.flags.tooShort) {
        return {contaminated || placed.flags.lowComplexity ? ContigDecision::Review : ContigDecision::Keep,
                Reason::Unjudged};
    }
    if (placed.flags.possibleChimera) {
        return {ContigDecision::Review, Reason::Chimera};
    }
    const double foreign = foreignProbability(separation, contig, cell);
    if (contaminated && foreign > removalThreshold(separation, placed.group) && placed.group != cell) {
        return {ContigDecision::Remove, Reason::Signature};
    }
    return foreign >= reviewedFrom ? ContigCall{ContigDecision::Review, Reason::WeakSignature} : ContigCall();
}

/// A cluster has its group's number. A group of which nothing is in doubt is an island of the first, and joins it.
Cleansing extendedVerdict(const extended::Separation& separation) {
    std::vector<bool> inDoubt(separation.groups.size());
    for (int contig = 0; contig < std::ssize(separation.contigs); ++contig) {
        if (extendedCall(separation, contig, 0, separation.verdict == Verdict::Contaminated).decision !=
            ContigDecision::Keep) {
            inDoubt[separation.contigs[contig].group] = true;
        }
    }
    Clusters clusters;
    for (const extended::Group& group : separation.groups) {
        clusters.add(clusters.size() > 0 && group.probability < 0.5);
    }
    for (const extended::Placement& contig : separation.contigs) {
        clusters.ofContig.push_back(inDoubt[contig.group] ? contig.group : 0);
    }
    return {separation.verdict, separation.confidence, Ground::Signature, std::move(clusters)};
}

ContigCall publishedCall(const published::PublishedResult& result, int contig, int cell) {
    const int cluster = result.automatic().clusterOfContig[contig];
    if (cluster == published::Clustering::none) {
        return {ContigDecision::Keep, Reason::Unjudged};
    }
    if (cluster == cell) {
        return {};
    }
    if (result.automatic().isOutlier(contig)) {
        return {ContigDecision::Keep, Reason::Outlier};
    }
    return result.removes(contig, cell) ? ContigCall{ContigDecision::Remove, Reason::Signature}
                                        : ContigCall{ContigDecision::Review, Reason::WeakSignature};
}

} // namespace

Cleansing signatureVerdict(const Screening& screening) {
    Cleansing found =
        screening.separation ? extendedVerdict(*screening.separation) : publishedVerdict(screening.published);
    if (found.verdict == Verdict::TooSmall) {
        found.confidence.reset();
    }
    return found;
}

std::vector<ContigCall> signatureCalls(const Screening& screening, int cell, bool contaminated) {
    std::vector<ContigCall> calls;
    calls.reserve(screening.contigCount());
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        calls.push_back(screening.separation ? extendedCall(*screening.separation, contig, cell, contaminated)
                                             : publishedCall(screening.published, contig, cell));
    }
    return calls;
}

} // namespace decant::singlecell
