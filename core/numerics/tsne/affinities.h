#pragma once

#include "core/numerics/neighbours.h"

namespace decant::numerics {

/// Turns squared distances into t-SNE's conditional probabilities p(j|i): a Gaussian around each point, as wide as
/// gives that perplexity, or as near to it as ties allow. Each point's weights sum to 1.
[[nodiscard]] NeighbourGraph affinities(NeighbourGraph distances, double perplexity, const Progress& progress = {});

} // namespace decant::numerics
