#include "core/plate/plate_carry_over.h"

#include "core/plate/plate_actions.h"
#include "core/singlecell/vocabulary.h"

#include <QHash>

#include <algorithm>

namespace decant::plate {
namespace {

void outdate(review::CarryOver& carry, const QString& sample, PlateTopic topic, const review::Review& review) {
    const QMap<QString, review::Decision> decisions = review.decisions(sample, io::keyOf(topic));
    carry.outdated.insert(carry.outdated.end(), decisions.begin(), decisions.end());
}

/// A person's word stands unless new evidence, which they have not seen, says the opposite.
void carryContigs(review::CarryOver& carry, const CuratedSample& before, const singlecell::Screening& now,
                  const review::Review& review) {
    const QMap<QString, review::Decision> decisions = review.decisions(before.name, io::keyOf(PlateTopic::Contig));
    for (int contig = 0; !decisions.isEmpty() && contig < now.contigCount(); ++contig) {
        const auto decision = decisions.find(now.contigs[contig].name);
        const auto automatic = now.cleansing.calls[contig].decision;
        if (decision != decisions.end() && automatic != before.screening->cleansing.calls[contig].decision &&
            automatic != singlecell::ContigDecision::Review && automatic != before.calls[contig].decision) {
            carry.outdated.push_back(*decision);
        }
    }
}

/// The choice of a cell stands if the same contigs are still a cluster. What follows from it is worked out again.
void carryCell(review::CarryOver& carry, const CuratedSample& before, const CuratedSample& now,
               const review::Review& review) {
    if (review.value(before.name, io::keyOf(PlateTopic::Cell)).isEmpty()) {
        return;
    }
    const std::vector<int> members = before.clusters.contigsOf(before.cell);
    const int cluster = members.empty() ? singlecell::Clusters::none : now.clusters.ofContig[members.front()];
    if (cluster != singlecell::Clusters::none && now.clusters.contigsOf(cluster) == members &&
        review.changesBy(chooseCell(before, before.cell)).empty()) {
        const std::vector<review::Decision> derived = chooseCell(now, cluster);
        carry.derived.insert(carry.derived.end(), derived.begin(), derived.end());
        return;
    }
    outdate(carry, before.name, PlateTopic::Cell, review);
    for (review::Decision outcome : review.decisions(before.name, io::keyOf(PlateTopic::CellOutcome))) {
        outcome.value.clear();
        outcome.ground.clear();
        carry.derived.push_back(std::move(outcome));
    }
}

void carrySample(review::CarryOver& carry, const CuratedSample& before, const singlecell::Sample& sample,
                 const review::Review& review) {
    const singlecell::Screening& old = *before.screening;
    const singlecell::Screening& now = *sample.screening;
    if (old.failure || now.failure || old.source.sha256 != now.source.sha256 ||
        old.contigCount() != now.contigCount()) {
        for (const PlateTopic topic : io::valuesOf<PlateTopic>()) {
            outdate(carry, sample.name, topic, review);
        }
        return;
    }
    const bool sameClusterings = old.published == now.published;
    if (!sameClusterings) {
        outdate(carry, sample.name, PlateTopic::Clustering, review);
    }
    if (old.cleansing == now.cleansing && (sameClusterings || before.clustering == ClusteringChoice::Automatic)) {
        return;
    }
    if (before.acceptance != Acceptance::Rejected) {
        outdate(carry, sample.name, PlateTopic::Acceptance, review);
    }
    carryContigs(carry, before, now, review);
    review::Review kept = review;
    kept.carryOver(carry, {}, {});
    carryCell(carry, before, *curate(sample, kept), review);
}

} // namespace

bool isReviewed(const QString& sample, const review::Review& review) {
    const std::vector<PlateTopic>& topics = io::valuesOf<PlateTopic>();
    return review.signatures(sample).locked() || std::any_of(topics.begin(), topics.end(), [&](PlateTopic topic) {
               return !review.decisions(sample, io::keyOf(topic)).isEmpty();
           });
}

review::CarryOver carryOverTo(const std::vector<singlecell::Sample>& samples, const CuratedPlate& earlier,
                              const review::Review& review) {
    QHash<QString, SharedCuration> before;
    for (const SharedCuration& sample : earlier) {
        before.insert(sample->name, sample);
    }
    review::CarryOver all;
    for (const singlecell::Sample& sample : samples) {
        if (before.contains(sample.name) && isReviewed(sample.name, review)) {
            review::CarryOver own;
            carrySample(own, *before[sample.name], sample, review);
            all.outdated.insert(all.outdated.end(), own.outdated.begin(), own.outdated.end());
            all.derived.insert(all.derived.end(), own.derived.begin(), own.derived.end());
            all.changedSamples << sample.name;
        }
    }
    return all;
}

} // namespace decant::plate
