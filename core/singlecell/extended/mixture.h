#pragma once

#include "core/singlecell/extended/redundancy.h"

namespace decant::singlecell::extended {

/// Contigs of like signature: an organism, or only a class of one organism's genes. Arrays have a value for each
/// contig.
struct Cluster {
    Eigen::ArrayXf members; ///< The probability of belonging.
    Eigen::ArrayXf weights; ///< The part in the centre, before division by the sum.
    Eigen::ArrayXf misfits; ///< The squared distance from the centre, with the contig left out of that centre.
    Eigen::ArrayXf fits;    ///< The log likelihood that follows from the misfit.
    bool alone = false;     ///< One far outlier, which cannot be left out of its own centre.
    /// The contigs that look like a second copy of the genome, for a relative too near to stand out by signature.
    /// This cluster overlaps the others, which share the contigs out between them.
    bool secondCopy = false;

    Eigen::VectorXf centre; ///< Set once the fit is done.

    void findCentre(const SignatureSpace& space) { centre = space.contigs * weights.matrix() / weights.sum(); }
};

/// The cluster that stands for the cell: of the large ones, the nearest to all the sequence. The largest would not do,
/// since a cell may fall into several classes of genes that are each smaller than its contaminant.
[[nodiscard]] int centralCluster(const std::vector<Cluster>& clusters, const SignatureSpace& space);

/// Fits Student-t clusters to whole contigs. Clusters grow from outliers, from homologues and along the direction of
/// greatest spread, and last only if their members still fit with themselves left out.
[[nodiscard]] std::vector<Cluster> fitMixture(const SignatureSpace& space, const Redundancy& redundancy,
                                              const numerics::Progress& progress = {});

} // namespace decant::singlecell::extended
