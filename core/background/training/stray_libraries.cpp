#include "core/background/training/stray_libraries.h"

#include "core/numerics/descriptive.h"

#include <algorithm>
#include <cmath>

namespace decant::background {
namespace {

/// A library's microbial RPM against its covariate, both in doublings.
struct LibraryLevel {
    QString name;
    double x;
    double y;
};

std::vector<LibraryLevel> levelsByCovariate(const Model& model) {
    std::vector<LibraryLevel> levels;
    for (const int index : model.libraries) {
        const io::Library& library = model.series.libraries[index];
        qint64 reads = 1;
        for (const io::Detection& detection : library.detections) {
            reads += isMicrobial(detection, model.series) ? detection.reads : 0;
        }
        levels.push_back({library.name, std::log2(covariateOf(library, model.options.covariate).value()),
                          std::log2(rpmOf(reads, library))});
    }
    std::stable_sort(levels.begin(), levels.end(), [](const auto& a, const auto& b) { return a.x < b.x; });
    return levels;
}

/// The median slope from each point of the lower half to its partner in the upper (Theil 1950). Least squares would
/// bend toward the very libraries that are sought.
double resistantSlope(const std::vector<LibraryLevel>& levels) {
    std::vector<double> slopes;
    for (std::size_t low = 0, high = (levels.size() + 1) / 2; high < levels.size(); ++low, ++high) {
        if (levels[high].x > levels[low].x) {
            slopes.push_back((levels[high].y - levels[low].y) / (levels[high].x - levels[low].x));
        }
    }
    return slopes.empty() ? 0 : numerics::median(slopes);
}

} // namespace

QStringList strayLibraries(const Model& model) {
    constexpr double leastDoublings = 4;
    constexpr double leastMedianDeviations = 7;
    const std::vector<LibraryLevel> levels = levelsByCovariate(model);
    const double slope = resistantSlope(levels);
    std::vector<double> deviations(levels.size());
    std::transform(levels.begin(), levels.end(), deviations.begin(),
                   [slope](const LibraryLevel& level) { return level.y - slope * level.x; });
    const double intercept = numerics::median(deviations);
    for (double& deviation : deviations) {
        deviation = std::abs(deviation - intercept);
    }
    const double limit = std::max(leastDoublings, leastMedianDeviations * numerics::median(deviations));
    QStringList names;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (deviations[index] > limit) {
            names << levels[index].name;
        }
    }
    return names;
}

} // namespace decant::background
