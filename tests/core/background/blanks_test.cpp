#include "core/background/filtering/run_blanks.h"
#include "core/background/filtering/run_wording.h"
#include "core/background/model/model_file.h"
#include "core/background/results/reasons.h"
#include "core/background/vocabulary.h"
#include "tests/core/background/reagents.h"
#include "tests/support/test.h"

#include <tuple>

namespace decant::tests {

class BlanksTest : public QObject {
    Q_OBJECT

    using RunResult = background::RunResult;
    using TestResult = background::TestResult;
    using Concern = background::Concern;
    using Covariate = background::Covariate;

    static RunResult withoutModel(const io::Cohort& run, const background::FilterOptions& options = {}) {
        return background::filterRun(background::Models(), run, options);
    }

    /// The spike-in falls with the concentration, as the contaminants do.
    static io::Cohort scaledBy(Covariate covariate, io::Cohort run) {
        for (io::Library& library : run.libraries) {
            const double concentration = library.concentration.value();
            if (covariate == Covariate::SpikeIn) {
                library.spikeInReads = qint64(4e7 / concentration);
            } else if (covariate == Covariate::InputMass) {
                library.inputMass = concentration / 10;
            }
            library.concentration = covariate == Covariate::Concentration ? library.concentration : std::nullopt;
        }
        return run;
    }

    /// Patients at the concentration of the one blank, which comes last.
    static io::Cohort withOneBlank(const std::vector<reagents::Reads>& patients, const reagents::Reads& blank) {
        io::Cohort run = reagents::emptyCohort();
        for (const reagents::Reads& reads : patients) {
            reagents::add(run, 8, reads);
        }
        reagents::addBlank(run, blank);
        return run;
    }

    static background::CarryOverSign carryOverOf(const background::Model& model, int taxon) {
        return model.taxa[background::TaxonLookup(model).find(model.series.taxa[taxon]).value()].carryOver;
    }

private Q_SLOTS:
    void theRunsBlanksAreItsBackgroundOnEveryScale() {
        // The blanks have 5,000 reads of the first contaminant, and the last patient would have 111.
        for (const Covariate covariate : io::valuesOf<Covariate>()) {
            const RunResult result = withoutModel(scaledBy(covariate, reagents::run({{11, {{0, 4000}}}})));
            QCOMPARE(result.covariateOf(0), covariate);
            QCOMPARE(reagents::findingOf(result, 11, 0).result, TestResult::Detected);
            for (int patient = 0; patient < 11; ++patient) {
                QCOMPARE(result.samples[patient].result, TestResult::NotDetected);
                QCOMPARE(result.samples[patient].status, background::SampleStatus::Ok);
            }
        }
    }

