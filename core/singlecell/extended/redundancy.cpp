#include "core/singlecell/extended/redundancy.h"

namespace decant::singlecell::extended {
namespace {

/// Bases in each kilobase whose homologue stops short in both contigs, as only duplications within a genome do.
double duplicationRate(const Composition& composition) {
    double bases = 0;
    for (const Homologues& pair : composition.homologues) {
        bases += !pair.identical() && pair.overlap > 4 * pair.bases + 1000 ? pair.bases : 0;
    }
    return bases / composition.windowKilobases.sum();
}

/// Housekeeping genes in five kilobases, in the contig that has fewer. A genome seldom holds those twice.
double housekeepingDensity(const Composition& composition, const Homologues& pair) {
    const auto densityOf = [&](int contig) {
        const SequenceTally& tally = composition.contigs[contig].tally;
        return 5 * tally.housekeepingGenes / tally.kilobases;
    };
    return std::min(densityOf(pair.first), densityOf(pair.second));
}

} // namespace

std::vector<Features> homologueFeatures(const Composition& composition, const SignatureSpace& space) {
    const Eigen::ArrayXf oddness =
        space.contigs.colwise().squaredNorm().transpose().array() / (signatureSize * space.noise) + 0.1F;
    const double duplication = duplicationRate(composition);
    std::vector<Features> features;
    for (const Homologues& pair : composition.homologues) {
        const auto [lower, higher] = std::minmax(oddness[pair.first], oddness[pair.second]);
        features.push_back({{"bases", logRatio(pair.bases, 1000, 0)},
                            {"overlap", logRatio(pair.overlap, 1000, 0)},
                            {"unmatched_overlap", softened((pair.overlap - pair.bases) / 300.0)},
                            {"word_share", std::log(pair.wordShare)},
                            {"divergence", std::log(pair.divergence + 0.005F)},
                            {"family_share", pair.familyShare},
                            {"lower_oddness", std::log(lower)},
                            {"higher_oddness", std::log(higher)},
                            {"duplication_rate", softened(duplication)},
                            {"markers", softened(pair.markers / 2.0)},
                            {"housekeeping", softened(housekeepingDensity(composition, pair))}});
    }
    return features;
}

Redundancy weighHomologues(const Composition& composition, const SignatureSpace& space, const Classifier& classifier) {
    const std::vector<Features> features = homologueFeatures(composition, space);
    Redundancy redundancy{{}, Eigen::ArrayXf::Zero(space.noise.size())};
    for (std::size_t index = 0; index < features.size(); ++index) {
        const Homologues& pair = composition.homologues[index];
        const float apart = pair.identical() ? 0 : classifier.probability(features[index]);
        const auto bases = static_cast<float>(pair.bases);
        for (const auto& [contig, partner] : {std::pair(pair.first, pair.second), std::pair(pair.second, pair.first)}) {
            redundancy.links.push_back({contig, partner, bases, apart, pair.identical(), pair.doubledMarkers()});
            redundancy.shares[contig] += apart * bases / static_cast<float>(composition.contigs[contig].tally.bases);
        }
    }
    redundancy.shares = redundancy.shares.min(1);
    return redundancy;
}

} // namespace decant::singlecell::extended
