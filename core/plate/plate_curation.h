#pragma once

#include "core/plate/plate.h"
#include "core/review/review.h"

namespace decant::plate {

/// What a decision on a plate is about, as docs/plate-format.md lists it.
enum class PlateTopic { Contig, Cluster, Cell, CellOutcome, Clustering, Acceptance, Note };

/// What a person made of a whole cell. Reviewed is the mark of format 1, which neither accepts nor rejects.
enum class Acceptance { Undecided, Reviewed, Accepted, Rejected };

/// How a sample's contigs are grouped: as its method did, or by one of the published method's clusterings.
enum class ClusteringChoice { Automatic, Connected, Ward1, Ward2, Ward3, Ward4, Ward5 };

[[nodiscard]] io::Word wordOf(PlateTopic value);
[[nodiscard]] io::Word wordOf(Acceptance value);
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

    bool isDoublet = false; ///< What is kept is probably still two cells.
    GenomeQuality quality;

    Acceptance acceptance = Acceptance::Undecided;
    QString note;
    bool reviewed = false; ///< Decided, or signed. An amended sample is not until it is signed again.
    review::Signatures signatures;

    /// Whether it was screened, and is no control.
    [[nodiscard]] bool isCell() const { return !screening->failure && !screening->isControl(); }

    /// Whether somebody should look at it: it is amended or not clean, and nobody has yet.
    [[nodiscard]] bool needsAttention() const {
        return signatures.awaitsNewSignature() ||
               (!reviewed && screening->cleansing.verdict != singlecell::Verdict::Clean &&
                screening->cleansing.verdict != singlecell::Verdict::Control);
    }

    /// Whether it is a cell that leaves a person no question: clean, or cleaned with nothing left to review.
    [[nodiscard]] bool isSettled() const;

    [[nodiscard]] MisagTier tier() const;

    [[nodiscard]] std::vector<int> removedContigs() const;
    [[nodiscard]] std::vector<int> keptContigs() const;
};

using SharedCuration = std::shared_ptr<const CuratedSample>;
using CuratedPlate = std::vector<SharedCuration>;

[[nodiscard]] SharedCuration curate(const singlecell::Sample& sample, const review::Review& review = {},
                                    const std::vector<GenomeQuality>& qualities = {});
[[nodiscard]] CuratedPlate curate(const Plate& plate, const review::Review& review = {});

[[nodiscard]] QStringList namesOf(const CuratedPlate& plate);

/// Those that are settled, unsigned, and neither accepted nor rejected.
[[nodiscard]] CuratedPlate settledCells(const CuratedPlate& plate);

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

/// Accepts or rejects samples, or withdraws that. Without a `note`, their notes stay. Controls are passed over, and so
/// are samples that were not screened, unless they are rejected.
[[nodiscard]] std::vector<review::Decision> judgeCells(const CuratedPlate& samples, Acceptance acceptance,
                                                       const QString& note = {});

/// An empty note withdraws theirs.
[[nodiscard]] std::vector<review::Decision> annotateCells(const CuratedPlate& samples, const QString& note);

/// Puts these decisions into words for the audit trail.
[[nodiscard]] QString plateWording(const QString& kind, const QString& value);

} // namespace decant::plate