    void aShallowBlanksRpmHidesNothing() {
        io::Cohort run = reagents::emptyCohort();
        reagents::add(run, 8).detections = {{0, 2500}, {1, 90'000}};
        for (int i = 0; i < 3; ++i) {
            io::Library& blank = reagents::addBlank(run);
            blank.totalReads = 10'000 + i;
            blank.detections = {{0, 2000}, {1, 3000}};
        }
        const RunResult result = withoutModel(scaledBy(Covariate::None, run));
        QCOMPARE(reagents::findingOf(result, 0, 0).result, TestResult::NotDetected);
        QCOMPARE(reagents::findingOf(result, 0, 1).result, TestResult::Detected);
    }

    void aFirstTierContaminantIsIndeterminateUnlessFarAboveTheBlanks() {
        io::Cohort run = reagents::emptyCohort();
        for (const qint64 reads : {50, 400, 5000}) {
            reagents::add(run, 8, {{reagents::FirstTier, reads}});
        }
        for (const qint64 reads : {40, 50, 60, 50}) {
            reagents::addBlank(run, {{reagents::FirstTier, reads}});
        }
        const RunResult result = withoutModel(run);
        QCOMPARE(result.samples[0].result, TestResult::Indeterminate);
        QCOMPARE(result.samples[1].result, TestResult::Indeterminate);
        QCOMPARE(result.samples[2].result, TestResult::Detected);
        QCOMPARE(reagents::findingOf(result, 0, reagents::FirstTier).call, background::Call::Unmodelled);
    }

    void anOrganismThatOnlyOnePatientSharesWithTheBlanksIsShown() {
        for (const int dirty : {1, 2, 3}) {
            std::map<int, reagents::Reads> extra{{0, {{reagents::SecondTier, 70}}}};
            for (int i = 0; i < dirty; ++i) {
                extra[12 + i][reagents::SecondTier] = 300;
            }
            const RunResult result = withoutModel(reagents::run(extra));
            QCOMPARE(reagents::findingOf(result, 0, reagents::SecondTier).result, TestResult::Indeterminate);
            QVERIFY(result.samples[0].has(Concern::BlankHoldsFinding));
        }
    }

    void carryOverIntoTheOnlyBlankHidesNoTruePositive() {
        // An outbreak, a small run, and index hopping into the other patients.
        for (const auto& [patients, infected, hopped] : {std::tuple(12, 5, 0), {3, 1, 0}, {12, 2, 3}}) {
            std::vector<reagents::Reads> reads(patients, {{reagents::Unlisted, hopped}});
            std::fill_n(reads.begin(), infected, reagents::Reads{{reagents::Unlisted, 900}});
            const RunResult result = withoutModel(withOneBlank(reads, {{reagents::Unlisted, 800}}));
            QCOMPARE(reagents::findingOf(result, 0, reagents::Unlisted).result, TestResult::Indeterminate);
            QCOMPARE(result.samples[patients - 1].result, TestResult::NotDetected);
        }
    }

    void onePatientsLibrariesDoNotConfirmTheOnlyBlank() {
        const reagents::Reads both{{reagents::SecondTier, 500}};
        io::Cohort run = withOneBlank({both, both, both, both}, both);
        for (int library = 0; library < 4; ++library) {
            run.libraries[library].specimen.patientId = "one patient";
        }
        const RunResult result = withoutModel(run);
        QCOMPARE(reagents::findingOf(result, 0, reagents::SecondTier).result, TestResult::Indeterminate);
        QCOMPARE(reagents::findingOf(result, 0, 0).result, TestResult::NotDetected);
    }

    void aSmallLotsContaminantIsNotDoubtedForTheOtherLotsSake() {
        const reagents::Reads reads{{reagents::Unlisted, 500}};
        io::Cohort run = background::withWorkflow(reagents::run(), {.lot = "A"});
        reagents::add(run, 8, reads).lot = "B";
        reagents::add(run, 8, reads).lot = "B";
        reagents::addBlank(run, reads).lot = "B";
        QCOMPARE(withoutModel(run).samples[15].result, TestResult::NotDetected);
    }

    void mostPatientsShowAContaminantThatAShallowBlankMisses() {
        std::vector<reagents::Reads> patients(10, {{reagents::FirstTier, 40}});
        patients[0][reagents::FirstTier] = 2000;
        io::Cohort run = scaledBy(Covariate::SpikeIn, withOneBlank(patients, {}));
        // A blank as deep as the patients rules a contaminant out, so this is an outbreak.
        QCOMPARE(reagents::findingOf(withoutModel(run), 1, reagents::FirstTier).result, TestResult::Detected);

        // A control of cultured cells has little room for reagent reads, and viruses of its own.
        io::Library& blank = run.libraries.back();
        blank.spikeInReads = blank.spikeInReads.value() / 30;
        blank.detections.clear();
        for (int i = 0; i < 6; ++i) {
            blank.detections.push_back({reagents::FirstOfFlora + i, 500});
        }
        const RunResult result = withoutModel(run);
        QCOMPARE(reagents::findingOf(result, 0, reagents::FirstTier).result, TestResult::Detected);
        const background::Finding& usual = reagents::findingOf(result, 1, reagents::FirstTier);
        QCOMPARE(usual.result, TestResult::Indeterminate);
        DECANT_VERIFY_CONTAINS(reasonFor(usual, result), "9 other patients have it too, at a level that predicts 40");
    }

    void aResultSaysWhenItRestsOnFewBlanksOrNone() {
        io::Cohort run = reagents::run();
        background::FilterOptions options{.earlierRuns = {run}};
        options.earlierRuns[0].libraries.pop_back();
        options.earlierRuns[0].libraries[12].name = "earlier";
        run.libraries.resize(13);
        DECANT_VERIFY_CONTAINS(qualityReasons(withoutModel(run), 0).join(' '), "rests on only 1 blank");

        const RunResult pooled = withoutModel(run, options);
        QCOMPARE(pooled.samples[0].status, background::SampleStatus::Ok);
        QCOMPARE(pooled.modelOf(0)->libraries.size(), 3);
        QCOMPARE(pooled.options.earlierRuns.at(0).libraries.size(), 2);

        run.libraries.resize(12);
        QVERIFY(withoutModel(run).samples[0].has(Concern::NoNegativeControl));
        DECANT_VERIFY_CONTAINS(checksSummary(withoutModel(run)), "no model and no negative control");
    }

    void pooledBlanksFollowARenamedTaxon() {
        const auto runOf = [](const QStringList& names) {
            io::Cohort run{.libraries = {{.type = io::LibraryType::NegativeControl}}};
            for (const QString& name : names) {
                run.libraries[0].detections.push_back({static_cast<int>(run.taxa.size()), 5});
                run.taxa.push_back({{{}, name}});
            }
            return run;
        };
        const QString former = "Propionibacterium acnes";
        const QString present = "Cutibacterium acnes";
        QCOMPARE(background::blanksOf(std::vector{runOf({former}), runOf({present})}).taxa.size(), 1);
        QCOMPARE(
            background::blanksOf(std::vector{runOf({former}), runOf({present}), runOf({present, former})}).taxa.size(),
            2);
    }

    void eachLotNeedsABlankOfItsOwn() {
        io::Cohort run = background::withWorkflow(reagents::run(), {.lot = "A"});
        run.libraries[0].lot = "B";
        const RunResult result = withoutModel(run);
        QVERIFY(result.samples[0].has(Concern::NoNegativeControl) && !result.samples[0].model);
        QCOMPARE(result.samples[1].status, background::SampleStatus::Ok);
    }

    void aSampleWithoutItsSpikeInIsNotNegative() {
        io::Cohort run = scaledBy(Covariate::SpikeIn, reagents::run());
        run.libraries[0].spikeInReads = 0;
        QCOMPARE(withoutModel(run).samples[0].result, TestResult::Invalid);
    }

    void trainingLearnsFromTheControlsAndNotFromThePatients() {
        io::Cohort libraries = reagents::run({{0, {{reagents::Unlisted, 900}}}, {1, {{reagents::Unlisted, 900}}}});
        for (int patient = 0; patient < 12; ++patient) {
            libraries.libraries[patient].type = io::LibraryType::Sample;
        }
        const background::Model trained = background::train(scaledBy(Covariate::None, libraries));
        const auto model = std::make_shared<const background::Model>(background::modelFromJson(toJson(trained), {}));
        QCOMPARE(model->kind, background::ModelKind::Blanks);
        QCOMPARE(model->libraries.size(), 3);
        QVERIFY(model->series.libraries[0].detections.empty());
        const RunResult result = background::filterRun(model, scaledBy(Covariate::None, libraries));
        QCOMPARE(result.samples[0].result, TestResult::Detected);
        QCOMPARE(result.samples[2].result, TestResult::NotDetected);
        DECANT_VERIFY_CONTAINS(
            refusal([&] { std::ignore = background::filterRun(model, libraries, {background::Method::Published}); }),
            "needs a model of a dilution series");
    }

    void patientsAreNoSeriesUnlessSomebodySaysSo() {
        io::Cohort series = reagents::series();
        for (io::Library& library : series.libraries) {
            library.type = io::LibraryType::Sample;
        }
        DECANT_VERIFY_CONTAINS(refusal([&] { std::ignore = background::train(series); }), "typed as a patient");
        const background::Model model = background::train(series, {.kind = background::ModelKind::Series});
        DECANT_VERIFY_CONTAINS(trainingWarnings(model, {}).at(0).what, "typed as patients");
    }

    void carryOverIsNamedAndNotLearned() {
        using background::CarryOverSign;
        const auto model = reagents::modelOf(reagents::series([](bool secondRun, double concentration) {
            return reagents::Reads{{reagents::SecondTier, secondRun ? qint64(40'000 / concentration) : 0},
                                   {reagents::Unlisted, 60}};
        }));
        QCOMPARE(carryOverOf(*model, reagents::SecondTier), CarryOverSign::KeepsToOneRun);
        QCOMPARE(carryOverOf(*model, reagents::Unlisted), CarryOverSign::IgnoresDilution);
        for (int taxon = 0; taxon < reagents::contaminants; ++taxon) {
            QCOMPARE(carryOverOf(*model, taxon), CarryOverSign::None);
        }
        const std::vector<io::Problem> warnings = trainingWarnings(*model, {});
        DECANT_VERIFY_CONTAINS(warnings.at(0).what, "Ignotia prima");
        DECANT_VERIFY_CONTAINS(warnings.at(1).what, "Streptococcus pneumoniae");
        const RunResult result =
            background::filterRun(model, reagents::run({{0, {{reagents::SecondTier, 40}, {reagents::Unlisted, 40}}}}));
        QCOMPARE(reagents::findingOf(result, 0, reagents::SecondTier).result, TestResult::Detected);
        QCOMPARE(reagents::findingOf(result, 0, reagents::Unlisted).result, TestResult::Detected);
    }

    void aLotThatIsLeftOutLeavesTheModelsName() {
        io::Cohort series = background::withWorkflow(reagents::series(), {.lot = "A"});
        series.libraries[0].lot = "B";
        background::Model model =
            background::train(series, {.leftOut = {{series.libraries[0].name, "other lot"}}}, {"Lab", {"B, A"}});
        followFittedLots(model);
        QCOMPARE(model.identity.workflow.lot, "A");
    }

    void aModelSaysHowGoodItIs() {
        const background::CrossValidation sound = reagents::modelOf(reagents::series())->crossValidation.value();
        QCOMPARE(sound.planted, 5 * 48);
        QVERIFY(sound.kept >= 235 && sound.falseRows < 24);

        // No other library predicts a taxon that only one holds.
        int next = 0;
        const auto erratic = reagents::modelOf(reagents::series([&](bool, double) {
            return next < 40 ? reagents::Reads{{reagents::FirstOfFlora + next++, 50}} : reagents::Reads();
        }));
        QVERIFY(erratic->crossValidation.value().falseRows >= 40);
    }
};

DECANT_TEST(BlanksTest)

} // namespace decant::tests

#include "blanks_test.moc"
