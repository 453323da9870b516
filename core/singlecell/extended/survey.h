#pragma once

#include "core/singlecell/extended/mixture.h"

namespace decant::singlecell::extended {

/// Everything that is measured on an assembly before any cluster is judged.
struct Survey {
    Composition composition;
    SignatureSpace space;
    Redundancy redundancy;
    std::vector<Cluster> clusters;

    [[nodiscard]] Tally tallyOf(int cluster) const { return composition.tallyOf(clusters[cluster].members); }

    /// The squared distance between two clusters' centres.
    [[nodiscard]] float gap(int first, int second) const {
        return (centres.col(first) - centres.col(second)).squaredNorm();
    }

    /// The cluster with the most sequence, the second copy aside.
    [[nodiscard]] int largestCluster() const;

    /// For judging the whole assembly, given the highest log odds that one of its clusters is another organism.
    [[nodiscard]] Features assemblyFeatures(float strongestCluster) const;

    Eigen::MatrixXf centres; ///< A column for each cluster.
};

/// The log odds that stand for the strongest cluster where there is none.
constexpr float noClusterLogOdds = -8;

/// Needs a composition that is large enough to judge.
[[nodiscard]] Survey surveyOf(Composition composition, const Classifier& homologues,
                              const numerics::Progress& progress = {});

} // namespace decant::singlecell::extended
