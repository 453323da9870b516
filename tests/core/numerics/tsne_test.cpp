#include "core/numerics/instruction_set.h"
#include "core/numerics/tsne/affinities.h"
#include "core/numerics/tsne/forces.h"
#include "core/numerics/tsne/tsne.h"
#include "core/numerics/ward.h"
#include "tests/core/numerics/made_points.h"
#include "tests/support/test.h"

#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <numeric>

namespace decant::tests {

class TsneTest : public QObject {
    Q_OBJECT

    static std::vector<int> nearestByFullSort(const numerics::PointCloud& points, int point, int count) {
        std::vector<std::pair<double, int>> others;
        for (int other = 0; other < points.size(); ++other) {
            if (other != point) {
                others.emplace_back(squaredDistance(points[point], points[other]), other);
            }
        }
        std::ranges::sort(others);
        std::vector<int> nearest(count);
        std::ranges::transform(std::span(others).first(count), nearest.begin(), [](auto pair) { return pair.second; });
        std::ranges::sort(nearest);
        return nearest;
    }

    static std::vector<int> neighboursIn(const numerics::NeighbourGraph& graph, int point) {
        const auto first = graph.neighbours.begin() + static_cast<std::ptrdiff_t>(graph.firstEdge(point));
        return {first, first + graph.degree};
    }

    struct PlainSum {
        std::vector<double> gradient; ///< x and y of each point.
        double similarities = 0;
    };

    static PlainSum plainSum(const numerics::NeighbourGraph& graph, const numerics::Plane& plane, double repulsion) {
        const int count = graph.points;
        std::vector<double> p(static_cast<std::size_t>(count) * count);
        for (int edge = 0; edge < std::ssize(graph.weights); ++edge) {
            p[edge / graph.degree * count + graph.neighbours[edge]] = graph.weights[edge];
        }
        PlainSum sum{std::vector<double>(2 * plane.size())};
        for (int i = 0; i < count; ++i) {
            for (int j = 0; j < count; ++j) {
                const double dx = static_cast<double>(plane[i].x) - plane[j].x;
                const double dy = static_cast<double>(plane[i].y) - plane[j].y;
                const double q = i == j ? 0 : 1 / (1 + dx * dx + dy * dy);
                const double force = ((p[i * count + j] + p[j * count + i]) / 2 - repulsion * q) * q;
                sum.gradient[2 * i] += force * dx;
                sum.gradient[2 * i + 1] += force * dy;
                sum.similarities += q;
            }
        }
        return sum;
    }

    static double relativeError(const numerics::Plane& gradient, const std::vector<double>& expected) {
        double error = 0;
        for (std::size_t point = 0; point < gradient.size(); ++point) {
            error += std::pow(gradient[point].x - expected[2 * point], 2) +
                     std::pow(gradient[point].y - expected[2 * point + 1], 2);
        }
        return std::sqrt(error / std::inner_product(expected.begin(), expected.end(), expected.begin(), 0.0));
    }

    static numerics::Plane scattered(int count, float spread, std::uint64_t seed) {
        numerics::Plane plane = gaussianClusters(count, 2, 3, 4, seed).firstPlane();
        for (numerics::Point& point : plane) {
            point = {point.x * spread, point.y * spread};
        }
        return plane;
    }

private Q_SLOTS:
    void initTestCase() {
        qInfo("Kernels run on %s. DECANT_INSTRUCTION_SET chooses another set.", numerics::instructionSet());
    }

    void neighboursAreThoseOfAFullSort() {
        for (const auto& [count, wanted] : {std::pair{2, 1}, {33, 32}, {300, 90}, {1500, 7}}) {
            const numerics::PointCloud points = gaussianClusters(count, 13);
            const numerics::NeighbourGraph graph = numerics::nearestNeighbours(points, wanted);
            for (int point = 0; point < count; point += 1 + count / 40) {
                QCOMPARE(neighboursIn(graph, point), nearestByFullSort(points, point, wanted));
                const std::size_t edge = graph.firstEdge(point);
                DECANT_COMPARE_NEAR(graph.weights[edge], squaredDistance(points[point], points[graph.neighbours[edge]]),
                                    1e-4);
            }
        }
    }

    void ofEqualNeighboursTheEarlierAreTaken() {
        QCOMPARE(neighboursIn(numerics::nearestNeighbours(numerics::PointCloud(100, 3), 3), 1), std::vector({0, 2, 3}));
    }

