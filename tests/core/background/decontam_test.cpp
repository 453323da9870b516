#include "core/background/filtering/decontam.h"
#include "tests/core/background/laboratory.h"
#include "tests/support/test.h"

namespace decant::tests {

namespace lab = laboratory;

class DecontamTest : public QObject {
    Q_OBJECT

    using Method = background::DecontamMethod;

    /// Taxon 0 is in both blanks and in four of six samples, where it falls with concentration.
    static io::Cohort batch() {
        io::Cohort cohort = lab::emptyCohort();
        for (const auto& [concentration, reads] :
             std::map<double, qint64>{{10, 4000}, {20, 2200}, {40, 900}, {80, 550}}) {
            lab::addLibrary(cohort, QString::number(concentration), concentration, {{0, reads}, {1, 5}});
        }
        for (const char* name : {"a", "b"}) {
            lab::addLibrary(cohort, name, 100, {{1, 5}});
            lab::addLibrary(cohort, QString("blank ") + name, 2, {{0, 9}, {1, 5}}, io::LibraryType::NegativeControl);
        }
        return cohort;
    }

    static background::DecontamScore scoreBy(Method method) {
        return background::decontam(batch(), {method}).scores.at(0);
    }

private Q_SLOTS:
    /// The values are SciPy's f.cdf, hypergeom and combine_pvalues.
    void scoresAgreeWithScipy() {
        DECANT_COMPARE_NEAR(scoreBy(Method::Frequency).p.value(), 0.0020720967488268615, 1e-12);
        DECANT_COMPARE_NEAR(scoreBy(Method::Prevalence).p.value(), 0.26785714285714285, 1e-12);
        DECANT_COMPARE_NEAR(scoreBy(Method::Auto).p.value(), 0.0047157753278163255, 1e-12);
        QCOMPARE(scoreBy(Method::Minimum).p, scoreBy(Method::Frequency).p);
        QVERIFY(scoreBy(Method::Either).contaminant);
        QVERIFY(!scoreBy(Method::Both).contaminant);
        QCOMPARE(background::decontam(batch()).scores.at(1).pPrevalence, 0.5);
    }

    void largeTablesUseChiSquareWithYatessCorrection() {
        io::Cohort cohort = lab::emptyCohort();
        for (int i = 0; i < 40; ++i) {
            const bool blank = i < 20;
            lab::addLibrary(cohort, QString::number(i), std::nullopt, {{i % 20 < (blank ? 15 : 8) ? 0 : 1, 5}},
                            blank ? io::LibraryType::NegativeControl : io::LibraryType::Sample);
        }
        const background::Decontam result = background::decontam(cohort);
        QCOMPARE(result.method, Method::Prevalence);
        DECANT_COMPARE_NEAR(result.scores.at(0).p.value(), 0.027487164360847097, 1e-12);
        DECANT_COMPARE_NEAR(result.scores.at(1).p.value(), 1 - 0.027487164360847097, 1e-12);
        DECANT_VERIFY_CONTAINS(refusal([&] { static_cast<void>(background::decontam(cohort, {Method::Combined})); }),
                               "concentration");
    }

    void theSmallestScoreOverBatchesCounts() {
        io::Cohort cohort = batch();
        for (io::Library& library : cohort.libraries) {
            library.columns["plate"] = "1";
        }
        lab::addLibrary(cohort, "x", 10, {{0, 100}}).columns["plate"] = "2";
        lab::addLibrary(cohort, "y", 90, {{0, 110}}).columns["plate"] = "2";
        QCOMPARE(background::decontam(cohort, {Method::Frequency, 0.1, "Plate"}).scores.at(0).p,
                 scoreBy(Method::Frequency).p);
    }
};

DECANT_TEST(DecontamTest)

} // namespace decant::tests

#include "decontam_test.moc"
