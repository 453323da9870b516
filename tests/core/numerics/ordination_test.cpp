#include "core/numerics/bray_curtis.h"
#include "core/numerics/pcoa.h"
#include "core/numerics/permanova.h"
#include "core/numerics/random.h"
#include "tests/support/test.h"

#include <QLineF>

#include <tbb/task_arena.h>

namespace decant::tests {

class OrdinationTest : public QObject {
    Q_OBJECT

    static numerics::DistanceMatrix distancesBetween(const std::vector<QPointF>& points) {
        numerics::DistanceMatrix distances(static_cast<int>(points.size()));
        for (int i = 0; i < distances.size(); ++i) {
            for (int j = 0; j < i; ++j) {
                distances.row(i)[j] = QLineF(points[i], points[j]).length();
            }
        }
        return distances;
    }

    static numerics::DistanceMatrix alongALine(const std::vector<double>& positions) {
        std::vector<QPointF> points;
        points.reserve(positions.size());
        for (const double x : positions) {
            points.emplace_back(x, 0);
        }
        return distancesBetween(points);
    }

    static std::vector<QPointF> cloud(int size) {
        numerics::Random random(size);
        std::vector<QPointF> points(size);
        for (QPointF& point : points) {
            point = {3 * random.normal(), random.normal()};
        }
        return points;
    }

private Q_SLOTS:
    void brayCurtisIsTheUnsharedShare() {
        const auto distances = numerics::brayCurtis({{{0, 6}, {1, 7}, {2, 4}}, {{0, 10}, {2, 6}}, {}, {}});
        QCOMPARE(distances.row(1)[0], 13.0 / 33);
        QCOMPARE(distances.row(2)[0], 1.0);
        QCOMPARE(distances.row(3)[2], 0.0);
    }

    void pcoaRecoversAPlane_data() {
        QTest::addColumn<std::vector<QPointF>>("points");
        for (const int size : {2, 3, 13, 72, 801}) {
            QTest::addRow("%d points", size) << cloud(size);
        }
        QTest::newRow("two equal eigenvalues") << std::vector<QPointF>{{0, 0}, {0, 1}, {1, 0}, {1, 1}};
    }

    void pcoaRecoversAPlane() {
        QFETCH(std::vector<QPointF>, points);
        const auto [first, second] = numerics::pcoa(distancesBetween(points));
        QCOMPARE(first.explained + second.explained, 1.0);
        QVERIFY(first.explained >= second.explained);
        for (std::size_t i = 1; i < points.size(); ++i) {
            const std::size_t j = i / 2;
            const double found =
                std::hypot(first.coordinates[i] - first.coordinates[j], second.coordinates[i] - second.coordinates[j]);
            DECANT_COMPARE_NEAR(found, QLineF(points[i], points[j]).length(), 1e-8);
        }
    }

    void identicalSamplesExplainNothing() {
        const auto axes = numerics::pcoa(numerics::DistanceMatrix(4));
        QCOMPARE(axes[0].explained, 0.0);
        QCOMPARE(axes[0].coordinates, std::vector<double>(4));
    }

    void onALinePermanovaIsAnova() {
        // Means 2 and 12, so 150 between the groups and 4 within. Two of the 20 groupings are as extreme.
        const auto test =
            numerics::permanova(alongALine({1, 2, 3, 11, 12, 13}), std::vector{0, 0, 0, 1, 1, 1}, {9999}).value();
        QCOMPARE(test.pseudoF, 150.0);
        DECANT_COMPARE_NEAR(test.pValue, 0.1, 0.01);
    }

    void strataRevealAShiftThatAGradientHides() {
        std::vector<double> positions;
        std::vector<int> groups;
        numerics::PermanovaOptions stratified;
        for (int i = 0; i < 24; ++i) {
            groups.push_back(i % 2);
            stratified.strata.push_back(i / 8);
            positions.push_back(100 * stratified.strata.back() + groups.back());
        }
        QVERIFY(numerics::permanova(alongALine(positions), groups).value().pValue > 0.5);
        QVERIFY(numerics::permanova(alongALine(positions), groups, stratified).value().pValue <= 0.002);
    }

    void permanovaNeedsSomethingToTest() {
        QVERIFY(!numerics::permanova(alongALine({1, 2, 3}), std::vector{0, 0, 0}));
        QVERIFY(!numerics::permanova(alongALine({1, 2, 3}), std::vector{0, 1, 2}));
        QVERIFY(!numerics::permanova(alongALine({1, 1, 1}), std::vector{0, 1, 1}));
    }

    void threadsChangeNoBit() {
        const auto distances = distancesBetween(cloud(801));
        std::vector<int> groups(801);
        std::fill_n(groups.begin(), 300, 1);
        const auto on = [&](int threads) {
            return tbb::task_arena(threads).execute([&] {
                std::vector<double> numbers = numerics::pcoa(distances)[1].coordinates;
                numbers.push_back(numerics::permanova(distances, groups, {99}).value().pValue);
                return numbers;
            });
        };
        QVERIFY(on(1) == on(2));
    }
};

DECANT_TEST(OrdinationTest)

} // namespace decant::tests

#include "ordination_test.moc"
