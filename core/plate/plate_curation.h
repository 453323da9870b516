#pragma once

#include "core/plate/plate.h"
#include "core/review/review.h"

namespace decant::plate {

/// What a decision on a plate is about, as docs/plate-format.md lists it.
enum class PlateTopic { Contig, Cluster, Cell, CellOutcome, Clustering, Reviewed };

/// How a sample's contigs are grouped: as its method did, or by one of the published method's clusterings.
enum class ClusteringChoice { Automatic, Connected, Ward1, Ward2, Ward3, Ward4, Ward5 };

[[nodiscard]] io::Word wordOf(PlateTopic value);
[[nodiscard]] io::Word wordOf(ClusteringChoice value);

/// Whether a decision in force has a kind and a value that this program knows.
[[nodiscard]] bool isPlateDecision(const review::Decision& decision);

/// A sample with a person's decisions laid over its screening.
struct CuratedSample {
    QString name;
    singlecell::SharedScreening screening;

    ClusteringChoice clustering = ClusteringChoice::Automatic;
    singlecell::Clusters clusters;
    std::vector<singlecell::Tally> clusterSizes;
    std::vector<singlecell::ClusterLabel> clusterLabels;
    int cell = singlecell::Clusters::none;
    singlecell::CellChoice cellChoice = singlecell::CellChoice::Largest;
    std::vector<singlecell::ContigCall> calls;

    singlecell::Tally all;
    singlecell::Tally kept; ///< With those under review, which stay in the clean assembly.
    singlecell::Tally underReview;
    singlecell::Tally removed;
    int n50 = 0;

    bool reviewed = false; ///< Marked so, or signed. An amended sample is not until it is signed again.
    review::Signatures signatures;

    /// Whether somebody should look at it: it is amended or not clean, and nobody has yet.
    [[nodiscard]] bool needsAttention() const {
        return signatures.awaitsNewSignature() ||
               (!reviewed && !screening->isControl() && screening->cleansing.verdict != singlecell::Verdict::Clean);
    }

    [[nodiscard]] std::vector<int> removedContigs() const;
    [[nodiscard]] std::vector<int> keptContigs() const;
};

using SharedCuration = std::shared_ptr<const CuratedSample>;
using CuratedPlate = std::vector<SharedCuration>;

[[nodiscard]] SharedCuration curate(const singlecell::Sample& sample, const review::Review& review = {});
[[nodiscard]] CuratedPlate curate(const Plate& plate, const review::Review& review = {});

// What a person can do to a sample. Each gives the decisions to record.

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

[[nodiscard]] std::vector<review::Decision> markReviewed(const CuratedSample& sample, bool reviewed);

/// Puts these decisions into words for the audit trail.
[[nodiscard]] QString plateWording(const QString& kind, const QString& value);

} // namespace decant::plate
