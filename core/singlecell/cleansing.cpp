#include "core/singlecell/cleansing.h"

#include "core/singlecell/control.h"
#include "core/singlecell/label_evidence.h"
#include "core/singlecell/rrna/likeness.h"
#include "core/singlecell/screening.h"
#include "core/singlecell/signature_calls.h"

#include <algorithm>
#include <map>

namespace decant::singlecell {
namespace {

/// This many bases in the control turn a clean verdict into a warning.
constexpr qint64 controlWarningBases = 5000;

void pickCell(const Screening& screening, const QString& target, const std::vector<ClusterLabel>& labels,
              Cleansing& result) {
    if (target.trimmed().isEmpty()) {
        return;
    }
    const auto firstLabelled = [&](const auto& fits) {
        return std::find_if(labels.begin(), labels.end(), [&](const ClusterLabel& label) {
            return label.taxon >= 0 && fits(screening.labels->taxa[label.taxon]);
        });
    };
    auto match = firstLabelled([&](const taxonomy::Taxon& taxon) { return taxon.matches(target); });
    if (match == labels.end()) {
        // A cell that the database lacks is labelled with its genus at best.
        const QStringList above = taxonomy::taxonNamed(target).ancestors;
        match = firstLabelled([&](const taxonomy::Taxon& taxon) { return above.contains(taxon.name); });
    }
    result.cellChoice = match == labels.end() ? CellChoice::TargetAbsent : CellChoice::Target;
    result.cell = match == labels.end() ? 0 : static_cast<int>(match - labels.begin());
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

/// Where another organism is nearly as large as the cell, size cannot tell which was sorted, so neither is removed.
/// Nor can it where the largest organism is that of the no-template control.
void holdBackRivals(const Screening& screening, Cleansing& result) {
    const std::vector<Tally> sizes = tallyClusters(screening, result.clusters);
    const bool suspect = isMostlyInControl(screening, result.clusters, 0);
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        const int cluster = result.clusters.ofContig[contig];
        Call& call = result.calls[contig];
        const bool rival = cluster > 0 && !result.clusters.isOutlier[cluster] &&
                           (suspect || 3 * sizes[cluster].bases >= 2 * sizes[0].bases);
        // The published method always takes the largest cluster.
        if (rival && call.decision != Decision::Keep &&
            (screening.separation || suspect || call.reason == Reason::ForeignLabel)) {
            call = {Decision::Review, Reason::RivalCell};
            result.cellChoice = CellChoice::Ambiguous;
        }
    }
}

void overturn(Cleansing& result, Verdict verdict, Ground ground) {
    if (result.verdict != verdict) {
        result.verdict = verdict;
        result.ground = ground;
        result.confidence.reset();
    }
}

void applyLabels(const LabelEvidence& evidence, int cellTaxon, Cleansing& result) {
    bool otherSpecies = false;
    bool otherTaxon = false;
    bool contradicted = false;
    bool removal = false;
    for (int contig = 0; contig < static_cast<int>(result.calls.size()); ++contig) {
        Call& call = result.calls[contig];
        call = evidence.revise(contig, call, cellTaxon);
        otherSpecies |= call.reason == Reason::ForeignLabel;
        otherTaxon |= call.reason == Reason::OnlyLabelForeign && evidence.isMember(contig);
        contradicted |= call.reason == Reason::OnlySignatureForeign;
        removal |= call.decision == Decision::Remove;
    }
    if (otherSpecies) {
        overturn(result, Verdict::Contaminated, Ground::Labels);
    } else if ((contradicted && !removal) || (otherTaxon && result.verdict == Verdict::Clean)) {
        overturn(result, Verdict::Warning, Ground::Labels);
    }
}

/// A match alone removes nothing, since a cell's own DNA can spill into the control's well.
void applyControl(const Screening& screening, Cleansing& result) {
    qint64 matching = 0;
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        if (screening.contigs[contig].controlShare >= controlMatchShare) {
            matching += screening.contigs[contig].length;
            if (result.calls[contig].decision == Decision::Keep) {
                result.calls[contig] = {Decision::Review, Reason::Control};
            }
        }
    }
    if (matching >= controlWarningBases && result.verdict == Verdict::Clean) {
        overturn(result, Verdict::Warning, Ground::Control);
    }
}

/// Two unlike 16S genes in what is kept mean a second organism, but do not say which gene is the cell's.
void doubtUnlikeRrna(const Screening& screening, Cleansing& result) {
    std::vector<const rrna::Gene*> kept;
    for (const rrna::Gene& gene : screening.genes) {
        if (!gene.partial && result.calls[gene.contig].decision == Decision::Keep) {
            kept.push_back(&gene);
        }
    }
    for (const rrna::Gene* gene : kept) {
        if (gene->contig != kept.front()->contig && rrna::areOfTwoOrganisms(*kept.front(), *gene)) {
            result.calls[kept.front()->contig] = result.calls[gene->contig] = {Decision::Review, Reason::UnlikeRrna};
            if (result.verdict == Verdict::Clean) {
                overturn(result, Verdict::Warning, Ground::Rrna);
            }
        }
    }
}

} // namespace

Cleansing cleanse(const Screening& screening, const QString& targetTaxon, std::optional<int> chosenCell) {
    Cleansing result = signatureVerdict(screening);
    const Clusters bySignature = result.clusters;
    const LabelEvidence evidence(screening, bySignature);
    const bool judged = result.verdict != Verdict::TooSmall;
    result.clusters = sortedByBases(judged ? evidence.separated() : bySignature, screening);
    const std::vector<ClusterLabel> labels = labelClusters(result.clusters, screening);
    if (chosenCell) {
        result.cell = *chosenCell;
        result.cellChoice = CellChoice::Person;
    } else {
        pickCell(screening, targetTaxon, labels, result);
    }
    const bool bySize = result.cellChoice == CellChoice::Largest || result.cellChoice == CellChoice::TargetAbsent;
    result.calls = signatureCalls(screening, signatureClusterOfCell(screening, bySignature, result));
    if (judged && !labels.empty()) {
        applyLabels(evidence, labels[result.cell].taxon, result);
    }
    if (bySize && result.verdict == Verdict::Contaminated) {
        holdBackRivals(screening, result);
    }
    if (result.cellChoice == CellChoice::TargetAbsent && result.verdict == Verdict::Clean && !labels.empty() &&
        labels[0].taxon >= 0 && screening.labels->taxa[labels[0].taxon].isSpecies) {
        overturn(result, Verdict::Warning, Ground::Labels);
    }
    spareRrnaContigs(screening, result.calls);
    if (screening.separation) {
        doubtUnlikeRrna(screening, result);
    }
    applyControl(screening, result);
    return result;
}

bool isMostlyInControl(const Screening& screening, const Clusters& clusters, int cluster) {
    qint64 balance = 0;
    for (const int contig : clusters.contigsOf(cluster)) {
        const ContigFacts& facts = screening.contigs[contig];
        balance += facts.controlShare >= controlMatchShare ? facts.length : -facts.length;
    }
    return balance > 0;
}

void spareRrnaContigs(const Screening& screening, std::vector<Call>& calls) {
    for (const rrna::Gene& gene : screening.genes) {
        Call& call = calls[gene.contig];
        if (call.reason == Reason::Signature || call.reason == Reason::NotChosenCell) {
            call = {Decision::Review, Reason::RrnaGene};
        }
    }
}

} // namespace decant::singlecell
