#include "core/singlecell/cleansing.h"

#include "core/singlecell/known_sources.h"
#include "core/singlecell/label_evidence.h"
#include "core/singlecell/rrna_evidence.h"
#include "core/singlecell/screening.h"
#include "core/singlecell/signature_calls.h"

#include <algorithm>
#include <map>

namespace decant::singlecell {
namespace {

/// With more of its bases in doubt than this, an assembly is not clean.
constexpr double mostDoubtfulShare = 0.1;

void pickCell(const Screening& screening, const QString& target, const std::vector<ClusterLabel>& labels,
              Cleansing& result) {
    const auto firstLabelled = [&](const auto& fits) {
        return std::find_if(labels.begin(), labels.end(), [&](const ClusterLabel& label) {
            return label.taxon >= 0 && fits(screening.labels->taxa[label.taxon]);
        });
    };
    auto match = firstLabelled([&](const taxonomy::LabelTaxon& taxon) { return taxon.matches(target); });
    if (match == labels.end()) {
        // A cell that the database lacks is labelled with its genus at best.
        const QStringList above = taxonomy::taxonNamed(target).ancestors;
        match = firstLabelled([&](const taxonomy::LabelTaxon& taxon) { return above.contains(taxon.name); });
    }
    const int cell = match == labels.end() ? clusterNamedByRrna(screening, result.clusters, target)
                                           : static_cast<int>(match - labels.begin());
    result.cellChoice = cell == Clusters::none ? CellChoice::TargetAbsent : CellChoice::Target;
    result.cell = std::max(0, cell);
}

/// The reference-free cluster that holds most of the cell's bases.
int signatureClusterOfCell(const Screening& screening, const Clusters& bySignature, const Cleansing& result) {
    std::map<int, qint64> bases{{0, 0}};
    for (const int contig : result.clusters.contigsOf(result.cell)) {
        if (bySignature.ofContig[contig] != Clusters::none) {
            bases[bySignature.ofContig[contig]] += screening.contigs[contig].length;
        }
    }
    return std::max_element(bases.begin(), bases.end(), [](auto a, auto b) { return a.second < b.second; })->first;
}

/// Where another organism is nearly as large as the cell, size cannot tell which was sorted, so both are for review.
/// Nor can it where the largest organism is that of the no-template control.
void holdBackRivals(const Screening& screening, int organisms, Cleansing& result) {
    const std::vector<Tally> sizes = tallyClusters(screening, result.clusters);
    const bool suspect = isMostlyInControl(screening, result.clusters, 0);
    qint64 cellBases = sizes[0].bases;
    for (int cluster = 1; cluster < organisms; ++cluster) {
        cellBases += result.clusters.isOutlier[cluster] ? sizes[cluster].bases : 0;
    }
    const ContigCall heldBack{ContigDecision::Review, Reason::RivalCell};
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        const int cluster = result.clusters.ofContig[contig];
        ContigCall& call = result.calls[contig];
        const bool rival = cluster > 0 && cluster < organisms && !result.clusters.isOutlier[cluster] &&
                           (suspect || 3 * sizes[cluster].bases >= 2 * cellBases);
        // The published method always takes the largest cluster.
        if (rival && call.decision != ContigDecision::Keep &&
            (screening.separation || suspect || call.reason == Reason::ForeignLabel)) {
            call = heldBack;
            result.cellChoice = CellChoice::Ambiguous;
        }
    }
    for (const int contig : result.clusters.contigsOf(0)) {
        if (result.cellChoice == CellChoice::Ambiguous && result.calls[contig] == ContigCall()) {
            result.calls[contig] = heldBack;
        }
    }
}

/// Species of one genus share plasmids and genes, so one contig of a sister species tells nothing.
bool isOfAnotherGenus(const Screening& screening, int contig, int cellTaxon) {
    const auto genusOf = [](const taxonomy::LabelTaxon& taxon) { return taxon.name.section(' ', 0, 0); };
    return cellTaxon >= 0 && genusOf(*screening.taxonOf(contig)) != genusOf(screening.labels->taxa[cellTaxon]);
}

void applyLabels(const Screening& screening, const LabelEvidence& evidence, int cellTaxon, Cleansing& result) {
    bool otherSpecies = false;
    bool otherTaxon = false;
    bool contradicted = false;
    bool removal = false;
    for (int contig = 0; contig < static_cast<int>(result.calls.size()); ++contig) {
        ContigCall& call = result.calls[contig];
        call = evidence.revise(contig, call, cellTaxon);
        otherSpecies |= call.reason == Reason::ForeignLabel;
        otherTaxon |= call.reason == Reason::OnlyLabelForeign &&
                      (evidence.isMember(contig) || isOfAnotherGenus(screening, contig, cellTaxon));
        contradicted |= call.reason == Reason::OnlySignatureForeign;
        removal |= call.decision == ContigDecision::Remove;
    }
    if (otherSpecies) {
        result.overturn(Verdict::Contaminated, Ground::Labels);
    } else if ((contradicted && !removal) || (otherTaxon && result.verdict == Verdict::Clean)) {
        result.overturn(Verdict::Warning, Ground::Labels);
    }
}

/// A match alone removes nothing, since a cell's own DNA can spill into the control's well.
void applyControl(const Screening& screening, Cleansing& result) {
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        if (screening.contigs[contig].controlShare >= wells::controlMatchShare) {
            result.doubt(Ground::Control);
            if (result.calls[contig].decision == ContigDecision::Keep) {
                result.calls[contig] = {ContigDecision::Review, Reason::Control};
            }
        }
    }
}

