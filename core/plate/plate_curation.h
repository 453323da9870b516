#pragma once

#include "core/plate/plate.h"
#include "core/review/review.h"

namespace decant::plate {

/// A sample with a person's decisions laid over its screening.
struct CuratedSample {
    QString name;
    singlecell::SharedScreening screening;

    QString clustering; ///< One of clusteringCodes().
    singlecell::Clusters clusters;
    std::vector<singlecell::Tally> clusterSizes;
    std::vector<singlecell::ClusterLabel> clusterLabels;
    int cell = singlecell::Clusters::none;
    singlecell::CellChoice cellChoice = singlecell::CellChoice::Largest;
    std::vector<singlecell::Call> calls;

    singlecell::Tally all;
    singlecell::Tally kept; ///< With those under review, which stay in the clean assembly.
    singlecell::Tally underReview;
    singlecell::Tally removed;
    int n50 = 0;

    bool reviewed = false; ///< Marked so, or signed.
    review::Signatures signatures;

    /// Whether somebody should look at it: it is not clean, and nobody has yet.
    [[nodiscard]] bool needsAttention() const {
        return !reviewed && screening->cleansing.verdict != singlecell::Verdict::Clean;
    }

    [[nodiscard]] std::vector<int> removedContigs() const;
    [[nodiscard]] std::vector<int> keptContigs() const;
};

using SharedCuration = std::shared_ptr<const CuratedSample>;
using CuratedPlate = std::vector<SharedCuration>;

[[nodiscard]] SharedCuration curate(const singlecell::Sample& sample, const review::Review& review = {});
[[nodiscard]] CuratedPlate curate(const Plate& plate, const review::Review& review = {});

/// "automatic", "cc", and "ward1" to "ward5".
[[nodiscard]] QStringList clusteringCodes();

// What a person can do to a sample. Each gives the decisions to record.

[[nodiscard]] std::vector<review::Decision> decideContigs(const CuratedSample& sample, const std::vector<int>& contigs,
                                                          singlecell::Decision decision);

/// Withdraws what a person decided about these contigs, and takes them out of clusters that a person made.
[[nodiscard]] std::vector<review::Decision> resetContigs(const CuratedSample& sample, const std::vector<int>& contigs);

[[nodiscard]] std::vector<review::Decision> makeCluster(const CuratedSample& sample, const std::vector<int>& contigs,
                                                        const review::Review& review);

/// Keeps a cluster that is not empty, and removes the other organisms. Each contig's outcome is recorded, so that
/// it reopens the same in any version. Contigs that a person kept or removed one by one stay so.
[[nodiscard]] std::vector<review::Decision> chooseCell(const CuratedSample& sample, int cluster);

/// Changes the clusters, and no contig's decision.
[[nodiscard]] std::vector<review::Decision> switchClustering(const CuratedSample& sample, const QString& code);

[[nodiscard]] std::vector<review::Decision> markReviewed(const CuratedSample& sample, bool reviewed);

/// Puts these decisions into words for the audit trail.
[[nodiscard]] QString plateWording(const QString& kind, const QString& value);

} // namespace decant::plate
