#pragma once

#include "core/singlecell/extended/mixture.h"

namespace decant::singlecell::extended {

/// Everything that is measured on an assembly before any cluster is judged.
struct Survey {
    Composition composition;
    SignatureSpace space;
    Redundancy redundancy;
    std::vector<Cluster> clusters;

    [[nodiscard]] SequenceTally tallyOf(int cluster) const { return composition.tallyOf(clusters[cluster].members); }

    /// The squared distance between two clusters' centres.
    [[nodiscard]] float gap(int first, int second) const {
        return (clusters[first].centre - clusters[second].centre).squaredNorm();
    }

    /// For judging the whole assembly.
    [[nodiscard]] Features assemblyFeatures() const;
};

/// The cluster that is likeliest to be another organism. The defaults stand for there being none.
struct StrongestCluster {
    float logOdds = -8;
    double kilobases = 0;

    void consider(float otherLogOdds, double otherKilobases);

    /// `assemblyFeatures` with what this cluster adds to them.
    [[nodiscard]] Features joinedTo(Features assemblyFeatures) const;
};

/// Needs a composition that is large enough to judge.
[[nodiscard]] Survey surveyOf(Composition composition, const Classifier& homologues,
                              const numerics::Progress& progress = {});

} // namespace decant::singlecell::extended
