#include "core/numerics/tsne/tsne.h"

#include "core/numerics/random.h"
#include "core/numerics/tsne/affinities.h"
#include "core/numerics/tsne/descent.h"
#include "core/numerics/tsne/forces.h"

#include <algorithm>

namespace decant::numerics {
namespace {

constexpr int mostPointsForExactForces = 1500;

/// A larger layout has further to spread, so it gets more iterations and more momentum.
class TsneSchedule {
public:
    explicit TsneSchedule(int points) : m_thousands(std::max(1.0, points / 1000.0)) {}

    [[nodiscard]] int iterations() const { return static_cast<int>(120 * std::pow(m_thousands, 0.2)); }

    [[nodiscard]] float momentum(int iteration) const {
        return iteration < earlyIterations ? 0.5F : static_cast<float>(1 - 0.2 / std::cbrt(m_thousands));
    }

    /// Attraction starts at four times its strength, which gathers the clusters, and then eases off.
    [[nodiscard]] static double exaggeration(int iteration) {
        return std::pow(4, std::clamp(2 - (iteration + 1.0) / earlyIterations, 0.0, 1.0));
    }

private:
    static constexpr int earlyIterations = 20;
    double m_thousands;
};

bool allCoincide(const PointCloud& points) {
    for (int point = 1; point < points.size(); ++point) {
        if (!std::ranges::equal(points[point], points[0])) {
            return false;
        }
    }
    return true;
}

/// The first two components at unit spread, shaken a little to part identical points.
Plane startingPlane(const PointCloud& scores, std::uint64_t seed) {
    constexpr double shake = 0.01;
    Plane plane = scores.firstPlane();
    double squares = 0;
    for (const Point& point : plane) {
        squares += static_cast<double>(point.x) * point.x;
    }
    const double scale = squares > 0 ? 1 / std::sqrt(squares / scores.size()) : 0;
    Random random(seed);
    for (Point& point : plane) {
        point.x = static_cast<float>(scale * point.x + shake * (random.uniform() - 0.5));
        point.y = static_cast<float>(scale * point.y + shake * (random.uniform() - 0.5));
    }
    return plane;
}

/// The pull on a point is as stiff as its affinities sum to, so each steps in inverse proportion to that sum. With one
/// rate for all, the few points that are everyone's neighbour would hold the rest back.
std::vector<float> learningRates(const NeighbourGraph& affinities) {
    std::vector<float> rates(affinities.points, 0.5F);
    for (std::size_t edge = 0; edge < affinities.weights.size(); ++edge) {
        rates[affinities.neighbours[edge]] += affinities.weights[edge] / 2;
    }
    std::ranges::transform(rates, rates.begin(), [](float stiffness) { return 2 / stiffness; });
    return rates;
}

} // namespace

Plane tsne(const PointCloud& scores, const TsneOptions& options, const Progress& progress) {
    const int count = scores.size();
    if (allCoincide(scores)) {
        return Plane(count);
    }
    const double perplexity = std::max(1.0, std::min(options.perplexity, (count - 1) / 3.0));
    NeighbourGraph graph = affinities(nearestNeighbours(scores, static_cast<int>(3 * perplexity), progress.part(0.25)),
                                      perplexity, progress.part(0.05));
    const std::unique_ptr<Forces> forces =
        count <= mostPointsForExactForces ? exactForces(graph) : treeForces(graph, progress);
    Descent descent(learningRates(graph));
    graph = {};

    Plane plane = startingPlane(scores, options.seed);
    Plane gradient(count);
    // The sum of similarities changes slowly. Taking it from the iteration before lets one pass sum both forces.
    double similarities = forces->evaluate(plane, 0, gradient);
    const TsneSchedule schedule(count);
    for (int iteration = 0; iteration < schedule.iterations(); ++iteration) {
        const auto repulsion = static_cast<float>(count / similarities / TsneSchedule::exaggeration(iteration));
        similarities = forces->evaluate(plane, repulsion, gradient);
        descent.step(gradient, schedule.momentum(iteration), plane);
        progress.advance(0.7 / schedule.iterations());
    }
    return plane;
}

} // namespace decant::numerics
