#pragma once

#include "core/plate/plate_curation.h"

#include <vector>

/// What a person can do to a sample. Each gives the decisions to record.
namespace decant::plate {

[[nodiscard]] std::vector<review::Decision> decideContigs(const CuratedSample& sample, const std::vector<int>& contigs,
                                                          singlecell::ContigDecision decision);

/// Withdraws what a person decided about these contigs, and takes them out of clusters that a person made.
[[nodiscard]] std::vector<review::Decision> resetContigs(const CuratedSample& sample, const std::vector<int>& contigs);

[[nodiscard]] std::vector<review::Decision> makeCluster(const CuratedSample& sample, const std::vector<int>& contigs,
                                                        const review::Review& review);

/// Keeps a cluster that is not empty, and removes the other organisms. Each contig's outcome is recorded, so that
/// it reopens the same in any version. Contigs that a person kept or removed one by one stay so.
[[nodiscard]] std::vector<review::Decision> chooseCell(const CuratedSample& sample, int cluster);

/// Changes the clusters, and no contig's decision.
[[nodiscard]] std::vector<review::Decision> switchClustering(const CuratedSample& sample, ClusteringChoice choice);

/// Accepts or rejects samples, or withdraws that. Without a `note`, their notes stay. Controls are passed over, and so
/// are samples that were not screened, unless they are rejected.
[[nodiscard]] std::vector<review::Decision> judgeCells(const CuratedPlate& samples, Acceptance acceptance,
                                                       const QString& note = {});

/// An empty note withdraws theirs.
[[nodiscard]] std::vector<review::Decision> annotateCells(const CuratedPlate& samples, const QString& note);

} // namespace decant::plate
