#pragma once

#include "core/singlecell/extended/composition.h"

namespace decant::singlecell::extended {

/// Coordinates in which a genome's own variation is the same in every direction. The windows of one contig come from
/// one organism, so their spread is a null model that the sample itself supplies.
struct SignatureSpace {
    Eigen::MatrixXf factor;   ///< The lower Cholesky factor of the covariance within contigs.
    Eigen::MatrixXf contigs;  ///< A column for each contig: its mean window, whitened.
    Eigen::ArrayXf kilobases; ///< Of each contig.
    Eigen::ArrayXf noise;     ///< The variance of each of a contig's coordinates that its length leads one to expect.

    /// Each window's dot product with `direction`, in the coordinates of `contigs`.
    [[nodiscard]] Eigen::VectorXf project(const Composition& composition, const Eigen::VectorXf& direction) const;
};

/// The variance of a piece of sequence relative to that of 1 kb. Neighbouring genes are alike, so it falls more slowly
/// than the length grows.
[[nodiscard]] float noiseOf(double kilobases);

/// Needs at least one contig.
[[nodiscard]] SignatureSpace whiten(const Composition& composition);

} // namespace decant::singlecell::extended