void doubtWeakSignatures(const Screening& screening, Cleansing& result) {
    double balance = 0;
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        const Reason reason = result.calls[contig].reason;
        const bool doubtful = reason == Reason::WeakSignature || reason == Reason::RivalCell;
        balance += screening.contigs[contig].length * ((doubtful ? 1 : 0) - mostDoubtfulShare);
    }
    if (balance > 0) {
        result.doubt(Ground::Signature);
    }
}

bool isAnotherSpeciesThanTarget(const Screening& screening, int cellTaxon, const Cleansing& result) {
    return result.cellChoice == CellChoice::TargetAbsent && cellTaxon >= 0 &&
           screening.labels->taxa[cellTaxon].isSpecies;
}

/// Nothing in a no-template control is a cell's.
Cleansing cleanseControl(const Screening& screening) {
    Cleansing result{.verdict = Verdict::Control, .ground = Ground::Control, .cellChoice = CellChoice::None};
    result.clusters.ofContig.resize(screening.contigs.size(), Clusters::none);
    const KnownSources sources(screening);
    sources.addClusters(result.clusters);
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        result.calls.push_back({ContigDecision::Remove, sources.sureSourceOf(contig).value_or(Reason::Reagent)});
    }
    return result;
}

} // namespace

void Cleansing::overturn(Verdict other, Ground otherGround) {
    if (verdict != other) {
        verdict = other;
        ground = otherGround;
        confidence.reset();
    }
}

void Cleansing::doubt(Ground otherGround) {
    if (verdict == Verdict::Clean) {
        overturn(Verdict::Warning, otherGround);
    }
}

Cleansing cleanse(const Screening& screening, const QString& targetTaxon, std::optional<int> chosenCell) {
    if (screening.isControl()) {
        return cleanseControl(screening);
    }
    const bool hasOwnTarget = screening.well && !screening.well->targetTaxon.isEmpty();
    const QString target = (hasOwnTarget ? screening.well->targetTaxon : targetTaxon).trimmed();
    const KnownSources sources(screening);
    Cleansing result = signatureVerdict(screening);
    const Clusters bySignature = sources.withoutThem(result.clusters);
    const LabelEvidence evidence(screening, bySignature);
    const bool judged = result.verdict != Verdict::TooSmall;
    result.clusters = sortedByBases(judged ? sources.withoutThem(evidence.separated()) : bySignature, screening);
    const int organisms = result.clusters.size();
    if (organisms > 0 && !target.isEmpty()) {
        pickCell(screening, target, labelClusters(result.clusters, screening), result);
    }
    sources.addClusters(result.clusters);
    if (chosenCell) {
        result.cell = *chosenCell;
        result.cellChoice = CellChoice::Person;
    } else if (organisms == 0 && result.clusters.size() > 0) {
        result.cellChoice = CellChoice::None;
    }
    const bool bySize = result.cellChoice == CellChoice::Largest || result.cellChoice == CellChoice::TargetAbsent;
    const int cellTaxon = organisms > 0 ? labelClusters(result.clusters, screening)[result.cell].taxon : -1;
    result.calls = signatureCalls(screening, signatureClusterOfCell(screening, bySignature, result),
                                  result.verdict == Verdict::Contaminated || (judged && sources.showContamination()));
    if (judged && organisms > 0) {
        applyLabels(screening, evidence, cellTaxon, result);
    }
    if (screening.separation) {
        removeForeignRrna(screening, target, result);
    }
    if (bySize && organisms > 0 && (screening.separation || result.verdict == Verdict::Contaminated)) {
        holdBackRivals(screening, organisms, result);
    }
    spareRrnaContigs(screening, result.calls);
    sources.apply(result);
    if (isAnotherSpeciesThanTarget(screening, cellTaxon, result)) {
        result.doubt(Ground::Labels);
    }
    if (screening.separation) {
        doubtUnlikeRrna(screening, target, result);
        doubtWeakSignatures(screening, result);
    }
    applyControl(screening, result);
    return result;
}

bool isUnseparatedDoublet(const Screening& screening, const std::vector<ContigCall>& calls) {
    constexpr std::ptrdiff_t fewestTwins = 8;
    if (screening.cleansing.verdict != Verdict::Contaminated && screening.cleansing.verdict != Verdict::Warning) {
        return false;
    }
    const auto isKept = [&](int contig) { return calls[contig].decision != ContigDecision::Remove; };
    return std::ranges::count(calls, Reason::RivalCell, &ContigCall::reason) > 0 ||
           (screening.separation && std::ranges::count_if(screening.separation->twins, [&](const auto& twins) {
                                        return isKept(twins.first) && isKept(twins.second);
                                    }) >= fewestTwins);
}

bool isMostlyInControl(const Screening& screening, const Clusters& clusters, int cluster) {
    qint64 balance = 0;
    for (const int contig : clusters.contigsOf(cluster)) {
        const ContigFacts& facts = screening.contigs[contig];
        balance += facts.controlShare >= wells::controlMatchShare ? facts.length : -facts.length;
    }
    return balance > 0;
}

} // namespace decant::singlecell
