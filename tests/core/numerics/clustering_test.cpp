#include "core/numerics/ward.h"
#include "tests/core/numerics/made_points.h"
#include "tests/support/test.h"

namespace decant::tests {

class ClusteringTest : public QObject {
    Q_OBJECT

    static numerics::Plane thirtyPoints() {
        numerics::Plane plane;
        for (int i = 1; i <= 30; ++i) {
            plane.push_back({static_cast<float>(wobble(i) + 3 * (i % 3 == 0)),
                             static_cast<float>(wobble(i + 700) + 2 * (i % 4 == 0))});
        }
        return plane;
    }

    static QString digitsOf(const std::vector<int>& labels) {
        QString digits;
        for (const int label : labels) {
            digits += QString::number(label);
        }
        return digits;
    }

private Q_SLOTS:
    void wardsHeightsAgreeWithSciPy() {
        const std::vector expected{0.0999186, 0.1361989, 0.1669797, 0.1976351, 0.2043212, 0.2371850,
                                   0.2467829, 0.2517575, 0.2972266, 0.3334455, 0.3608938, 0.3658206,
                                   0.3970272, 0.5894491, 0.6136388, 0.6825287, 0.9083708, 0.9333910,
                                   0.9456833, 1.2459944, 1.7536228, 1.8030644, 2.3124920, 2.3344345,
                                   2.6373598, 3.2681722, 4.3750367, 5.1288723, 10.5280175};
        const std::vector<numerics::Merge> merges = numerics::wardMerges(thirtyPoints());
        QCOMPARE(merges.size(), expected.size());
        for (std::size_t merge = 0; merge < merges.size(); ++merge) {
            DECANT_COMPARE_NEAR(merges[merge].height, expected[merge], 1e-6);
        }
    }

    void cutsAgreeWithSciPyAndTheirIndexWithScikitLearn() {
        const numerics::Plane plane = thirtyPoints();
        int clusters = 2;
        for (const auto& [digits, index] : {std::pair{"001001011011001001001001001001", 0.79701190},
                                            {"012112122122102102012002002112", 0.66987974},
                                            {"012113133133103103013003002112", 0.70428331},
                                            {"012113134134103104014004002112", 0.86110475}}) {
            const std::vector<int> labels = numerics::cutMerges(numerics::wardMerges(plane), clusters++);
            QCOMPARE(digitsOf(labels), digits);
            DECANT_COMPARE_NEAR(numerics::daviesBouldin(plane, labels), index, 1e-7);
        }
    }

    void wardTakesFewAndIdenticalPoints() {
        QCOMPARE(digitsOf(numerics::cutMerges(numerics::wardMerges(numerics::Plane(1)), 5)), "0");
        QCOMPARE(digitsOf(numerics::cutMerges(numerics::wardMerges(numerics::Plane(3)), 5)), "012");
        QCOMPARE(numerics::wardMerges(numerics::Plane(100)).back().height, 0.0);
        QVERIFY(std::isinf(numerics::daviesBouldin(numerics::Plane(2), std::vector{0, 1})));
    }

    void onlyMutualNeighboursAreJoined() {
        // The point at 10 has those at 2 and 1 as its nearest, and is not among theirs.
        const numerics::Plane line{{0, 0}, {30, 0}, {1, 0}, {10, 0}, {31, 0}, {2.1F, 0}, {32.1F, 0}};
        QCOMPARE(digitsOf(numerics::connectedComponents(7, numerics::mutualNeighbours(line, 2))), "0102101");
        QCOMPARE(digitsOf(numerics::connectedComponents(7, numerics::mutualNeighbours(line, 9))), "0000000");
        QVERIFY(numerics::mutualNeighbours({}, 9).empty());
    }

    void pointsJoinTheNearestLandmark() {
        QCOMPARE(digitsOf(numerics::nearestLandmarks({{0, 0}, {5, 5}}, {{4, 2}, {1, 3}, {-9, 0}})), "100");
    }
};

DECANT_TEST(ClusteringTest)

} // namespace decant::tests

#include "clustering_test.moc"
