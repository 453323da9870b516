#include "core/plate/plate_actions.h"

#include "core/io/tr.h"
#include "core/singlecell/rrna_evidence.h"
#include "core/singlecell/vocabulary.h"

#include <algorithm>

namespace decant::plate {
namespace {

using singlecell::Clusters;
using singlecell::ContigCall;
using singlecell::Reason;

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

} // namespace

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

} // namespace decant::plate
