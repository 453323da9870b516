#include "core/background/training/count_model.h"

#include "core/numerics/descriptive.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace decant::background {
namespace {

// docs/background-method.md explains these constants, and how they were chosen.
constexpr double workingDispersion = 0.25; ///< Weighs libraries during a fit.
constexpr double burstLimit = 4;           ///< Reads more than this many SD above a fit count as that many.
constexpr double slopePriorSd = 0.3;
constexpr double blankSlopeSd = 1e-4; ///< Blanks span too narrow a range to tell a slope.
constexpr double priorDispersion = 0.3;
constexpr double priorDispersionWeight = 30;
constexpr double clumpPerMillionReads = 2; ///< At the series' mean x.
constexpr double largestClump = 4.5;

/// Newton's method for a rising concave function, from 0. `at` returns its value and its derivative.
template <typename Function>
double solveConcave(double target, Function at) {
    double root = 0;
    for (int round = 0; round < 200; ++round) {
        const auto [value, derivative] = at(root);
        const double step = (target - value) / derivative;
        root += step;
        if (step <= 1e-9 * root) {
            break;
        }
    }
    return root;
}

/// The RPM at which Poisson reads would occur in this many libraries.
double rpmOfOccurrences(int occurrences, const std::vector<double>& readsPerUnit) {
    const double target = std::min<double>(occurrences, static_cast<double>(readsPerUnit.size()) - 0.5);
    return solveConcave(target, [&](double rpm) {
        std::pair<double, double> expected;
        for (const double reads : readsPerUnit) {
            const double absent = std::exp(-rpm * reads);
            expected.first += 1 - absent;
            expected.second += reads * absent;
        }
        return expected;
    });
}

/// The median slope of the common taxa. Without three of them, that of a fixed mass of contaminant.
double commonSlope(std::span<const TaxonModel> taxa) {
    std::vector<double> slopes;
    for (const TaxonModel& taxon : taxa) {
        if (taxon.status == TaxonStatus::Regression || taxon.status == TaxonStatus::NotNormal) {
            slopes.push_back(taxon.regression->slope);
        }
    }
    return slopes.size() < 3 ? -1 : numerics::median(slopes);
}

/// Keeps a burst in one training library from teaching the model to hide a taxon.
double withoutBurst(double reads, double mean, double limit) {
    return reads <= 1 ? reads : std::min(reads, 1 + mean + limit * std::sqrt(mean * (1 + workingDispersion * mean)));
}

double meanReads(const CountFit& fit, const Exposure& library) {
    return library.millions * library.load * std::exp2(fit.centre(library.x));
}

/// The level that the taxon's occurrences alone suggest, or its median level if that is higher.
CountFit startingFit(std::span<const double> reads, std::span<const Exposure> libraries, const LoadScale& scale) {
    double occurrences = 0;
    double exposure = 0;
    std::vector<double> levels;
    for (std::size_t i = 0; i < reads.size(); ++i) {
        const double perRpm = readsPerRpm(scale, libraries[i]) * libraries[i].load;
        occurrences += reads[i] > 0 ? 1 : 0;
        exposure += perRpm;
        levels.push_back(reads[i] / perRpm);
    }
    const double level = std::max(std::max(occurrences, 1.0) / exposure, numerics::median(std::move(levels)));
    return {std::log2(level) - scale.slope * scale.meanX, scale.slope};
}

/// One step of Fisher scoring. Returns how far it moved.
double improveFit(CountFit& fit, std::span<const double> reads, std::span<const Exposure> libraries,
                  const LoadScale& scale, double slopeSd) {
    constexpr double ln2 = std::numbers::ln2;
    const double priorPrecision = 1 / (slopeSd * slopeSd);
    double levelScore = 0;
    double slopeScore = (scale.slope - fit.slope) * priorPrecision;
    double levelInformation = 0;
    double crossInformation = 0;
    double slopeInformation = priorPrecision;
    for (std::size_t i = 0; i < reads.size(); ++i) {
        const double mean = meanReads(fit, libraries[i]);
        const double weight = 1 / (1 + workingDispersion * mean);
        const double residual = weight * (withoutBurst(reads[i], mean, burstLimit) - mean);
        const double x = ln2 * (libraries[i].x - scale.meanX);
        levelScore += residual;
        slopeScore += residual * x;
        levelInformation += weight * mean;
        crossInformation += weight * mean * x;
        slopeInformation += weight * mean * x * x;
    }
    const double determinant = levelInformation * slopeInformation - crossInformation * crossInformation;
    const double levelStep = (slopeInformation * levelScore - crossInformation * slopeScore) / determinant;
    const double slopeStep = (levelInformation * slopeScore - crossInformation * levelScore) / determinant;
    const double distance = std::abs(levelStep) + 2 * std::abs(slopeStep);
    const double damping = 1 / std::max(1.0, distance);
    fit.slope += damping * slopeStep;
    fit.intercept += damping * (levelStep / ln2 - slopeStep * scale.meanX);
    return distance;
}

/// By moments, shrunk toward the prior, plus the uncertainty of a level that rests on few reads.
double dispersionOf(const CountFit& fit, std::span<const double> reads, std::span<const Exposure> libraries) {
    double excess = priorDispersionWeight * priorDispersion;
    double squares = priorDispersionWeight;
    double evidence = 0;
    for (std::size_t i = 0; i < reads.size(); ++i) {
        const double mean = meanReads(fit, libraries[i]);
        const double weight = 1 / (1 + workingDispersion * mean);
        const double residual = withoutBurst(reads[i], mean, 2 * burstLimit) - mean;
        excess += weight * weight * (residual * residual - mean);
        squares += weight * weight * mean * mean;
        evidence += weight * withoutBurst(reads[i], mean, burstLimit);
    }
    return std::max(excess / squares, priorDispersion / 2) + 1 / std::max(evidence, 1.0);
}

} // namespace

