#include "core/singlecell/published/embedding.h"

#include "core/numerics/pca.h"
#include "core/numerics/tsne/tsne.h"

#include <algorithm>
#include <cmath>

namespace decant::singlecell::published {

numerics::PointCloud reduce(const numerics::PointCloud& frequencies, const numerics::Progress& progress) {
    return numerics::principalComponents(frequencies, 50, progress);
}

numerics::Plane embed(const numerics::PointCloud& scores, const Options& options, const numerics::Progress& progress) {
    // Time and memory grow with the perplexity. The published rule reaches this at 22,000 points.
    constexpr double mostAutomatic = 100;
    const double logPoints = std::log(std::max(1, scores.size()));
    const double automatic = std::min(mostAutomatic, std::floor(logPoints * logPoints));
    return numerics::tsne(scores, {options.perplexity > 0 ? options.perplexity : automatic, options.seed}, progress);
}

} // namespace decant::singlecell::published
