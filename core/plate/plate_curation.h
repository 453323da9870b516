#pragma once

#include "core/plate/plate.h"
#include "core/plate/plate_topics.h"
#include "core/review/review.h"

namespace decant::plate {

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

    /// Whether somebody should look at it: it is amended, or it is not settled and nobody has decided on it yet.
    [[nodiscard]] bool needsAttention() const {
        return signatures.awaitsNewSignature() || (!reviewed && !screening->isControl() && !isSettled());
    }

    /// Whether it was contaminated, and is one cell now with nothing left to review.
    [[nodiscard]] bool isCleaned() const;

    /// Whether it is a cell that leaves a person no question.
    [[nodiscard]] bool isSettled() const {
        return screening->cleansing.verdict == singlecell::Verdict::Clean || isCleaned();
    }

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

} // namespace decant::plate
