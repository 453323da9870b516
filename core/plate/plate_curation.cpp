#include "core/plate/plate_curation.h"

#include "core/io/tr.h"
#include "core/plate/plate_words.h"
#include "core/singlecell/vocabulary.h"

#include <algorithm>
#include <utility>

namespace decant::plate {
namespace {

using singlecell::Call;
using singlecell::Clusters;
using singlecell::Reason;

// The kinds of decision, as docs/plate-format.md lists them.
constexpr auto contigKind = "contig";
constexpr auto clusterKind = "cluster";
constexpr auto cellKind = "cell";
constexpr auto cellOutcomeKind = "cell_outcome";
constexpr auto clusteringKind = "clustering";
constexpr auto reviewedKind = "reviewed";

QString codeOfCall(Call call) {
    return io::keyOf(call.decision) + ' ' + io::keyOf(call.reason);
}

/// From "remove", which is a person's own word, or "remove signature".
std::optional<Call> callFromCode(const QString& code) {
    const auto decision = io::fromKey<singlecell::Decision>(code.section(' ', 0, 0));
    const auto reason = io::fromKey<Reason>(code.section(' ', 1));
    return decision ? std::optional(Call{*decision, reason.value_or(Reason::Person)}) : std::nullopt;
}

Clusters clustersByCode(const singlecell::Screening& screening, const QString& code) {
    const qsizetype index = clusteringCodes().indexOf(code);
    if (index <= 0) {
        return screening.cleansing.clusters;
    }
    return singlecell::clustersOf(index == 1 ? screening.published.connected : screening.published.ward[index - 2]);
}

void addMadeClusters(CuratedSample& sample, const QMap<QString, QString>& made) {
    QMap<int, std::vector<int>> members;
    for (int contig = 0; !made.isEmpty() && contig < sample.screening->contigCount(); ++contig) {
        if (const int number = made.value(sample.screening->contigs[contig].name).toInt(); number > 0) {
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

void overrideCalls(CuratedSample& sample, const QMap<QString, QString>& codes) {
    for (int contig = 0; !codes.isEmpty() && contig < sample.screening->contigCount(); ++contig) {
        if (const auto code = codes.find(sample.screening->contigs[contig].name); code != codes.end()) {
            sample.calls[contig] = callFromCode(*code).value_or(sample.calls[contig]);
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
    std::vector<qint64> kept(sample.clusters.size());
    bool rivalLeft = false;
    for (const int contig : sample.keptContigs()) {
        rivalLeft = rivalLeft || sample.calls[contig].reason == Reason::RivalCell;
        if (const int cluster = sample.clusters.ofContig[contig]; cluster != Clusters::none) {
            kept[cluster] += sample.screening->contigs[contig].length;
        }
    }
    const auto most = std::max_element(kept.begin(), kept.end());
    if (most != kept.end() && *most > 0 && kept[sample.cell] == 0) {
        sample.cell = static_cast<int>(most - kept.begin());
        sample.cellChoice = singlecell::CellChoice::Person;
    } else if (sample.cellChoice == singlecell::CellChoice::Ambiguous && !rivalLeft) {
        sample.cellChoice = singlecell::CellChoice::Person;
    }
}

void addUp(CuratedSample& sample) {
    const singlecell::Screening& screening = *sample.screening;
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        const singlecell::Decision decision = sample.calls[contig].decision;
        sample.all.add(screening.contigs[contig]);
        (decision == singlecell::Decision::Remove ? sample.removed : sample.kept).add(screening.contigs[contig]);
        if (decision == singlecell::Decision::Review) {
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

std::vector<Call> callsWithCell(const CuratedSample& sample, int cell) {
    const singlecell::Screening& screening = *sample.screening;
    if (screening.cleansing.verdict == singlecell::Verdict::Contaminated &&
        sample.clusters == screening.cleansing.clusters) {
        return cleanse(screening, {}, cell).calls;
    }
    std::vector<Call> calls;
    for (const int cluster : sample.clusters.ofContig) {
        if (cluster == cell) {
            calls.emplace_back();
        } else if (cluster == Clusters::none) {
            calls.push_back({singlecell::Decision::Keep, Reason::Unjudged});
        } else {
            calls.push_back(sample.clusters.isOutlier[cluster]
                                ? Call{singlecell::Decision::Review, Reason::Outlier}
                                : Call{singlecell::Decision::Remove, Reason::NotChosenCell});
        }
    }
    spareRrnaContigs(screening, calls);
    return calls;
}

review::Decision aboutContig(const CuratedSample& sample, int contig, const QString& kind, const QString& value) {
    const QString& name = sample.screening->contigs[contig].name;
    const QString automatic =
        kind == clusterKind ? QString() : io::keyOf(sample.screening->cleansing.calls[contig].decision);
    return {sample.name, kind, name, value, name, automatic};
}

std::vector<review::Decision> aboutContigs(const CuratedSample& sample, const std::vector<int>& contigs,
                                           const QString& kind, const QString& value) {
    std::vector<review::Decision> decisions;
    decisions.reserve(contigs.size());
    for (const int contig : contigs) {
        decisions.push_back(aboutContig(sample, contig, kind, value));
    }
    return decisions;
}

std::vector<int> contigsByRemoval(const std::vector<Call>& calls, bool removed) {
    std::vector<int> contigs;
    for (int contig = 0; contig < static_cast<int>(calls.size()); ++contig) {
        if ((calls[contig].decision == singlecell::Decision::Remove) == removed) {
            contigs.push_back(contig);
        }
    }
    return contigs;
}

} // namespace

std::vector<int> CuratedSample::removedContigs() const {
    return contigsByRemoval(calls, true);
}

std::vector<int> CuratedSample::keptContigs() const {
    return contigsByRemoval(calls, false);
}

SharedCuration curate(const singlecell::Sample& sample, const review::Review& review) {
    CuratedSample curated{sample.name, sample.screening, review.value(sample.name, clusteringKind)};
    if (!clusteringCodes().contains(curated.clustering)) {
        curated.clustering = clusteringCodes().first();
    }
    curated.clusters = clustersByCode(*sample.screening, curated.clustering);
    addMadeClusters(curated, review.values(sample.name, clusterKind));
    findCell(curated, review.value(sample.name, cellKind));
    curated.calls = sample.screening->cleansing.calls;
    overrideCalls(curated, review.values(sample.name, cellOutcomeKind));
    overrideCalls(curated, review.values(sample.name, contigKind));
    followRemovals(curated);
    addUp(curated);
    curated.signatures = review.signatures(sample.name);
    curated.reviewed = curated.signatures.locked() || !review.value(sample.name, reviewedKind).isEmpty();
    return std::make_shared<const CuratedSample>(std::move(curated));
}

CuratedPlate curate(const Plate& plate, const review::Review& review) {
    CuratedPlate curated;
    for (const singlecell::Sample& sample : plate.samples) {
        curated.push_back(curate(sample, review));
    }
    return curated;
}

QStringList clusteringCodes() {
    return {"automatic", "cc", "ward1", "ward2", "ward3", "ward4", "ward5"};
}

std::vector<review::Decision> decideContigs(const CuratedSample& sample, const std::vector<int>& contigs,
                                            singlecell::Decision decision) {
    return aboutContigs(sample, contigs, contigKind, io::keyOf(decision));
}

std::vector<review::Decision> resetContigs(const CuratedSample& sample, const std::vector<int>& contigs) {
    std::vector<review::Decision> decisions = aboutContigs(sample, contigs, contigKind, {});
    for (const int contig : contigs) {
        decisions.push_back(aboutContig(sample, contig, clusterKind, {}));
    }
    return decisions;
}

std::vector<review::Decision> makeCluster(const CuratedSample& sample, const std::vector<int>& contigs,
                                          const review::Review& review) {
    int last = 0;
    for (const QString& number : review.values(sample.name, clusterKind)) {
        last = std::max(last, number.toInt());
    }
    return aboutContigs(sample, contigs, clusterKind, QString::number(last + 1));
}

std::vector<review::Decision> chooseCell(const CuratedSample& sample, int cluster) {
    const singlecell::Screening& screening = *sample.screening;
    const std::vector<int> members = sample.clusters.contigsOf(cluster);
    const int longest = *std::max_element(members.begin(), members.end(), [&](int a, int b) {
        return screening.contigs[a].length < screening.contigs[b].length;
    });
    std::vector<review::Decision> decisions{
        {sample.name, cellKind, {}, screening.contigs[longest].name, Tr::tr("The cell")}};
    const std::vector<Call> calls = callsWithCell(sample, cluster);
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        const bool differs = calls[contig] != screening.cleansing.calls[contig];
        decisions.push_back(
            aboutContig(sample, contig, cellOutcomeKind, differs ? codeOfCall(calls[contig]) : QString()));
    }
    return decisions;
}

std::vector<review::Decision> switchClustering(const CuratedSample& sample, const QString& code) {
    const QString automatic = clusteringCodes().first();
    return {{sample.name, clusteringKind, {}, code == automatic ? QString() : code, Tr::tr("Clustering"), automatic}};
}

std::vector<review::Decision> markReviewed(const CuratedSample& sample, bool reviewed) {
    return {{sample.name, reviewedKind, {}, reviewed ? "yes" : "", Tr::tr("Review mark")}};
}

QString plateWording(const QString& kind, const QString& value) {
    if (kind == clusteringKind) {
        return clusteringName(value);
    }
    if (kind == reviewedKind) {
        return reviewedTerm(!value.isEmpty()).label;
    }
    if (value.isEmpty()) {
        return Tr::tr("Automatic");
    }
    if (kind == cellKind) {
        return Tr::tr("The cluster of %1").arg(value);
    }
    if (kind == clusterKind) {
        return Tr::tr("Own cluster %1").arg(value);
    }
    const std::optional<Call> call = callFromCode(value);
    return call ? termOf(call->decision).label : value;
}

} // namespace decant::plate
