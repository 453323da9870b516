#include "core/numerics/probit.h"
#include "tests/support/test.h"

#include <cmath>

namespace decant::tests {

/// The expected figures are from R 4.2.2: glm(cbind(hits, trials - hits) ~ log10(level), binomial("probit")), and
/// MASS::dose.p(p = 0.95) ± 1.96 standard errors.
class ProbitTest : public QObject {
    Q_OBJECT

    using Series = std::vector<numerics::DoseResponse>;

    static std::optional<numerics::ProbitFit> fitOnLogarithms(Series series) {
        for (numerics::DoseResponse& level : series) {
            level.dose = std::log10(level.dose);
        }
        return numerics::fitProbit(series);
    }

    static void compareWithR(const Series& series, const std::vector<double>& expected) {
        const numerics::ProbitFit fit = fitOnLogarithms(series).value();
        const numerics::Interval interval = fit.intervalFor(0.95);
        const std::vector<double> actual{fit.intercept,
                                         fit.slope,
                                         fit.deviance,
                                         std::pow(10, fit.doseFor(0.95)),
                                         std::pow(10, interval.lower),
                                         std::pow(10, interval.upper)};
        for (std::size_t i = 0; i < actual.size(); ++i) {
            DECANT_COMPARE_NEAR(actual[i] / expected[i], 1, 1e-5);
        }
    }

private Q_SLOTS:
    void twentyReplicatesAtSixLevels() {
        compareWithR({{1, 20, 1}, {3, 20, 5}, {10, 20, 11}, {30, 20, 17}, {100, 20, 19}, {300, 20, 20}},
                     {-1.5447021768, 1.6943279051, 0.4738199503, 76.2939806367, 35.5631541841, 163.6742188628});
    }

    void unequalReplicatesAndALevelFarAbove() {
        compareWithR({{0.5, 3, 0}, {5, 8, 3}, {50, 5, 4}, {500, 4, 4}, {5e4, 2, 2}},
                     {-1.4263988424, 1.4310182539, 0.3727470075, 140.0234467083, 12.5381087335, 1563.7578238299});
    }

    void singleTrials() {
        compareWithR({{1e3, 1, 0}, {1e4, 1, 1}, {1e5, 1, 0}, {1e6, 1, 1}, {1e7, 1, 1}},
                     {-3.085672580, 0.6946416429, 4.765015662, 6.456897966e6, 1.029936468e3, 4.047971174e10});
    }

    void aCleanStepHasNoFit() {
        QVERIFY(!fitOnLogarithms({{1, 5, 0}, {10, 5, 5}, {100, 5, 5}}));
        QVERIFY(!fitOnLogarithms({{1, 5, 0}, {10, 5, 3}, {100, 5, 5}}));
        QVERIFY(!fitOnLogarithms({{1, 5, 5}, {10, 5, 5}}));
        QVERIFY(!fitOnLogarithms({{1, 5, 5}, {10, 5, 0}}));
        QVERIFY(!fitOnLogarithms({}));
    }
};

DECANT_TEST(ProbitTest)

} // namespace decant::tests

#include "probit_test.moc"
