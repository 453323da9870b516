#include "core/numerics/dip.h"
#include "core/numerics/split_viewers.h"
#include "tests/core/numerics/made_points.h"
#include "tests/support/test.h"

#include <algorithm>

namespace decant::tests {

class DipTest : public QObject {
    Q_OBJECT

    static double dipOf(int count, const std::function<double(int)>& value) {
        std::vector<double> values;
        for (int i = 1; i <= count; ++i) {
            values.push_back(value(i));
        }
        std::ranges::sort(values);
        return numerics::dip(values);
    }

    static double tent(int i) { return wobble(i) + wobble(i + 700); }

    static std::vector<double> everyDip(const numerics::Plane& plane) {
        std::vector<double> dips(plane.size());
        for (int viewer = 0; viewer < std::ssize(plane); ++viewer) {
            dips[viewer] = numerics::dip(numerics::distancesFrom(plane, viewer));
        }
        return dips;
    }

private Q_SLOTS:
    // Expected values are from dip() in R's diptest 0.76.
    void agreesWithR() {
        DECANT_COMPARE_NEAR(dipOf(4, wobble), 0.14971538144042, 1e-12);
        DECANT_COMPARE_NEAR(dipOf(11, wobble), 0.111072901876315, 1e-12);
        DECANT_COMPARE_NEAR(dipOf(1000, wobble), 0.0633518055818088, 1e-12);
        DECANT_COMPARE_NEAR(dipOf(500, [](int i) { return tent(i) + wobble(i + 1500); }), 0.0154626370763828, 1e-12);
        DECANT_COMPARE_NEAR(dipOf(300, [](int i) { return tent(i) + 4 * (i % 3 == 0); }), 0.0195433284446541, 1e-12);
        DECANT_COMPARE_NEAR(dipOf(200, [](int i) { return tent(i) + 5 * (i % 4); }), 0.044997595855955, 1e-12);
        DECANT_COMPARE_NEAR(dipOf(90, [](int i) { return std::exp(3 * tent(i)); }), 0.0231821904722267, 1e-12);
        DECANT_COMPARE_NEAR(dipOf(10, [](int i) { return i; }), 0.05, 1e-12);
    }

    void agreesWithROnTies() {
        DECANT_COMPARE_NEAR(dipOf(400, [](int i) { return std::round(3 * tent(i)); }), 0.065, 1e-12);
        DECANT_COMPARE_NEAR(numerics::dip(std::vector{0., 0., 0., 1., 1., 1.}), 0.25, 1e-12);
        DECANT_COMPARE_NEAR(numerics::dip(std::vector{1., 2., 2., 2., 2., 2., 3.}), 0.0714285714285714, 1e-12);
        DECANT_COMPARE_NEAR(numerics::dip(std::vector(5, 7.)), 0.1, 1e-12);
    }

    void criticalDipsAgreeWithTheTableOfR() {
        // The 0.999 column of qDiptab, times the root of the count.
        for (const auto& [count, scaled] :
             {std::pair{7, 0.5353}, {50, 0.6653}, {500, 0.7159}, {1000, 0.7232}, {2000, 0.7276}, {10000, 0.7318}}) {
            DECANT_COMPARE_NEAR(numerics::criticalDip(count) * std::sqrt(count), scaled, 0.012);
        }
    }

    void theShortcutDecidesAsTestingEveryViewerDoes() {
        int split = 0;
        constexpr int trials = 60;
        for (int trial = 0; trial < trials; ++trial) {
            // From one blob to two, through the distances at which the decision is close.
            const int points = 100 + 50 * (trial % 3);
            numerics::Plane plane = gaussianClusters(points, 2, 2, 2.4 + trial * 0.035, trial).firstPlane();
            if (trial % 4 == 0) {
                plane.back() = {500, 500};
            }
            const bool expected = std::ranges::max(everyDip(plane)) > numerics::criticalDip(points - 1);
            QCOMPARE(numerics::hasSplitViewers(plane, 0.001), expected);
            split += expected ? 1 : 0;
        }
        QVERIFY(split > 10 && split < trials - 10);
    }

    void theShareOfSplitViewersIsCounted() {
        const numerics::Plane plane = gaussianClusters(300, 2, 2, 5).firstPlane();
        const std::vector<double> dips = everyDip(plane);
        const auto split = std::ranges::count_if(dips, [](double dip) { return dip > numerics::criticalDip(299); });
        QVERIFY(numerics::hasSplitViewers(plane, (split - 0.5) / 300));
        QVERIFY(!numerics::hasSplitViewers(plane, (split + 0.5) / 300));
        QCOMPARE(numerics::mostSplitViewer(plane).dip, std::ranges::max(dips));
    }

    void tinyAndCollapsedPlanesAreNotSplit() {
        for (const int points : {0, 1, 2, 3, 200}) {
            QVERIFY(!numerics::hasSplitViewers(numerics::Plane(points), 0.001));
        }
    }
};

DECANT_TEST(DipTest)

} // namespace decant::tests

#include "dip_test.moc"
