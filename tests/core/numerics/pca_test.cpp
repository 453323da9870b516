#include "core/numerics/pca.h"
#include "tests/core/numerics/made_points.h"
#include "tests/support/test.h"

namespace decant::tests {

class PcaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scoresAgreeWithScikitLearn() {
        numerics::PointCloud points(6, 4);
        for (int cell = 0; cell < 24; ++cell) {
            points[cell / 4][cell % 4] = static_cast<float>(wobble(cell + 1) * (cell % 4 + 1) + 10);
        }
        const std::vector expected{0.180271,  1.469343, 6.461787,  0.379831,  -1.500388, 2.089012,
                                   -0.576479, -4.57193, -1.527732, -0.195787, -3.03746,  0.829531};
        const numerics::PointCloud scores = numerics::principalComponents(points, 2);
        for (int cell = 0; cell < 12; ++cell) {
            DECANT_COMPARE_NEAR(scores[cell / 2][cell % 2], expected[cell], 1e-5);
        }
    }

    void enoughComponentsKeepEveryDistance_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("dimensions");
        QTest::newRow("several chunks, fewer dimensions than components") << 700 << 10;
        QTest::newRow("fewer points than components") << 30 << 136;
        QTest::newRow("subspace iteration") << 40 << 512;
    }

    void enoughComponentsKeepEveryDistance() {
        QFETCH(int, count);
        QFETCH(int, dimensions);
        const numerics::PointCloud points = gaussianClusters(count, dimensions);
        const numerics::PointCloud scores = numerics::principalComponents(points, 50);
        QCOMPARE(scores.dimensions(), std::min(50, dimensions));
        for (int point = 1; point < count; ++point) {
            DECANT_COMPARE_NEAR(squaredDistance(scores[0], scores[point]) / squaredDistance(points[0], points[point]),
                                1, 1e-4);
        }
    }

    void subspaceIterationFindsAPlantedAxis() {
        const numerics::PointCloud scores = numerics::principalComponents(gaussianClusters(300, 512, 2, 20), 50);
        for (int point = 0; point < scores.size(); ++point) {
            DECANT_COMPARE_NEAR(scores[point][0], point % 2 == 0 ? -10 : 10, 4.5);
        }
    }

    void identicalPointsScoreZero() {
        for (const int dimensions : {136, 512}) {
            QVERIFY(numerics::principalComponents(numerics::PointCloud(5, dimensions), 50).firstPlane() ==
                    numerics::Plane(5));
        }
    }
};

DECANT_TEST(PcaTest)

} // namespace decant::tests

#include "pca_test.moc"
