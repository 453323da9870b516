#pragma once

#include "core/background/model/model.h"

namespace decant::background {

/// A training library that holds the taxon.
struct ProfilePoint {
    int library = 0; ///< Index into the libraries of Model::series.
    qint64 reads = 0;
    double x = 0;        ///< log2 of the covariate.
    double y = 0;        ///< log2 RPM.
    double residual = 0; ///< y less the band's centre.
    bool beyondLinearRange = false;
};

/// The band of background at one x, in log2 RPM.
struct BandPoint {
    double x = 0;
    double centre = 0;
    double lower = 0; ///< Z = -3. For a count model, the centre.
    double upper = 0; ///< Z = 3.
};

/// All that a plot of one taxon shows.
struct TaxonProfile {
    std::vector<ProfilePoint> points;
    std::vector<BandPoint> band; ///< In order of x, across the training range.
    bool regression = false;     ///< False where the band is the count model's.
    double residualSd = 0;       ///< Of the normal curve over the residuals, whose mean is 0 for a regression.
};

/// Which band a profile gets.
enum class BandChoice {
    Deciding,   ///< The one that the extended method scores the taxon by, which is level below the training range.
    Regression, ///< The regression's wherever one was fitted, even if it failed its tests.
};

/// The library that a count model's band is drawn for.
struct BandLibrary {
    double totalReads = 0;
    double load = 1;
};

/// `taxon` is an index into Model::taxa. The band also covers `alsoCover`, which are values of x. Without `library`
/// it holds for the series' median depth and the usual load.
[[nodiscard]] TaxonProfile profileOf(const Model& model, int taxon, BandChoice band = BandChoice::Deciding,
                                     const std::vector<double>& alsoCover = {},
                                     const std::optional<BandLibrary>& library = {});

} // namespace decant::background
