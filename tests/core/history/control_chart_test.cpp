#include "core/history/level_chart.h"
#include "core/history/share_chart.h"
#include "core/numerics/distributions.h"
#include "tests/support/test.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace decant::tests {

class ControlChartTest : public QObject {
    Q_OBJECT

    static std::vector<history::ChartReading> daily(const std::vector<double>& counts, double exposure = 1) {
        std::vector<history::ChartReading> readings;
        readings.reserve(counts.size());
        for (const double count : counts) {
            readings.push_back({QDate(2025, 1, 1).addDays(std::ssize(readings)), count, exposure});
        }
        return readings;
    }

    /// Twenty steady runs about `level`, and then these multiples of it.
    static std::vector<history::ChartReading> after(double level, const std::vector<double>& folds) {
        std::vector<double> counts(20);
        for (std::size_t run = 0; run < counts.size(); ++run) {
            counts[run] = level * (run % 3 == 0 ? 1.25 : run % 3 == 1 ? 0.8 : 1);
        }
        std::for_each(folds.begin(), folds.end(), [&](double fold) { counts.push_back(level * fold); });
        return daily(counts);
    }

    static std::vector<history::ChartVerdict> judged(const std::vector<history::ChartReading>& readings,
                                                     history::LevelRule rule = history::taxonInBlanks,
                                                     const std::vector<history::BlankProfile>& profiles = {}) {
        std::vector<double> counts(readings.size());
        std::ranges::transform(readings, counts.begin(), &history::ChartReading::count);
        std::vector<int> all(readings.size());
        std::iota(all.begin(), all.end(), 0);
        return history::LevelChart(readings, rule, profiles).judge(counts, all);
    }

    static history::ChartSignal lastSignal(const std::vector<history::ChartReading>& readings) {
        return judged(readings).back().signal;
    }

private Q_SLOTS:
    void aJumpAndASteadyRiseAreToldApart() {
        using enum history::ChartSignal;
        QCOMPARE(lastSignal(after(100, {2.5})), None);
        QCOMPARE(lastSignal(after(100, {20})), Jump);
        QCOMPARE(lastSignal(after(100, {2, 3, 4, 5})), Trend);
        QCOMPARE(lastSignal(after(100, {20, 1})), None);
        QCOMPARE(lastSignal(after(1000, {0.05})), None);
        QCOMPARE(judged(after(1000, {0.05}), {.watchesFalls = true}).back().signal, Jump);
    }

    void oneDirtyBlankMakesNoTrend() { QCOMPARE(lastSignal(after(100, {1, 1, 1, 6})), history::ChartSignal::None); }

    void aRiseIsFollowedThroughAChangeOfLot() {
        std::vector<history::ChartReading> readings = after(100, {2, 3, 4, 5});
        readings.back().lot = 1;
        QCOMPARE(lastSignal(readings), history::ChartSignal::Trend);
    }

    void aBlankWithMoreOfEverythingSinglesOutNoTaxon() {
        const auto profilesOf = [](const std::vector<history::ChartReading>& readings) {
            std::vector<history::BlankProfile> profiles(readings.size());
            for (std::size_t run = 0; run < readings.size(); ++run) {
                for (int taxon = 0; taxon < 10; ++taxon) {
                    profiles[run].push_back({taxon, static_cast<float>(std::log1p((1 + taxon) * readings[run].count))});
                }
            }
            return profiles;
        };
        const std::vector<history::ChartReading> readings = after(100, {20});
        QCOMPARE(judged(readings, history::taxonInBlanks, profilesOf(readings)).back().signal,
                 history::ChartSignal::None);
        QCOMPARE(judged(readings, history::taxonInBlanks, profilesOf(after(100, {1}))).back().signal,
                 history::ChartSignal::Jump);
    }

    void theShortcutForSharesAgreesWithTheExactTest() {
        for (const int size : {3, 8, 40}) {
            for (const int usualSize : {2, 30, 300}) {
                for (int usual = 0; usual <= usualSize; usual += 1 + usualSize / 30) {
                    for (int count = 3; count <= size; ++count) {
                        QCOMPARE(history::isUnusualShare(count, size, usual, usualSize),
                                 numerics::hypergeometricMidP(count, size, count + usual, size + usualSize) < 1e-4);
                    }
                }
            }
        }
    }

    void aFewReadsRaiseNoAlert() { QCOMPARE(lastSignal(after(0.1, {20, 40, 60, 90})), history::ChartSignal::None); }

    void whatComesAndGoesAlertsOnlyWhenItStays() {
        std::vector<double> counts(20, 0);
        for (const bool alerts : {false, false, false, true}) {
            counts.push_back(5000);
            QCOMPARE(lastSignal(daily(counts)) != history::ChartSignal::None, alerts);
        }
    }

    void theCentreIsTheGeometricMeanOfTheBaseline() {
        const auto verdicts = judged(daily({999, 99, 999, 99, 1, 1, 1, 1}, 2));
        QVERIFY(!verdicts[6].limits);
        DECANT_COMPARE_NEAR(verdicts[7].limits.value_or(history::ChartLimits()).centre, (316.228 - 1) / 2, 0.01);
    }

    void aNewLotIsFirstJudgedByTheLastAndThenByItself() {
        std::vector<history::ChartReading> readings = after(100, std::vector<double>(10, 30));
        std::for_each(readings.begin() + 20, readings.end(), [](history::ChartReading& reading) { reading.lot = 1; });
        const auto verdicts = judged(readings);
        QCOMPARE(verdicts[20].signal, history::ChartSignal::Jump);
        QCOMPARE(verdicts[27].signal, history::ChartSignal::None);

        std::for_each(readings.begin() + 20, readings.end(), [](history::ChartReading& reading) { reading.assay = 1; });
        QVERIFY(!judged(readings)[20].limits);
    }

    // By Fisher's test, 12 of 20 beside 20 of 200 has p = 1e-6, and 6 of 20 has p = 0.02.
    void aShareIsJudgedExactly() {
        std::vector<double> counts(11, 2);
        counts.back() = 12;
        QCOMPARE(history::judgeShares(daily(counts, 20)).back().signal, history::ChartSignal::Jump);
        counts.back() = 6;
        QCOMPARE(history::judgeShares(daily(counts, 20)).back().signal, history::ChartSignal::None);
        QVERIFY(!history::isUnusualShare(2, 2, 0, 100'000));
    }
};

DECANT_TEST(ControlChartTest)

} // namespace decant::tests

#include "control_chart_test.moc"
