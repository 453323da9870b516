#pragma once

#include "core/singlecell/extended/classifier.h"
#include "core/singlecell/extended/signature_space.h"

#include <algorithm>

namespace decant::singlecell::extended {

/// A homologous stretch, as one of its two contigs sees it.
struct HomologueLink {
    int contig = 0;
    int partner = 0;
    float bases = 0;
    float apart = 0; ///< The probability that the two come from different organisms; 0 for identical copies.
    bool identical = false;
    float doubledMarkers = 0;

    /// Up to 1: how surely the stretch holds a housekeeping gene, and not only a motif that paralogues share.
    [[nodiscard]] float doubledGene() const { return std::min(1.0F, doubledMarkers * doubledMarkers / 25); }
};

/// The genes that an assembly holds twice.
struct Redundancy {
    std::vector<HomologueLink> links; ///< Two for each of the composition's homologues.
    Eigen::ArrayXf shares; ///< For each contig, how surely and how fully another organism has its genes, up to 1.
};

/// For judging whether each of the composition's homologues joins two organisms or is a duplication within one.
[[nodiscard]] std::vector<Features> homologueFeatures(const Composition& composition, const SignatureSpace& space);

[[nodiscard]] Redundancy weighHomologues(const Composition& composition, const SignatureSpace& space,
                                         const Classifier& classifier);

} // namespace decant::singlecell::extended
