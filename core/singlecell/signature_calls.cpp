#include "core/singlecell/signature_calls.h"

#include "core/singlecell/screening.h"

#include <algorithm>

namespace decant::singlecell {
namespace {

Cleansing publishedVerdict(const published::Result& result) {
    const double mixed = std::max(result.dipConfidence, result.ccConfidence);
    return {result.verdict, result.verdict == Verdict::Clean ? 1 - mixed : mixed, Ground::Signature,
            clustersOf(result.automatic())};
}

/// A cluster has its group's number. A group of which nothing is in doubt is an island of the first, and joins it.
Cleansing extendedVerdict(const extended::Separation& separation) {
    const std::vector<extended::ContigCall> calls = extended::decide(separation);
    std::vector<bool> inDoubt(separation.groups.size());
    for (std::size_t contig = 0; contig < calls.size(); ++contig) {
        if (calls[contig].decision != Decision::Keep) {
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

Call publishedCall(const published::Result& result, int contig, int cell) {
    const int cluster = result.automatic().clusterOfContig[contig];
    if (cluster == published::Clustering::none) {
        return {Decision::Keep, Reason::Unjudged};
    }
    if (cluster == cell) {
        return {};
    }
    if (result.automatic().isOutlier(contig)) {
        return {Decision::Keep, Reason::Outlier};
    }
    return result.removes(contig, cell) ? Call{Decision::Remove, Reason::Signature}
                                        : Call{Decision::Review, Reason::WeakSignature};
}

Call extendedCall(Decision decision, const extended::ContigFlags& flags) {
    if (decision == Decision::Remove) {
        return {decision, Reason::Signature};
    }
    if (flags.tooShort || flags.lowComplexity) {
        return {decision, Reason::Unjudged};
    }
    if (decision == Decision::Review) {
        return {decision, flags.possibleChimera ? Reason::Chimera : Reason::WeakSignature};
    }
    return {};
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

std::vector<Call> signatureCalls(const Screening& screening, int cell) {
    std::vector<Call> calls;
    if (screening.separation) {
        for (const extended::ContigCall& call : extended::decide(*screening.separation, cell)) {
            calls.push_back(extendedCall(call.decision, screening.separation->contigs[calls.size()].flags));
        }
    } else {
        for (int contig = 0; contig < screening.contigCount(); ++contig) {
            calls.push_back(publishedCall(screening.published, contig, cell));
        }
    }
    return calls;
}

} // namespace decant::singlecell
