#include "core/background/model/taxon_profile.h"

#include "core/background/training/fitting.h"
#include "core/numerics/descriptive.h"

#include <algorithm>
#include <cmath>

namespace decant::background {
namespace {

BandPoint regressionBand(const RegressionFit& fit, double x) {
    return {x, fit.centre(x), fit.centre(x) - zLimit * fit.sd, fit.centre(x) + zLimit * fit.sd};
}

BandPoint countBand(const Model& model, const CountFit& fit, const Exposure& library) {
    const auto reads = backgroundReads(fit, model, library);
    const double centre = std::log2(reads.mean / library.millions);
    const double upper = std::log2((static_cast<double>(reads.leastAbove(zLimit)) - 0.5) / library.millions);
    return {library.x, centre, centre, upper};
}

} // namespace

TaxonProfile profileOf(const Model& model, int taxon, BandChoice band, const std::vector<double>& alsoCover,
                       const std::optional<BandLibrary>& library) {
    const TaxonModel& fit = model.taxa[taxon];
    TaxonProfile profile;
    profile.regression = band == BandChoice::Regression ? fit.regression.has_value() : fit.usesRegression();

    std::vector<double> residuals;
    for (const int index : model.libraries) {
        const io::Library& trained = model.series.libraries[index];
        if (const qint64 reads = readsOf(trained, fit.taxon); reads > 0) {
            const double x = std::log2(covariateOf(trained, model.options.covariate).value());
            const double y = std::log2(rpmOf(reads, trained));
            residuals.push_back(y - (profile.regression ? fit.regression->centre(x) : fit.counts.centre(x)));
            profile.points.push_back(
                {index, reads, x, y, residuals.back(), profile.regression && x > fit.regression->linearLimit});
        }
    }
    profile.residualSd = residuals.size() > 1 ? numerics::standardDeviation(residuals) : 0;

    constexpr int steps = 80;
    std::vector<double> covered = alsoCover;
    covered.insert(covered.end(), {std::log2(model.lowest), std::log2(model.highest)});
    const auto [from, to] = std::minmax_element(covered.begin(), covered.end());
    const BandLibrary drawnFor = library.value_or(BandLibrary{1e6 * medianMillions(model)});
    for (int step = 0; step <= steps; ++step) {
        const double x = std::lerp(*from, *to, double(step) / steps);
        const double scoredAt = band == BandChoice::Deciding ? std::max(x, std::log2(model.lowest)) : x;
        profile.band.push_back(
            profile.regression ? regressionBand(*fit.regression, scoredAt)
                               : countBand(model, fit.counts, {scoredAt, drawnFor.totalReads / 1e6, drawnFor.load}));
        profile.band.back().x = x;
    }
    return profile;
}

} // namespace decant::background
