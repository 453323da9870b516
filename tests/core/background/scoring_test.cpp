#include "core/background/filtering/run_json.h"
#include "core/background/filtering/run_wording.h"
#include "tests/core/background/laboratory.h"
#include "tests/support/test.h"

namespace decant::tests {

namespace lab = laboratory;

class ScoringTest : public QObject {
    Q_OBJECT

    using Call = background::Call;
    using Flag = background::Flag;
    using Section = background::Section;

    std::shared_ptr<const background::Model> m_model = lab::model();

    [[nodiscard]] background::Finding alone(double concentration, int taxon, qint64 reads,
                                            background::Method method = background::Method::Extended) const {
        io::Cohort run = lab::emptyCohort();
        lab::addLibrary(run, "s", concentration, {{taxon, reads}});
        return lab::findingOf(background::filterRun(m_model, run, {method}), 0, taxon);
    }

private Q_SLOTS:
    void theRegressionDecidesWhatItModels() {
        // At 32 pM the true level is 512 RPM, or 5,120 reads.
        QCOMPARE(alone(32, lab::Steady, 5120).call, Call::Background);
        QCOMPARE(alone(32, lab::Steady, 51200).call, Call::AboveBackground);
        QCOMPARE(alone(32, lab::Steady, 5120).basis, background::Basis::Regression);
        QCOMPARE(alone(32, lab::Steady, 5120).z, alone(32, lab::Steady, 5120, background::Method::Published).z);
        DECANT_COMPARE_NEAR(alone(32, lab::Steady, 5120).expectedRpm.value(), 512, 80);
    }

    void theCountModelScoresRareTaxa() {
        QCOMPARE(alone(8, lab::Sporadic, 3).call, Call::Background);
        QCOMPARE(alone(8, lab::Sporadic, 3).basis, background::Basis::Counts);
        QCOMPARE(alone(8, lab::Sporadic, 60).call, Call::AboveBackground);
        QCOMPARE(alone(8, lab::Sporadic, 3, background::Method::Published).call, Call::Unmodelled);
    }

    void readsNeededIsTheExactThreshold() {
        for (const int taxon : {lab::Steady, lab::Coli, lab::Sporadic}) {
            for (const double concentration : {1.0, 8.0, 77.0, 2000.0}) {
                const qint64 needed = alone(concentration, taxon, 1).readsNeeded.value();
                QCOMPARE(alone(concentration, taxon, needed).call, Call::AboveBackground);
                QVERIFY(needed == 1 || alone(concentration, taxon, needed - 1).call == Call::Background);
            }
        }
    }

    void aBurstInTrainingDoesNotHideATaxon() {
        io::Cohort series = lab::series();
        series.libraries[1].detections[2].reads = 50'000;
        io::Cohort run = lab::emptyCohort();
        lab::addLibrary(run, "s", 8, {{lab::Sporadic, 100}});
        const auto model = std::make_shared<const background::Model>(background::train(series));
        QCOMPARE(lab::findingOf(background::filterRun(model, run), 0, lab::Sporadic).call, Call::AboveBackground);
    }

