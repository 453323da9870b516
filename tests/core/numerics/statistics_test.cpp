#include "core/numerics/distributions.h"
#include "core/numerics/normality.h"
#include "core/numerics/regression.h"
#include "tests/support/test.h"

namespace decant::tests {

/// Expected values are SciPy 1.10's.
class StatisticsTest : public QObject {
    Q_OBJECT

    using Values = std::vector<double>;

private Q_SLOTS:
    void aLineAgreesWithLinregress() {
        const auto line =
            numerics::fitLine(Values{1, 2, 3, 4, 5, 6, 7, 8}, Values{9.1, 7.4, 7.9, 5.2, 4.8, 2.0, 2.7, 0.3}).value();
        QCOMPARE(line.slope, -1.2285714285714284);
        QCOMPARE(line.intercept, 10.45357142857143);
        QCOMPARE(line.r2, 0.9406378175574698);
        DECANT_COMPARE_NEAR(line.pValue, 6.687942772964728e-05, 1e-15);
    }

    void aLineNeedsThreePointsAndTwoXValues() {
        QVERIFY(!numerics::fitLine(Values{1, 2}, Values{1, 2}));
        QVERIFY(!numerics::fitLine(Values{0.1, 0.1, 0.1}, Values{1, 2, 3}));
    }

    void normalityAgreesWithNormaltest() {
        const Values bell{2.1, 3.4, 1.9, 5.6, 4.4, 3.3, 2.8, 3.9, 4.1, 3.0,
                          2.5, 3.7, 4.9, 3.1, 2.2, 3.6, 4.0, 2.9, 3.5, 3.2};
        Values skewed;
        Values twoValued;
        for (int i = 0; i < 41; ++i) {
            twoValued.push_back(i % 2);
            skewed.push_back(std::pow(i + 1, 3));
        }
        skewed.resize(30);
        DECANT_COMPARE_NEAR(numerics::normalityPValue(bell).value(), 0.48058016749071053, 1e-10);
        DECANT_COMPARE_NEAR(numerics::normalityPValue(skewed).value(), 0.05121529420848782, 1e-10);
        DECANT_COMPARE_NEAR(numerics::normalityPValue(twoValued).value() / 2.0036205745204648e-265, 1, 1e-6);
    }

    void normalityNeedsEightValuesThatVary() {
        QVERIFY(!numerics::normalityPValue(Values{1, 2, 3, 4, 5, 6, 7}));
        QVERIFY(!numerics::normalityPValue(Values(30, 0.1)));
    }

    void countTailsAgreeWithNbinom() {
        const numerics::NegativeBinomial rare{0.05, 4};
        const numerics::NegativeBinomial common{30, 12};
        const numerics::NegativeBinomial heavy{2000, 600};
        DECANT_COMPARE_NEAR(rare.z(20), 4.000031132287418, 1e-9);
        DECANT_COMPARE_NEAR(common.z(90), 2.2386640261722204, 1e-9);
        DECANT_COMPARE_NEAR(heavy.z(500), -1.8594519435065795, 1e-9);
        DECANT_COMPARE_NEAR(rare.z(1), 2.0554670457849213, 1e-9);
        DECANT_COMPARE_NEAR(rare.z(6), 2.8927949189723607, 1e-9);
        DECANT_COMPARE_NEAR(common.z(1), -2.9399879906545356, 1e-9);
        QCOMPARE(rare.leastAbove(3), 8);
        QCOMPARE(common.leastAbove(3), 124);
        QCOMPARE(heavy.leastAbove(3), 6897);
        DECANT_COMPARE_NEAR(rare.z(1'000'000'000), 37.5, 0.1);
    }

    void intervalsAgreeWithBinomtest() {
        DECANT_COMPARE_NEAR(numerics::exactInterval(13, 15).lower, 0.5953973033966279, 1e-9);
        DECANT_COMPARE_NEAR(numerics::exactInterval(13, 15).upper, 0.9834240865599164, 1e-9);
        DECANT_COMPARE_NEAR(numerics::exactInterval(13, 13).lower, 0.7529473619994964, 1e-9);
        QCOMPARE(numerics::exactInterval(13, 13).upper, 1.0);
    }

    void fAndHypergeometricAgree() {
        QCOMPARE(numerics::fisherCdf(0.3, 4, 4), 0.13518434228493398);
        QCOMPARE(numerics::hypergeometricMidP(3, 5, 4, 12), 0.0808080808080808);
    }
};

DECANT_TEST(StatisticsTest)

} // namespace decant::tests

#include "core/numerics/descriptive.h"
#include "statistics_test.moc"
