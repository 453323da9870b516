#pragma once

#include "core/background/model/model.h"
#include "core/numerics/distributions.h"

#include <span>

namespace decant::background {

/// What the count model knows of a library.
struct Exposure {
    double x = 0;        ///< log2 of the covariate.
    double millions = 0; ///< Total reads, in millions.
    double load = 1;
};

/// Fits the scale to a series, and sets the load of each library. `taxa` have their occurrences and regressions, and
/// `richness` is how many of them each library holds.
[[nodiscard]] LoadScale fitLoadScale(std::span<const TaxonModel> taxa, std::span<const int> richness,
                                     std::span<Exposure> libraries);

/// The load of a library that holds `richness` of a series' taxa, which may lie outside the scale's range. Reads play
/// no part, so that no infection, however heavy, raises the bar for itself.
[[nodiscard]] double loadOf(const LoadScale& scale, const Exposure& library, int richness);

/// How many of a series' taxa a library of this load is expected to hold.
[[nodiscard]] double expectedRichness(const LoadScale& scale, const Exposure& library);

/// A library's reads, at the usual load, for each RPM that a taxon of the common slope has at the mean x.
[[nodiscard]] double readsPerRpm(const LoadScale& scale, const Exposure& library);

/// Fits one taxon's reads in every training library. Of `model` it needs the kind and the load scale.
[[nodiscard]] CountFit fitCounts(std::span<const double> reads, std::span<const Exposure> libraries,
                                 const Model& model);

/// The reads that background alone gives a taxon in a library.
[[nodiscard]] numerics::NegativeBinomial backgroundReads(const CountFit& fit, const Model& model,
                                                         const Exposure& library);

} // namespace decant::background