    void affinitiesHaveTheAskedPerplexity() {
        const numerics::NeighbourGraph graph =
            numerics::affinities(numerics::nearestNeighbours(gaussianClusters(200, 20, 4, 30), 61), 20);
        for (int point = 0; point < graph.points; ++point) {
            double total = 0;
            double entropy = 0;
            for (const double weight : std::span(graph.weights).subspan(graph.firstEdge(point), graph.degree)) {
                total += weight;
                entropy -= weight * std::log(weight);
            }
            DECANT_COMPARE_NEAR(total, 1, 1e-5);
            DECANT_COMPARE_NEAR(std::exp(entropy), 20, 0.01);
        }
    }

    void forcesAgreeWithAPlainSum_data() {
        QTest::addColumn<bool>("exact");
        QTest::addColumn<int>("count");
        QTest::addColumn<float>("spread");
        QTest::addColumn<float>("repulsion");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("exact, three points") << true << 3 << 1.0F << 0.5F << 1e-3;
        QTest::newRow("exact, whole vectors") << true << 64 << 3.0F << 0.2F << 1e-3;
        QTest::newRow("exact, several bands") << true << 701 << 5.0F << 0.1F << 1e-3;
        QTest::newRow("tree, attraction alone") << false << 701 << 5.0F << 0.0F << 1e-3;
        QTest::newRow("tree, huddled") << false << 1203 << 0.2F << 10.0F << 0.02;
        QTest::newRow("tree, spread out") << false << 1203 << 8.0F << 10.0F << 0.02;
    }

    void forcesAgreeWithAPlainSum() {
        QFETCH(bool, exact);
        QFETCH(int, count);
        QFETCH(float, spread);
        QFETCH(float, repulsion);
        QFETCH(double, tolerance);
        const numerics::NeighbourGraph graph =
            numerics::affinities(numerics::nearestNeighbours(gaussianClusters(count, 30), 90), 30);
        const auto forces = exact ? numerics::exactForces(graph) : numerics::treeForces(graph);
        // On the second plane the tree is still grouped for the first.
        for (const numerics::Plane& plane : {scattered(count, spread, 1), scattered(count, spread, 2)}) {
            numerics::Plane gradient(count);
            const double similarities = forces->evaluate(plane, repulsion, gradient);
            const PlainSum expected = plainSum(graph, plane, repulsion);
            DECANT_COMPARE_NEAR(similarities / expected.similarities, 1, exact ? tolerance : 0.02);
            DECANT_COMPARE_NEAR(relativeError(gradient, expected.gradient), 0, tolerance);
        }
    }

    void clustersStayApartOnAnyNumberOfThreads() {
        for (const int count : {600, 2400}) {
            const numerics::PointCloud points = gaussianClusters(count, 20, 3, 10);
            const auto onThreads = [&](int threads) {
                return tbb::task_arena(threads).execute([&] { return numerics::tsne(points); });
            };
            const numerics::Plane plane = onThreads(1);
            QVERIFY(plane == onThreads(2));
            const std::vector<int> labels = numerics::cutMerges(numerics::wardMerges(plane), 3);
            for (int point = 0; point < count; ++point) {
                QCOMPARE(labels[point], point % 3);
            }
        }
    }

    void fewOrIdenticalPointsGetFinitePlaces() {
        for (const int count : {0, 1, 2, 3, 5, 17, 300, 1600}) {
            for (const numerics::PointCloud& points : {gaussianClusters(count, 1), numerics::PointCloud(count, 5)}) {
                const numerics::Plane plane = numerics::tsne(points);
                QCOMPARE(std::ssize(plane), count);
                QVERIFY(std::ranges::all_of(plane, [](auto point) { return std::hypot(point.x, point.y) < 1000; }));
            }
        }
    }

    void cancellingStopsIt() {
        std::atomic<bool> wentOn = false;
        const numerics::Progress progress([&](double done) {
            wentOn = wentOn || done > 0.55;
            return done < 0.5;
        });
        QVERIFY_THROWS_EXCEPTION(numerics::Cancelled, (void)numerics::tsne(gaussianClusters(500, 5), {}, progress));
        QVERIFY(!wentOn);
    }
};

DECANT_TEST(TsneTest)

} // namespace decant::tests

#include "tsne_test.moc"