LoadScale fitLoadScale(std::span<const TaxonModel> taxa, std::span<const int> richness, std::span<Exposure> libraries) {
    LoadScale scale{.slope = commonSlope(taxa)};
    for (const Exposure& library : libraries) {
        scale.meanX += library.x / static_cast<double>(libraries.size());
    }
    std::vector<double> readsPerUnit;
    for (const Exposure& library : libraries) {
        readsPerUnit.push_back(readsPerRpm(scale, library));
    }
    std::map<int, int> taxaByOccurrences;
    for (const TaxonModel& taxon : taxa) {
        ++taxaByOccurrences[taxon.occurrences];
    }
    for (const auto& [occurrences, count] : taxaByOccurrences) {
        scale.classes.push_back({rpmOfOccurrences(occurrences, readsPerUnit), count});
    }
    for (std::size_t i = 0; i < libraries.size(); ++i) {
        libraries[i].load = loadOf(scale, libraries[i], richness[i]);
        scale.lowest = std::min(scale.lowest, libraries[i].load);
        scale.highest = std::max(scale.highest, libraries[i].load);
    }
    return scale;
}

double loadOf(const LoadScale& scale, const Exposure& library, int richness) {
    // One imagined taxon at the usual load steadies libraries in which few are expected.
    const double perRpm = readsPerRpm(scale, library);
    return solveConcave(richness + 1, [&](double load) {
        std::pair<double, double> expected(load, 1);
        for (const PrevalenceClass& group : scale.classes) {
            const double absent = std::exp(-load * group.rpm * perRpm);
            expected.first += group.taxa * (1 - absent);
            expected.second += group.taxa * group.rpm * perRpm * absent;
        }
        return expected;
    });
}

double expectedRichness(const LoadScale& scale, const Exposure& library) {
    double taxa = 0;
    for (const PrevalenceClass& group : scale.classes) {
        taxa -= group.taxa * std::expm1(-library.load * group.rpm * readsPerRpm(scale, library));
    }
    return taxa;
}

double readsPerRpm(const LoadScale& scale, const Exposure& library) {
    return library.millions * std::exp2(scale.slope * (library.x - scale.meanX));
}

CountFit fitCounts(std::span<const double> reads, std::span<const Exposure> libraries, const Model& model) {
    const double slopeSd = model.kind == ModelKind::Series ? slopePriorSd : blankSlopeSd;
    CountFit fit = startingFit(reads, libraries, model.load);
    int round = 0;
    while (round < 40 && improveFit(fit, reads, libraries, model.load, slopeSd) > 1e-3) {
        ++round;
    }
    fit.dispersion = dispersionOf(fit, reads, libraries);
    return fit;
}

numerics::NegativeBinomial backgroundReads(const CountFit& fit, const Model& model, const Exposure& library) {
    // One stray cell gives a clump of reads, which grows with the reads spent on each molecule of the library. Blanks
    // do not tell how many those are, and their libraries are often amplified.
    const double clump = model.kind == ModelKind::Blanks
                             ? largestClump
                             : clumpPerMillionReads * library.millions * std::exp2(model.load.meanX - library.x);
    const double mean = std::clamp(meanReads(fit, library), 1e-12, 1e6 * library.millions);
    return {mean, std::min(clump, largestClump) + fit.dispersion * mean};
}

} // namespace decant::background
