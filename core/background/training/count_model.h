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

/// The load of a library that holds `richness` of the model's taxa. Reads play no part, so that no infection, however
/// heavy, raises the bar for itself.
[[nodiscard]] double loadOf(const LoadScale& scale, const Exposure& library, int richness);

/// Fits one taxon's reads in every library of a series.
[[nodiscard]] CountFit fitCounts(std::span<const double> reads, std::span<const Exposure> libraries,
                                 const LoadScale& scale);

/// The reads that background alone gives a taxon in a library.
[[nodiscard]] numerics::NegativeBinomial backgroundReads(const CountFit& fit, const LoadScale& scale,
                                                         const Exposure& library);

} // namespace decant::background
