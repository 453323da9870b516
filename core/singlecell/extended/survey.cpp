#include "core/singlecell/extended/survey.h"

#include <algorithm>

namespace decant::singlecell::extended {

void StrongestCluster::consider(float otherLogOdds, double otherKilobases) {
    if (otherLogOdds > logOdds) {
        *this = {otherLogOdds, otherKilobases};
    }
}

Features StrongestCluster::joinedTo(Features assemblyFeatures) const {
    assemblyFeatures.emplace_back("strongest_log_odds", std::min(logOdds, 10.0F));
    assemblyFeatures.emplace_back("strongest_size", logRatio(std::min(kilobases, 100.0), 0, 1));
    return assemblyFeatures;
}

Features Survey::assemblyFeatures() const {
    constexpr double largestFittedKilobases = 16'000;
    double surePairs = 0;
    double likelyPairs = 0;
    double homologousBases = 0;
    double doubledMarkers = 0;
    double doubledGenes = 0;
    for (const HomologueLink& link : redundancy.links) {
        surePairs += std::pow(link.apart, 4) / 2;
        likelyPairs += std::pow(link.apart, 2) / 2;
        homologousBases += link.identical ? 0 : link.bases;
        doubledMarkers += link.doubledMarkers / 2;
        doubledGenes += link.apart * link.doubledGene() / 2;
    }
    const double kilobases = composition.windowKilobases.sum();
    const double markers = composition.tallyOf(Eigen::ArrayXf::Ones(space.noise.size())).markers;
    return {{"sure_pairs", softened(4 * surePairs)},
            {"likely_pairs", softened(2 * likelyPairs)},
            {"redundant_contigs", softened(redundancy.shares.sum())},
            {"homologous_bases", softened(homologousBases / kilobases)},
            {"doubled_marker_share", softened(50 * doubledMarkers / (markers + 300))},
            {"doubled_genes", softened(doubledGenes)},
            {"size", logRatio(std::min(kilobases, largestFittedKilobases), 1000, 0)}};
}

Survey surveyOf(Composition composition, const Classifier& homologues, const numerics::Progress& progress) {
    Survey survey{std::move(composition)};
    survey.space = whiten(survey.composition);
    survey.redundancy = weighHomologues(survey.composition, survey.space, homologues);
    survey.clusters = fitMixture(survey.space, survey.redundancy, progress);
    return survey;
}

} // namespace decant::singlecell::extended
