#include "core/background/filtering/run_tables.h"
#include "core/background/filtering/run_wording.h"
#include "core/io/output/tsv_writer.h"
#include "tests/core/background/laboratory.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

namespace lab = laboratory;

class RunQualityTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const background::Model> m_model = lab::model({"L1", "DNA", "Kraken 2.1", "PlusPF"});

    /// A patient sample and a clean blank.
    static io::Cohort soundRun() {
        io::Cohort run = lab::emptyCohort();
        lab::addLibrary(run, "patient", 64, {{lab::Steady, 2000}, {lab::Spike, 800}});
        lab::addBlank(run, "blank", {{lab::Spike, 9000}});
        return run;
    }

    static background::FilterOptions spiked() {
        return {.laboratory = {.internalControl = io::TaxonName{"10760", {}}}};
    }

    /// The first sample's status and reason codes.
    [[nodiscard]] QString verdictOn(const io::Cohort& run, const background::FilterOptions& options = spiked()) const {
        const auto result = std::make_shared<const background::RunResult>(background::filterRun(m_model, run, options));
        const TsvRow row = tsvRows(io::toTsv(background::samplesTable(result))).at(0);
        return (row["status"] + ' ' + row["reason_codes"]).trimmed();
    }

    [[nodiscard]] QString verdictAfter(const std::function<void(io::Library&)>& change) const {
        io::Cohort run = soundRun();
        change(run.libraries[0]);
        return verdictOn(run);
    }

    [[nodiscard]] QString refusalOf(const io::Cohort& run, const background::FilterOptions& options = {}) const {
        return refusal([&] { static_cast<void>(background::filterRun(m_model, run, options)); });
    }

    static io::Cohort blanks(int count, const std::map<int, qint64>& extra = {}, const QString& prefix = "blank") {
        io::Cohort run = lab::emptyCohort();
        for (int i = 0; i < count; ++i) {
            lab::addBlank(run, prefix + QString::number(i), extra);
        }
        return run;
    }

