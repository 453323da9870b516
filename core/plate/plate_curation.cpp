#include "core/plate/plate_curation.h"

#include <algorithm>
#include <set>
#include <utility>

namespace decant::plate {
namespace {

using singlecell::Clusters;
using singlecell::ContigCall;
using singlecell::Reason;

using DecisionsByItem = QMap<QString, review::Decision>;

Clusters clustersBy(const singlecell::Screening& screening, ClusteringChoice choice) {
    if (choice == ClusteringChoice::Automatic) {
        return screening.cleansing.clusters;
    }
    return singlecell::clustersOf(choice == ClusteringChoice::Connected
                                      ? screening.published.connected
                                      : screening.published.ward.at(int(choice) - int(ClusteringChoice::Ward1)));
}

void addMadeClusters(CuratedSample& sample, const DecisionsByItem& made) {
    QMap<int, std::vector<int>> members;
    for (int contig = 0; !made.isEmpty() && contig < sample.screening->contigCount(); ++contig) {
        if (const int number = made.value(sample.screening->contigs[contig].name).value.toInt(); number > 0) {
            members[number].push_back(contig);
        }
    }
    for (const std::vector<int>& contigs : std::as_const(members)) {
        const int cluster = sample.clusters.add();
        for (const int contig : contigs) {
            sample.clusters.ofContig[contig] = cluster;
        }
    }
}

void overrideCalls(CuratedSample& sample, const DecisionsByItem& decisions) {
    for (int contig = 0; !decisions.isEmpty() && contig < sample.screening->contigCount(); ++contig) {
        if (const auto found = decisions.find(sample.screening->contigs[contig].name); found != decisions.end()) {
            sample.calls[contig] = callOf(*found).value_or(sample.calls[contig]);
        }
    }
}

/// The cluster of the contig that a person named; else the one with most bases of the automatic cell.
void findCell(CuratedSample& sample, const QString& anchor) {
    const singlecell::Cleansing& automatic = sample.screening->cleansing;
    sample.cellChoice = anchor.isEmpty() ? automatic.cellChoice : singlecell::CellChoice::Person;
    std::vector<qint64> votes(sample.clusters.size());
    for (int contig = 0; contig < sample.screening->contigCount(); ++contig) {
        const singlecell::ContigFacts& facts = sample.screening->contigs[contig];
        const bool ofCell =
            anchor.isEmpty() ? automatic.clusters.ofContig[contig] == automatic.cell : facts.name == anchor;
        if (const int cluster = sample.clusters.ofContig[contig]; ofCell && cluster != Clusters::none) {
            votes[cluster] += facts.length;
        }
    }
    if (!votes.empty()) {
        sample.cell = static_cast<int>(std::max_element(votes.begin(), votes.end()) - votes.begin());
    }
}

/// Removing an organism's contigs also says which is the cell: one that is left.
void followRemovals(CuratedSample& sample) {
    const singlecell::Cleansing& automatic = sample.screening->cleansing;
    std::vector<qint64> kept(sample.clusters.size());
    std::set<int> rivals;
    for (const int contig : sample.keptContigs()) {
        if (sample.calls[contig].reason == Reason::RivalCell) {
            rivals.insert(automatic.clusters.ofContig[contig]);
        }
        if (const int cluster = sample.clusters.ofContig[contig]; cluster != Clusters::none) {
            kept[cluster] += sample.screening->contigs[contig].length;
        }
    }
    const auto most = std::max_element(kept.begin(), kept.end());
    if (most != kept.end() && *most > 0 && kept[sample.cell] == 0) {
        sample.cell = static_cast<int>(most - kept.begin());
        sample.cellChoice = singlecell::CellChoice::Person;
    } else if (sample.cellChoice == singlecell::CellChoice::Ambiguous &&
               rivals.size() == rivals.count(automatic.cell)) {
        sample.cellChoice = singlecell::CellChoice::Person;
    }
    for (int contig = 0; contig < sample.screening->contigCount(); ++contig) {
        if (sample.cellChoice == singlecell::CellChoice::Person && sample.calls[contig].reason == Reason::RivalCell &&
            automatic.clusters.ofContig[contig] == automatic.cell) {
            sample.calls[contig] = {};
        }
    }
}

void addUp(CuratedSample& sample) {
    const singlecell::Screening& screening = *sample.screening;
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        const singlecell::ContigDecision decision = sample.calls[contig].decision;
        sample.all.add(screening.contigs[contig]);
        (decision == singlecell::ContigDecision::Remove ? sample.removed : sample.kept).add(screening.contigs[contig]);
        if (decision == singlecell::ContigDecision::Review) {
            sample.underReview.add(screening.contigs[contig]);
        }
    }
    sample.n50 = n50(screening);
    sample.clusterSizes = tallyClusters(screening, sample.clusters);
    sample.clusterLabels = labelClusters(sample.clusters, screening);
    for (int cluster = 0; cluster < sample.clusters.size(); ++cluster) {
        if (sample.clusterSizes[cluster].contigs == 0) {
            sample.clusters.isOutlier[cluster] = true;
        }
    }
}

std::vector<int> contigsByRemoval(const std::vector<ContigCall>& calls, bool removed) {
    std::vector<int> contigs;
    for (int contig = 0; contig < static_cast<int>(calls.size()); ++contig) {
        if ((calls[contig].decision == singlecell::ContigDecision::Remove) == removed) {
            contigs.push_back(contig);
        }
    }
    return contigs;
}

} // namespace

