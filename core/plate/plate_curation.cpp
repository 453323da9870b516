#include "core/plate/plate_curation.h"

#include "core/io/tr.h"
#include "core/plate/plate_words.h"
#include "core/singlecell/rrna_evidence.h"
#include "core/singlecell/vocabulary.h"

#include <algorithm>
#include <set>
#include <utility>

namespace decant::plate {
namespace {

using singlecell::Clusters;
using singlecell::ContigCall;
using singlecell::Reason;

using DecisionsByItem = QMap<QString, review::Decision>;

/// A decision with no ground is a person's own word.
std::optional<ContigCall> callOf(const review::Decision& decided) {
    const auto decision = io::fromKey<singlecell::ContigDecision>(decided.value);
    const auto reason = decided.ground.isEmpty() ? Reason::Person : io::fromKey<Reason>(decided.ground);
    return decision && reason ? std::optional(ContigCall{*decision, *reason}) : std::nullopt;
}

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

std::vector<ContigCall> callsWithCell(const CuratedSample& sample, int cell) {
    const singlecell::Screening& screening = *sample.screening;
    if (screening.cleansing.verdict == singlecell::Verdict::Contaminated &&
        sample.clusters == screening.cleansing.clusters) {
        return cleanse(screening, {}, cell).calls;
    }
    std::vector<ContigCall> calls;
    for (const int cluster : sample.clusters.ofContig) {
        if (cluster == cell) {
            calls.emplace_back();
        } else if (cluster == Clusters::none) {
            calls.push_back({singlecell::ContigDecision::Keep, Reason::Unjudged});
        } else {
            calls.push_back(sample.clusters.isOutlier[cluster]
                                ? ContigCall{singlecell::ContigDecision::Review, Reason::Outlier}
                                : ContigCall{singlecell::ContigDecision::Remove, Reason::NotChosenCell});
        }
    }
    spareRrnaContigs(screening, calls);
    return calls;
}

review::Decision aboutContig(const CuratedSample& sample, int contig, PlateTopic topic, const QString& value) {
    const QString& name = sample.screening->contigs[contig].name;
    const QString automatic =
        topic == PlateTopic::Cluster ? QString() : io::keyOf(sample.screening->cleansing.calls[contig].decision);
    return {sample.name, io::keyOf(topic), name, value, name, automatic};
}

std::vector<review::Decision> aboutContigs(const CuratedSample& sample, const std::vector<int>& contigs,
                                           PlateTopic topic, const QString& value) {
    std::vector<review::Decision> decisions;
    decisions.reserve(contigs.size());
    for (const int contig : contigs) {
        decisions.push_back(aboutContig(sample, contig, topic, value));
    }
    return decisions;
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

io::Word wordOf(PlateTopic value) {
    switch (value) {
    case PlateTopic::Contig:
        return {"contig"};
    case PlateTopic::Cluster:
        return {"cluster"};
    case PlateTopic::Cell:
        return {"cell"};
    case PlateTopic::CellOutcome:
        return {"cell_outcome"};
    case PlateTopic::Clustering:
        return {"clustering"};
    case PlateTopic::Acceptance:
        return {"reviewed"};
    case PlateTopic::Note:
        return {"note"};
    }
    return {};
}

io::Word wordOf(Acceptance value) {
    switch (value) {
    case Acceptance::Undecided:
        return {"undecided", QT_TRANSLATE_NOOP("Tr", "Not decided")};
    case Acceptance::Reviewed:
        return {"yes", QT_TRANSLATE_NOOP("Tr", "Reviewed")};
    case Acceptance::Accepted:
        return {"accepted", QT_TRANSLATE_NOOP("Tr", "Accepted"), io::Tone::Good};
    case Acceptance::Rejected:
        return {"rejected", QT_TRANSLATE_NOOP("Tr", "Rejected"), io::Tone::Muted};
    }
    return {};
}

io::Word wordOf(ClusteringChoice value) {
    switch (value) {
    case ClusteringChoice::Automatic:
        return {"automatic", QT_TRANSLATE_NOOP("Tr", "Automatic")};
    case ClusteringChoice::Connected:
        return {"cc", QT_TRANSLATE_NOOP("Tr", "CC")};
    case ClusteringChoice::Ward1:
        return {"ward1", QT_TRANSLATE_NOOP("Tr", "Ward, k = 1")};
    case ClusteringChoice::Ward2:
        return {"ward2", QT_TRANSLATE_NOOP("Tr", "Ward, k = 2")};
    case ClusteringChoice::Ward3:
        return {"ward3", QT_TRANSLATE_NOOP("Tr", "Ward, k = 3")};
    case ClusteringChoice::Ward4:
        return {"ward4", QT_TRANSLATE_NOOP("Tr", "Ward, k = 4")};
    case ClusteringChoice::Ward5:
        return {"ward5", QT_TRANSLATE_NOOP("Tr", "Ward, k = 5")};
    }
    return {};
}

bool isPlateDecision(const review::Decision& decision) {
    const std::optional<PlateTopic> topic = io::fromKey<PlateTopic>(decision.kind);
    if (!topic) {
        return false;
    }
    switch (*topic) {
    case PlateTopic::Contig:
    case PlateTopic::CellOutcome:
        return callOf(decision).has_value();
    case PlateTopic::Cluster:
        return decision.value.toInt() > 0;
    case PlateTopic::Clustering:
        return io::fromKey<ClusteringChoice>(decision.value).has_value();
    case PlateTopic::Acceptance:
        return io::fromKey<Acceptance>(decision.value).has_value();
    case PlateTopic::Note:
    case PlateTopic::Cell:
        break;
    }
    return true;
}

bool CuratedSample::isSettled() const {
    const singlecell::Verdict verdict = screening->cleansing.verdict;
    const bool cleaned = verdict == singlecell::Verdict::Contaminated && removed.contigs > 0 && kept.contigs > 0;
    // Scraps that are too short to judge are no question that a person could answer.
    const auto isOpen = [](const ContigCall& call) {
        return call.decision == singlecell::ContigDecision::Review && call.reason != Reason::Unjudged;
    };
    return verdict == singlecell::Verdict::Clean ||
           (cleaned && !isDoublet && cellChoice != singlecell::CellChoice::TargetAbsent &&
            std::ranges::none_of(calls, isOpen));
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

std::vector<review::Decision> decideContigs(const CuratedSample& sample, const std::vector<int>& contigs,
                                            singlecell::ContigDecision decision) {
    return aboutContigs(sample, contigs, PlateTopic::Contig, io::keyOf(decision));
}

std::vector<review::Decision> resetContigs(const CuratedSample& sample, const std::vector<int>& contigs) {
    std::vector<review::Decision> decisions = aboutContigs(sample, contigs, PlateTopic::Contig, {});
    for (const int contig : contigs) {
        decisions.push_back(aboutContig(sample, contig, PlateTopic::Cluster, {}));
    }
    return decisions;
}

std::vector<review::Decision> makeCluster(const CuratedSample& sample, const std::vector<int>& contigs,
                                          const review::Review& review) {
    int last = 0;
    for (const review::Decision& made : review.decisions(sample.name, io::keyOf(PlateTopic::Cluster))) {
        last = std::max(last, made.value.toInt());
    }
    return aboutContigs(sample, contigs, PlateTopic::Cluster, QString::number(last + 1));
}

std::vector<review::Decision> chooseCell(const CuratedSample& sample, int cluster) {
    const singlecell::Screening& screening = *sample.screening;
    const std::vector<int> members = sample.clusters.contigsOf(cluster);
    const int longest = *std::max_element(members.begin(), members.end(), [&](int a, int b) {
        return screening.contigs[a].length < screening.contigs[b].length;
    });
    std::vector<review::Decision> decisions{
        {sample.name, io::keyOf(PlateTopic::Cell), {}, screening.contigs[longest].name, Tr::tr("The cell")}};
    const std::vector<ContigCall> calls = callsWithCell(sample, cluster);
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        review::Decision& outcome = decisions.emplace_back(aboutContig(sample, contig, PlateTopic::CellOutcome, {}));
        if (calls[contig] != screening.cleansing.calls[contig]) {
            outcome.value = io::keyOf(calls[contig].decision);
            outcome.ground = io::keyOf(calls[contig].reason);
        }
    }
    return decisions;
}

std::vector<review::Decision> switchClustering(const CuratedSample& sample, ClusteringChoice choice) {
    const QString value = choice == ClusteringChoice::Automatic ? QString() : io::keyOf(choice);
    return {{sample.name,
             io::keyOf(PlateTopic::Clustering),
             {},
             value,
             Tr::tr("Clustering"),
             io::keyOf(ClusteringChoice::Automatic)}};
}

std::vector<review::Decision> judgeCells(const CuratedPlate& samples, Acceptance acceptance, const QString& note) {
    CuratedPlate judged = samples;
    std::erase_if(judged, [&](const SharedCuration& sample) {
        return sample->screening->failure ? acceptance == Acceptance::Accepted : sample->screening->isControl();
    });
    const QString value = acceptance == Acceptance::Undecided ? QString() : io::keyOf(acceptance);
    std::vector<review::Decision> decisions =
        note.isEmpty() ? std::vector<review::Decision>() : annotateCells(judged, note);
    for (const SharedCuration& sample : judged) {
        decisions.push_back({sample->name, io::keyOf(PlateTopic::Acceptance), {}, value, Tr::tr("Acceptance")});
    }
    return decisions;
}

std::vector<review::Decision> annotateCells(const CuratedPlate& samples, const QString& note) {
    std::vector<review::Decision> decisions;
    for (const SharedCuration& sample : samples) {
        decisions.push_back({sample->name, io::keyOf(PlateTopic::Note), {}, note, Tr::tr("Note")});
    }
    return decisions;
}

QString plateWording(const QString& kind, const QString& value) {
    const std::optional<PlateTopic> topic = io::fromKey<PlateTopic>(kind);
    if (topic == PlateTopic::Clustering) {
        return io::termOf(io::fromKey<ClusteringChoice>(value).value_or(ClusteringChoice::Automatic)).label;
    }
    if (topic == PlateTopic::Acceptance) {
        return io::termOf(io::fromKey<Acceptance>(value).value_or(Acceptance::Undecided)).label;
    }
    if (topic == PlateTopic::Note) {
        return value;
    }
    if (value.isEmpty()) {
        return Tr::tr("Automatic");
    }
    if (topic == PlateTopic::Cell) {
        return Tr::tr("The cluster of %1").arg(value);
    }
    if (topic == PlateTopic::Cluster) {
        return Tr::tr("Own cluster %1").arg(value);
    }
    const std::optional<ContigCall> call = callOf({.value = value});
    return call ? termOf(call->decision).label : value;
}

} // namespace decant::plate