private Q_SLOTS:
    void aSampleIsJudgedOnItsOwnFacts() {
        QCOMPARE(verdictOn(soundRun()), "ok");
        QCOMPARE(verdictAfter([](auto& library) { library.concentration.reset(); }), "invalid no_covariate");
        QCOMPARE(verdictAfter([](auto& library) { library.totalReads.reset(); }), "invalid no_total");
        QCOMPARE(verdictAfter([](auto& library) {
                     library = {"patient", false, true, lab::depth, 64};
                 }),
                 "invalid no_counts");
        QCOMPARE(verdictAfter([](auto& library) { library.detections.pop_back(); }), "invalid no_internal_control");
        QCOMPARE(verdictAfter([](auto& library) { library.concentration = 1; }), "caution below_range");
        QCOMPARE(verdictAfter([](auto& library) { library.concentration = 900; }), "caution above_range");
        QCOMPARE(verdictAfter([](auto& library) { library.totalReads = 50'000; }), "caution few_reads");
    }

    void anInvalidSampleKeepsItsDetectionsUnscored() {
        io::Cohort run = soundRun();
        run.libraries[0].concentration.reset();
        const auto result = background::filterRun(m_model, run);
        const background::Finding finding = lab::findingOf(result, 0, lab::Steady);
        QCOMPARE(finding.call, background::Call::Unscored);
        QVERIFY(!finding.z && !finding.readsNeeded && !isFolded(finding.section));
    }

    void aMissingOrDirtyBlankCallsForCaution() {
        io::Cohort run = soundRun();
        run.libraries[1].concentration.reset();
        QCOMPARE(verdictOn(run), "caution no_negative_control");
        run.libraries.pop_back();
        QCOMPARE(verdictOn(run), "caution no_negative_control");
        lab::addBlank(run, "a few strays", {{lab::Newcomer, 20}});
        QCOMPARE(verdictOn(run), "ok");
        lab::addBlank(run, "dirty", {{lab::Herpes, 3}});
        QCOMPARE(verdictOn(run), "caution dirty_blank");
    }

    void thePositiveControlMustShowItsOrganisms() {
        background::FilterOptions options = spiked();
        options.laboratory.positiveControl = {background::typedOrganism("HSV-1"), background::typedOrganism("562")};
        io::Cohort run = soundRun();
        QCOMPARE(verdictOn(run, options), "caution no_positive_control");
        lab::addLibrary(run, "PC", 64, {{lab::Coli, 600}, {lab::Herpes, 80}}, io::LibraryType::PositiveControl);
        QCOMPARE(verdictOn(run, options), "caution positive_control_failed");
        run.libraries.back().detections[0].reads = 60'000;
        QCOMPARE(verdictOn(run, options), "ok");
    }

    void aNegativeResultSaysWhatItWouldHaveTaken() {
        const auto result = std::make_shared<const background::RunResult>(background::filterRun(m_model, soundRun()));
        const auto rows = tsvRows(io::toTsv(background::readsNeededTable(result, 0, false)));
        QCOMPARE(rows.size(), background::defaultWatchlist().organisms().size());
        QCOMPARE(rows[0]["name"], "Escherichia coli");
        // 640 reads are usual at 64 pM, and three SD are a factor of 2.8.
        DECANT_COMPARE_NEAR(rows[0]["reads_needed"].toInt(), 1810, 500);
        QCOMPARE(rows[1]["reads_needed"], "1");
    }

    void aRunThatDiffersFromItsModelIsRefused() {
        DECANT_VERIFY_CONTAINS(refusalOf(soundRun(), {.workflow = {.protocol = "RNA"}}), "Protocol");
        DECANT_VERIFY_CONTAINS(refusalOf(soundRun(), {.workflow = {.classifier = "Kaiju"}}), "Classifier");
        DECANT_VERIFY_CONTAINS(refusalOf(soundRun(), {.workflow = {.database = "PlusPFP"}}), "Database");
        QCOMPARE(refusalOf(soundRun(), {.workflow = {"l1", "dna", "kraken2.1", "pluspf"}}), "");
        io::Cohort run = soundRun();
        run.unit = io::ConcentrationUnit::NanogramPerMicrolitre;
        run.denominator = io::Denominator::Report;
        DECANT_VERIFY_CONTAINS(refusalOf(run), "Unit");
        DECANT_VERIFY_CONTAINS(refusalOf(run), "Source of total reads");

        io::Cohort series = lab::series();
        series.rank = "species";
        run = soundRun();
        run.rank = "genus";
        DECANT_VERIFY_CONTAINS(objectionTo(checkCompatibility(background::train(series), run)).value().what, "Rank");
    }

    void anotherLotNeedsAcceptingAndThatIsRecorded() {
        io::Cohort run = soundRun();
        run.libraries[0].lot = "L2";
        DECANT_VERIFY_CONTAINS(refusalOf(run), "Reagent lot");
        DECANT_VERIFY_CONTAINS(refusalOf(run, {.acceptance = {{{"L3"}, "Reviewer", "bridged"}}}), "Reagent lot");
        const auto result = background::filterRun(m_model, run, {.acceptance = {{{"L2"}, "Reviewer", "bridged"}}});
        DECANT_VERIFY_CONTAINS(background::checksSummary(result),
                               "Reviewer accepted lot L2 in place of the model’s L1 (bridged)");
    }

    void whatIsNotStatedIsNotChecked() {
        DECANT_VERIFY_CONTAINS(background::checksSummary(background::filterRun(m_model, soundRun())),
                               "Not checked, because not stated: Reagent lot, Protocol, Classifier, Database");
    }

    void driftNeedsThreeControlsWhichMayBePooled() {
        using background::DriftVerdict;
        const std::map<int, qint64> changed{{lab::Newcomer, 60'000}};
        QCOMPARE(background::monitor(*m_model, blanks(3)).verdict, DriftVerdict::Stable);
        QCOMPARE(background::monitor(*m_model, blanks(3, changed)).verdict, DriftVerdict::Drifted);
        QCOMPARE(background::monitor(*m_model, blanks(2)).verdict, DriftVerdict::Undecided);
        QCOMPARE(background::monitor(*m_model, blanks(2), {blanks(2)}).verdict, DriftVerdict::Undecided);
        QCOMPARE(background::monitor(*m_model, blanks(1, changed), {blanks(2, changed, "earlier")}).verdict,
                 DriftVerdict::Drifted);

        background::FilterOptions options = spiked();
        options.earlierRuns = {blanks(5, changed, "earlier")};
        QCOMPARE(verdictOn(soundRun(), options), "caution drift");
    }

    void subsampledControlsOfOneNameAreAllPooled() {
        const io::Cohort earlier = blanks(2, {{lab::Sporadic, 2}});
        QCOMPARE(background::monitor(*m_model, blanks(2), {earlier}).controls, 4);
    }

    void controlsOfAnotherLotAreNotPooled() {
        const io::Cohort run = background::withWorkflow(blanks(1), {.lot = "new"});
        const io::Cohort earlier = background::withWorkflow(blanks(3, {}, "earlier"), {.lot = "old"});
        DECANT_VERIFY_CONTAINS(refusal([&] { std::ignore = background::monitor(*m_model, run, {earlier}); }),
                               "same reagent lot");
        DECANT_VERIFY_CONTAINS(refusalOf(blanks(1), {.workflow = {.lot = "L1"}, .earlierRuns = {earlier}}),
                               "same reagent lot");
    }

    void controlsOfHighInputDecideNothing() {
        io::Cohort run = blanks(3);
        run.libraries[0].concentration = 500;
        const background::Drift drift = background::monitor(*m_model, run);
        QCOMPARE(drift.verdict, background::DriftVerdict::Undecided);
        DECANT_VERIFY_CONTAINS(background::reasonFor(drift), "not of low input: blank0");
    }

    void aControlThatIsAStrainCountsAsTheControl() {
        io::Cohort run = soundRun();
        run.taxa[lab::Spike] = {{"1985738", "Teseptimavirus T7"}};
        lab::addLibrary(run, "PC", 64, {{lab::Spike, 500}}, io::LibraryType::PositiveControl);
        for (io::Library& library : run.libraries) {
            for (io::Detection& detection : library.detections) {
                if (detection.taxon == lab::Spike) {
                    detection.strains = {{{"10760", "Escherichia phage T7"}, detection.reads - 5}};
                }
            }
        }
        background::FilterOptions options = spiked();
        options.laboratory.positiveControl = {background::typedOrganism("10760")};
        QCOMPARE(verdictOn(run, options), "ok");
    }

    void theInternalControlHidesNoOtherOrganism() {
        const auto sectionOf = [&](const QString& control, const io::Taxon& taxon, qint64 controlStrainReads = 0) {
            io::Cohort run = lab::emptyCohort();
            run.taxa[lab::Spike] = taxon;
            lab::addLibrary(run, "patient", 64, {{lab::Spike, 800}}).detections[0].strains = {
                {{"999999991", "Lab strain"}, controlStrainReads}};
            const background::FilterOptions options{
                .laboratory = {.internalControl = background::typedOrganism(control)}};
            return lab::findingOf(background::filterRun(m_model, run, options), 0, lab::Spike).section;
        };
        using background::Section;
        QCOMPARE(sectionOf("Bacillus", {{"1392", "Bacillus anthracis"}}), Section::Watchlist);
        QCOMPARE(sectionOf("Bacillus", {{"1452", "Bacillus atrophaeus"}}), Section::ControlOrganism);
        QCOMPARE(sectionOf("1396", {{"1396", "Bacillus cereus"}}), Section::ControlOrganism);
        QCOMPARE(sectionOf("Lab strain", {{"1452", "Bacillus atrophaeus"}}, 400), Section::Other);
        QCOMPARE(sectionOf("Lab strain", {{"1396", "Bacillus cereus"}}, 790), Section::Watchlist);
    }
};

DECANT_TEST(RunQualityTest)

} // namespace decant::tests

#include "run_quality_test.moc"