    void belowTheRangeScoresAtItsLowestPoint() {
        QCOMPARE(alone(0.1, lab::Coli, 90'000).z, alone(4, lab::Coli, 90'000).z);
        QCOMPARE(alone(0.1, lab::Coli, 90'000).call, Call::AboveBackground);
        QVERIFY(alone(0.1, lab::Coli, 90'000).has(Flag::Extrapolated));
        QCOMPARE(alone(0.1, lab::Coli, 90'000, background::Method::Published).call, Call::Background);
    }

    void aStrayReadInTrainingDoesNotHideAPathogen() {
        const background::Finding herpes = alone(4, lab::Herpes, 1);
        QVERIFY(herpes.survives());
        QCOMPARE(herpes.section, Section::Watchlist);
        QVERIFY(herpes.has(Flag::LowReads) && herpes.has(Flag::Watchlist));
    }

    void aWatchedStrainRaisesItsSpecies() {
        io::Cohort run = lab::emptyCohort();
        lab::addLibrary(run, "s", 8, {{lab::Sporadic, 2}}).detections[0].strains = {{{"90370", {}}, 2}};
        QVERIFY(lab::findingOf(background::filterRun(m_model, run), 0, lab::Sporadic).survives());
    }

    void whatTrainingNeverSawIsNeverRemoved() {
        QCOMPARE(alone(8, lab::Newcomer, 1).call, Call::Unmodelled);
        io::Cohort run = lab::emptyCohort();
        lab::addLibrary(run, "s", 8, {{lab::Steady, 1}}).detections[0].proteinOnly = true;
        QCOMPARE(lab::findingOf(background::filterRun(m_model, run), 0, lab::Steady).call, Call::Unmodelled);
    }

    void aTaxonWithoutATaxidIsMatchedByName() {
        io::Cohort run = lab::emptyCohort();
        run.taxa[lab::Steady] = {{{}, "moraxella  OSLOENSIS"}};
        lab::addLibrary(run, "s", 32, {{lab::Steady, 5120}});
        QCOMPARE(lab::findingOf(background::filterRun(m_model, run), 0, lab::Steady).call, Call::Background);
    }

    void findingsAreInReadingOrderAndTheHostIsNone() {
        io::Cohort run = lab::emptyCohort();
        lab::addLibrary(run, "s", 512,
                        {{lab::Steady, 300},
                         {lab::Coli, 9000},
                         {lab::Sporadic, 200},
                         {lab::Herpes, 1},
                         {lab::Newcomer, 50'000},
                         {lab::Spike, 2},
                         {lab::Human, 9}});
        const auto result = background::filterRun(m_model, run);
        std::vector<int> order;
        for (const background::Finding& finding : result.samples[0].findings) {
            order.push_back(finding.taxon);
        }
        QCOMPARE(order,
                 (std::vector<int>{lab::Coli, lab::Newcomer, lab::Sporadic, lab::Herpes, lab::Spike, lab::Steady}));
        QCOMPARE(lab::findingOf(result, 0, lab::Spike).section, Section::LowReads);
        QCOMPARE(result.run.taxa[lab::Herpes].name, "Human alphaherpesvirus 1");
    }

    void theRunFlagsFindingsButChangesNoCall() {
        io::Cohort run = lab::emptyCohort();
        for (int i = 0; i < 5; ++i) {
            lab::addLibrary(run, QString::number(i), 64,
                            {{lab::Newcomer, i == 0 ? 900 : 40}, {lab::Herpes, i == 0 ? 5000 : 5}});
        }
        lab::addBlank(run, "blank", {{lab::Newcomer, 5}});
        const auto result = background::filterRun(m_model, run);
        const background::Finding usual = lab::findingOf(result, 1, lab::Newcomer);
        QVERIFY(usual.has(Flag::RunWide) && usual.has(Flag::InNegativeControl) && !usual.has(Flag::CrossTalk));
        QCOMPARE(usual.call, Call::Unmodelled);
        const background::Finding outstanding = lab::findingOf(result, 0, lab::Newcomer);
        QCOMPARE(outstanding.section, Section::Other);
        QVERIFY(!outstanding.has(Flag::InNegativeControl));
        const background::Finding leaked = lab::findingOf(result, 1, lab::Herpes);
        QVERIFY(leaked.has(Flag::CrossTalk));
        QCOMPARE(leaked.section, Section::Watchlist);
        DECANT_VERIFY_CONTAINS(background::reasonFor(leaked, result), "may have leaked");
    }

    void anotherRunOfTheSheetRaisesNoFlag() {
        io::Cohort run = lab::emptyCohort();
        lab::addLibrary(run, "strong", 64, {{lab::Herpes, 5000}}).run = "Monday";
        lab::addLibrary(run, "weak", 64, {{lab::Herpes, 4}}).run = "Friday";
        QVERIFY(!lab::findingOf(background::filterRun(m_model, run), 1, lab::Herpes).has(Flag::CrossTalk));
    }

    void aResultSurvivesJson() {
        io::Cohort run = lab::series(12, 5);
        run.libraries[2].concentration.reset();
        for (const char* name : {"a", "b", "c"}) {
            lab::addBlank(run, name, {{lab::Herpes, 9}});
        }
        const auto result = background::filterRun(m_model, run);
        const auto reopened = background::runResultFromJson(toJson(result), {});
        QCOMPARE(toJson(reopened), toJson(result));
        QCOMPARE(lab::findingOf(reopened, 0, lab::Coli).z, lab::findingOf(result, 0, lab::Coli).z);
        QCOMPARE(background::qualityReasons(reopened, 12), background::qualityReasons(result, 12));
    }
};

DECANT_TEST(ScoringTest)

} // namespace decant::tests

#include "scoring_test.moc"
