#include "core/singlecell/extended/survey.h"

#include <algorithm>

namespace decant::singlecell::extended {

int Survey::largestCluster() const {
    std::vector<double> sizes(clusters.size());
    for (int cluster = 0; cluster < std::ssize(clusters); ++cluster) {
        sizes[cluster] = clusters[cluster].secondCopy ? 0 : tallyOf(cluster).kilobases;
    }
    return static_cast<int>(std::max_element(sizes.begin(), sizes.end()) - sizes.begin());
}

Features Survey::assemblyFeatures(float strongestCluster) const {
    double surePairs = 0;
    double likelyPairs = 0;
    double homologousBases = 0;
    for (const Link& link : redundancy.links) {
        surePairs += std::pow(link.apart, 4) / 2;
        likelyPairs += std::pow(link.apart, 2) / 2;
        homologousBases += link.identical ? 0 : link.bases;
    }
    const double kilobases = composition.windowKilobases.sum();
    return {std::clamp(strongestCluster, noClusterLogOdds, -noClusterLogOdds),
            softened(4 * surePairs),
            softened(2 * likelyPairs),
            softened(redundancy.shares.sum()),
            softened(homologousBases / kilobases),
            logRatio(kilobases, 1000, 0)};
}

Survey surveyOf(Composition composition, const Classifier& homologues, const numerics::Progress& progress) {
    Survey survey{std::move(composition)};
    survey.space = whiten(survey.composition);
    survey.redundancy = weighHomologues(survey.composition, survey.space, homologues);
    survey.clusters = fitMixture(survey.space, survey.redundancy, progress);
    survey.centres.resize(signatureSize, std::ssize(survey.clusters));
    for (Eigen::Index cluster = 0; cluster < survey.centres.cols(); ++cluster) {
        survey.centres.col(cluster) = survey.clusters[cluster].centreIn(survey.space);
    }
    return survey;
}

} // namespace decant::singlecell::extended