bool CuratedSample::isCleaned() const {
    // Scraps that are too short to judge are no question that a person could answer.
    const auto isOpen = [](const ContigCall& call) {
        return call.decision == singlecell::ContigDecision::Review && call.reason != Reason::Unjudged;
    };
    return screening->cleansing.verdict == singlecell::Verdict::Contaminated && removed.contigs > 0 &&
           kept.contigs > 0 && !isDoublet && cellChoice != singlecell::CellChoice::TargetAbsent &&
           std::ranges::none_of(calls, isOpen);
}

MisagTier CuratedSample::tier() const {
    return misagTier(quality, kept.bases,
                     std::ranges::any_of(screening->genes, [this](const singlecell::rrna::Gene& gene) {
                         return calls[gene.contig].decision != singlecell::ContigDecision::Remove;
                     }));
}

std::vector<int> CuratedSample::removedContigs() const {
    return contigsByRemoval(calls, true);
}

std::vector<int> CuratedSample::keptContigs() const {
    return contigsByRemoval(calls, false);
}

SharedCuration curate(const singlecell::Sample& sample, const review::Review& review,
                      const std::vector<GenomeQuality>& qualities) {
    const auto decisions = [&](PlateTopic topic) { return review.decisions(sample.name, io::keyOf(topic)); };
    const auto value = [&](PlateTopic topic) { return review.value(sample.name, io::keyOf(topic)); };
    CuratedSample curated{sample.name, sample.screening};
    curated.clustering = io::fromKey<ClusteringChoice>(value(PlateTopic::Clustering)).value_or(curated.clustering);
    curated.clusters = clustersBy(*sample.screening, curated.clustering);
    addMadeClusters(curated, decisions(PlateTopic::Cluster));
    findCell(curated, value(PlateTopic::Cell));
    curated.calls = sample.screening->cleansing.calls;
    overrideCalls(curated, decisions(PlateTopic::CellOutcome));
    overrideCalls(curated, decisions(PlateTopic::Contig));
    followRemovals(curated);
    addUp(curated);
    curated.isDoublet = curated.cellChoice == singlecell::CellChoice::Ambiguous ||
                        isUnseparatedDoublet(*sample.screening, curated.calls);
    if (const auto quality = std::ranges::find(qualities, sample.screening->source.sha256, &GenomeQuality::sha256);
        quality != qualities.end()) {
        curated.quality = *quality;
    }
    curated.acceptance = io::fromKey<Acceptance>(value(PlateTopic::Acceptance)).value_or(Acceptance::Undecided);
    curated.note = value(PlateTopic::Note);
    curated.signatures = review.signatures(sample.name);
    curated.reviewed = curated.signatures.locked() ||
                       (!curated.signatures.awaitsNewSignature() && curated.acceptance != Acceptance::Undecided);
    return std::make_shared<const CuratedSample>(std::move(curated));
}

CuratedPlate curate(const Plate& plate, const review::Review& review) {
    CuratedPlate curated;
    for (const singlecell::Sample& sample : plate.samples) {
        curated.push_back(curate(sample, review, plate.qualities));
    }
    return curated;
}

QStringList namesOf(const CuratedPlate& plate) {
    QStringList names;
    for (const SharedCuration& sample : plate) {
        names << sample->name;
    }
    return names;
}

CuratedPlate settledCells(const CuratedPlate& plate) {
    CuratedPlate settled = plate;
    std::erase_if(settled, [](const SharedCuration& sample) {
        return !sample->isSettled() || sample->signatures.locked() || sample->acceptance == Acceptance::Accepted ||
               sample->acceptance == Acceptance::Rejected;
    });
    return settled;
}

} // namespace decant::plate
