#include "core/io/output/tsv_writer.h"
#include "core/io/taxonomy/kinship.h"
#include "core/review/trail_table.h"
#include "core/run/run_decisions.h"
#include "core/run/run_export.h"
#include "core/run/run_overview.h"
#include "core/run/run_signing.h"
#include "core/run/specimen_results.h"
#include "core/run/standing_dismissals.h"
#include "core/specimen/specimen_wording.h"
#include "tests/core/background/laboratory.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

class RunReviewTest : public QObject {
    Q_OBJECT

    using Standing = run::Standing;
    using Answer = specimen::Answer;

    enum Further { Pneumococcus = laboratory::Human + 1, Ebv, Veillonella, Mitis, Listeria, Vesicatoria };

    io::Cohort m_cohort;

    /// A patient's library with the usual background and these reads.
    io::Library& add(const QString& name, std::map<int, qint64> reads, const QString& type = {}) {
        numerics::Random random(m_cohort.libraries.size());
        reads.merge(laboratory::usualReads(64, random));
        io::Library& library = laboratory::addLibrary(m_cohort, name, 64, reads);
        library.specimen.type = type;
        return library;
    }

    [[nodiscard]] run::ReviewedRun filtered(const std::vector<run::StandingDismissal>& dismissals = {}) const {
        io::Cohort cohort = m_cohort;
        laboratory::addBlank(cohort, "blank");
        run::ReviewRules rules = run::readReviewRules();
        rules.dismissals = dismissals;
        return run::ReviewedRun(
            std::make_shared<const background::RunResult>(background::filterRun(laboratory::model(), cohort)), {},
            rules);
    }

    static review::Stamp now() { return {"Reviewer", QDateTime::currentDateTime()}; }

    static run::ReviewedRun after(const run::ReviewedRun& run, const std::vector<review::Decision>& decisions) {
        review::Review review = run.review();
        review.decide(decisions, "seen on culture", now());
        return run.withReview(review);
    }

    static background::FindingIndex indexOf(const run::ReviewedRun& run, int sample, int taxon) {
        return {sample, laboratory::findingIndex(run.result(), sample, taxon)};
    }

    static run::ReviewedRun after(const run::ReviewedRun& run, int sample, int taxon, Standing standing) {
        return after(run, run::decisionsOn(run, {indexOf(run, sample, taxon)}, standing));
    }

    static QStringList namesOf(const run::ReviewedRun& run, const std::vector<background::FindingIndex>& findings) {
        QStringList names;
        for (const background::FindingIndex index : findings) {
            names << run.nameOf(index.sample) + ' ' + run.taxonOf(index).name;
        }
        return names;
    }

    static std::vector<TsvRow> resultsOf(const run::ReviewedRun& run) {
        return tsvRows(io::toTsv(run::resultsTable(run)));
    }

private Q_SLOTS:
    void init() {
        m_cohort = laboratory::emptyCohort();
        for (const io::TaxonName& organism : std::vector<io::TaxonName>{{"1313", "Streptococcus pneumoniae"},
                                                                        {"10376", "Human gammaherpesvirus 4"},
                                                                        {"29466", "Veillonella parvula"},
                                                                        {"28037", "Streptococcus mitis"},
                                                                        {"1639", "Listeria monocytogenes"},
                                                                        {"56460", "Xanthomonas vesicatoria"}}) {
            m_cohort.taxa.push_back(io::described({organism}));
        }
        m_cohort.taxa[laboratory::Newcomer] = io::described(m_cohort.taxa[laboratory::Newcomer]);
    }

    void filesSayWhatEachRowSaysAlone() {
        add("first", {{Pneumococcus, 5000}, {Mitis, 3}, {Listeria, 3}}).detections.back().distinctMinimizers = 7;
        add("second", {{Ebv, 40}, {Mitis, 3}}).totalReads = 7'000'000;
        add("third", {}).concentration.reset();
        for (const io::NamedTable& named : run::runTables(filtered())) {
            const QList<QByteArray> lines = io::toTsv(named.table).split('\n');
            for (int row = 0; row < named.table.rows; ++row) {
                QCOMPARE(lines[row + 1], io::toTsv(named.table.withRows({row})).split('\n')[1]);
            }
        }
    }

    void everySampleIsInTheResultsAndInvalidIsNotNegative() {
        add("ill", {{laboratory::Newcomer, 900}});
        add("well", {});
        add("unquantified", {}).concentration.reset();
        const run::ReviewedRun run = filtered();
        QMap<QString, QString> outcomes;
        for (const TsvRow& row : resultsOf(run)) {
            outcomes[row["sample"]] = row["outcome"] + ' ' + row["sample_result"];
        }
        QCOMPARE(outcomes["ill"], "findings detected");
        QCOMPARE(outcomes["well"], "no_findings not_detected");
        QCOMPARE(outcomes["unquantified"], "invalid invalid");
        QCOMPARE(run::answerOf(run).label, "2 of 3 specimens to review; 1 invalid, with no result");
        QVERIFY(run::canBeSignedNegative(run, {0, 1}) && !run::canBeSignedNegative(run, {1, 2}));
    }

    void aNegativeHasNoGreenTickWhileThePositiveControlIsUnchecked() {
        add("well", {});
        QCOMPARE(run::resultOf(filtered(), {0}).tone, io::Tone::Plain);
        QVERIFY(run::answerOf(filtered()).tone != io::Tone::Good);
    }

    void aReportedFindingLeavesItsFoldAndKeepsItsCall() {
        add("well", {});
        const run::ReviewedRun run = after(filtered(), 0, laboratory::Steady, Standing::Reported);
        const TsvRow row = resultsOf(run)[0];
        QCOMPARE(row["call"], "background");
        QCOMPARE(row["result"], "detected");
        QCOMPARE(row["decision"], "reported");
        QCOMPARE(row["decision_reason"], "seen on culture");
        QVERIFY(!run::canBeSignedNegative(run, {0}));
    }

    void eachDecisionHasOneWordInTableTrailAndSignature() {
        add("ill", {{laboratory::Newcomer, 900}});
        const run::ReviewedRun before = filtered();
        for (const auto& [standing, words, result] :
             {std::tuple(Standing::Reported, "Reported as detected", "detected"),
              std::tuple(Standing::Indeterminate, "Reported as indeterminate", "indeterminate"),
              std::tuple(Standing::NormalFlora, "Reported as normal flora", "not_detected")}) {
            const run::ReviewedRun run = after(before, 0, laboratory::Newcomer, standing);
            const auto shown = [](const io::Table& table, const QString& key) {
                return io::displayText(table.withColumns({key}).columns[0].cell(0));
            };
            QCOMPARE(shown(run::reviewTable(run, run.listedIn(0)), "state"), words);
            QCOMPARE(shown(review::trailTable(run.review(), run::runWording), "before"), "Detected");
            QCOMPARE(shown(review::trailTable(run.review(), run::runWording), "after"), words);
            QCOMPARE(shown(run::signingSummary(run, {"ill"}).table, "decision"), words);
            QCOMPARE(resultsOf(run)[0]["sample_result"], result);
            QCOMPARE(run::needsReason(before, run.listedIn(0), standing), standing != Standing::Reported);
        }
    }

    void aDismissedFindingLeavesTheResult() {
        add("ill", {{laboratory::Newcomer, 900}});
        QCOMPARE(run::stageOf(filtered(), 0), run::ReviewStage::ToReview);
        const run::ReviewedRun run = after(filtered(), 0, laboratory::Newcomer, Standing::Dismissed);
        QCOMPARE(resultsOf(run)[0]["result"], "not_detected");
        QCOMPARE(run::stageOf(run, 0), run::ReviewStage::ReadyToSign);
    }

    void dismissingAllThatAShallowLibraryShowedLeavesItInvalid() {
        add("shallow", {{laboratory::Newcomer, 900}}).totalReads = 200'000;
        QVERIFY(!run::canBeSignedNegative(filtered(), {0}));
        run::ReviewedRun run = filtered();
        run = after(run, run::decisionsOn(run, run::restOf(run, {0}), Standing::Dismissed));
        QCOMPARE(run::headingOf(run, {0}).label, "Invalid");
        QCOMPARE(resultsOf(run)[0]["outcome"], "invalid");
    }

    void theRestSparesWhatIsReportedAndADetectedFirstTierOrganism() {
        add("ill", {{Listeria, 200}, {laboratory::Newcomer, 900}, {Veillonella, 300}});
        const run::ReviewedRun run = after(filtered(), 0, laboratory::Newcomer, Standing::Reported);
        QCOMPARE(namesOf(run, run::restOf(run, {0})), QStringList("ill Veillonella parvula"));
        QVERIFY(!run::canBeSignedNegative(filtered(), {0}));
    }

    void aDecisionCoversEveryLibraryOfTheSpecimen() {
        add("first", {{laboratory::Newcomer, 900}}).specimen.id = "S1";
        add("repeat", {{laboratory::Newcomer, 700}}).specimen.id = "S1";
        add("other", {{laboratory::Newcomer, 800}});
        const run::ReviewedRun run = after(filtered(), 0, laboratory::Newcomer, Standing::Dismissed);
        QCOMPARE(run::resultOf(run, {0, 1}).key, "not_detected");
        QCOMPARE(run::resultOf(run, {2}).key, "detected");
    }

    void aMarkKeepsASpecimenFromReadingNegative() {
        add("ill", {{laboratory::Newcomer, 900}});
        add("well", {});
        run::ReviewedRun run = filtered();
        run = after(run, run::commentAndMark(run, 0, "tube leaked", specimen::Mark::Invalid));
        run = after(run, run::commentAndMark(run, 1, {}, specimen::Mark::Repeat));
        const specimen::Conclusion invalid = run::conclusionOf(run, {0});
        QVERIFY(invalid.organisms.empty());
        QCOMPARE(invalid.comment, "tube leaked");
        QCOMPARE(resultsOf(run)[0]["outcome"], "invalid");
        QCOMPARE(resultsOf(run)[0]["name"], "");
        QCOMPARE(resultsOf(run)[1]["result"], "invalid");
        QCOMPARE(run::answerOf(run).toReview, 0);
    }

    void aLavageIsHeadedByItsPneumococcusAndASterileSiteHasNoFlora() {
        const std::map<int, qint64> reads{{Pneumococcus, 9000}, {Ebv, 25}, {Veillonella, 400}};
        add("lavage", reads, "BAL-fluid");
        add("fluid", reads, "CSF");
        const run::ReviewedRun run = filtered();
        QCOMPARE(run::headingOf(run, {0}).label, "Streptococcus pneumoniae");
        QCOMPARE(run.answerOn(indexOf(run, 0, Ebv)), Answer::Detected);
        QCOMPARE(run.answerOn(indexOf(run, 0, Veillonella)), Answer::NormalFlora);
        QCOMPARE(run.answerOn(indexOf(run, 1, Veillonella)), Answer::Detected);
    }

    void aGenusOnAFloraListHidesNoWatchlistSpeciesNorAnOvergrowth() {
        add("mixed", {{Pneumococcus, 9000}, {Mitis, 3000}}, "sputum");
        add("overgrown", {{Mitis, 90'000}}, "sputum");
        const Scratch scratch;
        const run::ReviewedRun run(
            filtered().sharedResult(), {},
            run::readReviewRules(scratch.write("flora.csv", "specimen_types,organisms\nSputum,Streptococcus\n")));
        QCOMPARE(run.answerOn(indexOf(run, 0, Pneumococcus)), Answer::Detected);
        QCOMPARE(run.answerOn(indexOf(run, 0, Mitis)), Answer::NormalFlora);
        QCOMPARE(run.answerOn(indexOf(run, 1, Mitis)), Answer::Indeterminate);
    }

    void theInternalControlMasksNoOvergrowth() {
        add("overgrown", {{Veillonella, 90'000}, {laboratory::Spike, 500'000}}, "BAL-fluid");
        background::FilterOptions options;
        options.laboratory.internalControl = io::TaxonName{"10760", {}};
        const run::ReviewedRun run(std::make_shared<const background::RunResult>(
                                       background::filterRun(laboratory::model(), m_cohort, options)),
                                   {}, run::readReviewRules());
        QCOMPARE(run.answerOn(indexOf(run, 0, Veillonella)), Answer::Indeterminate);
    }

    void aFloraFileWithOnlyItsHeaderTurnsTheListsOff() {
        const Scratch scratch;
        QVERIFY(run::readReviewRules(scratch.write("flora.csv", "specimen_types,organisms\n")).flora.empty());
    }

    void closeRelativesStandTogether() {
        add("ill", {{laboratory::Newcomer, 900}, {Veillonella, 500}, {Vesicatoria, 300}});
        const run::ReviewedRun run = filtered();
        QStringList names;
        for (const run::ShownFinding& shown : run::shownInSpecimen(run, 0)) {
            names << (shown.followsRelative ? "> " : "") + run.taxonOf(shown.index).name;
        }
        QCOMPARE(names, QStringList({"Xanthomonas campestris", "> Xanthomonas vesicatoria", "Veillonella parvula"}));
    }

    void aStandingDismissalIsShownAndAuditedAndCoversNoFirstTierNorHighLevel() {
        add("usual", {{laboratory::Newcomer, 400}, {Listeria, 100}});
        add("high", {{laboratory::Newcomer, 600}});
        const review::Stamp made{"Director", QDateTime({2026, 5, 4}, {9, 0})};
        const run::ReviewedRun run =
            filtered({{{"339", {}}, {}, 10, "in our water", made}, {{"1639", {}}, {}, 10, "never", made}});
        QCOMPARE(namesOf(run, run.listedIn(0)), QStringList("usual Listeria monocytogenes"));
        QCOMPARE(namesOf(run, run.listedIn(1)), QStringList("high Xanthomonas campestris"));
        DECANT_VERIFY_CONTAINS(io::toTsv(run::signingSummary(run, {"usual"}).table),
                               "Xanthomonas campestris\t400\tstanding_dismissal");
        const std::vector<TsvRow> trail = tsvRows(io::toTsv(review::trailTable(run::auditOf(run), run::runWording)));
        QCOMPARE(trail.size(), 1U);
        QCOMPARE(trail[0]["who"] + ' ' + trail[0]["sample"] + ' ' + trail[0]["reason"], "Director usual in our water");
        QCOMPARE(after(run, 0, laboratory::Newcomer, Standing::Reported).listedIn(0).size(), 2U);
    }

    void standingDismissalsAreKeptInAFileAtTheMedianLevel() {
        for (const qint64 reads : {100, 200, 9000}) {
            add(QString("s%1").arg(reads), {{laboratory::Newcomer, reads}, {Listeria, 50}}, "CSF");
        }
        const run::ReviewedRun run = filtered();
        const Scratch scratch;
        for (const char* reason : {"first", "=second, “quoted”"}) {
            run::addStandingDismissals(scratch.path("list.tsv"),
                                       run::standingDismissalsOf(run, run.listedIn(2), reason, now()));
        }
        QCOMPARE(tsvRows(bytesOf(scratch.path("list.tsv"))).at(0)["ended_by"], "Reviewer");
        const std::vector<run::StandingDismissal> kept = run::readReviewRules({}, scratch.path("list.tsv")).dismissals;
        QCOMPARE(kept.size(), 1U);
        QCOMPARE(kept[0].usualRpm, 20);
        QCOMPARE(kept[0].specimenType, "CSF");
        DECANT_VERIFY_CONTAINS(kept[0].reason, "=second, “quoted”");
        const QString bare =
            scratch.write("bare.csv", "name,usual_rpm,reason,made_by,made_on\nDelftia,,water,A,2026-05-04\n");
        QVERIFY_THROWS_EXCEPTION(io::InputError, static_cast<void>(run::readStandingDismissals(bare)));
    }

    void standingDismissalsAreReadAsASpreadsheetSavesThem() {
        const Scratch scratch;
        const auto read = [&](const QByteArray& level, const QByteArray& date) {
            return run::readStandingDismissals(
                       scratch.write("list.csv", "name;usual_rpm;reason;made_by;made_on\nDelftia;" + level +
                                                     ";water;A;" + date + '\n'))
                .at(0);
        };
        QCOMPARE(read("1.125", "2026-05-24").usualRpm, 1.125);
        QCOMPARE(read("1,125", "24.05.2026 09:30").usualRpm, 1.125);
        QCOMPARE(read("2", "5/24/2026").made.when.date(), QDate(2026, 5, 24));
        DECANT_VERIFY_CONTAINS(refusal([&] { read("2", "05/04/2026"); }), "05/04/2026");
        DECANT_VERIFY_CONTAINS(refusal([&] { read("#N/A", "2026-05-24"); }), "#N/A");
        QVERIFY(run::isSameSpecimenType("ＣＳＦ", "csf"));
    }

    void aLibrarysQcHasOneWordInListSignatureAndReport() {
        add("shallow", {{laboratory::Newcomer, 900}}).totalReads = 200'000;
        const run::ReviewedRun run = filtered();
        for (const io::Table& table : {run::specimensTable(run), run::signingSummary(run, {"shallow"}).table}) {
            QCOMPARE(io::displayText(table.withColumns({"status"}).columns[0].cell(0)), "Failed");
        }
        QVERIFY(specimen::qualityLine(run::conclusionOf(run, {0})).startsWith("Failed"));
    }

    void aDecisionForTheRunSparesWhatIsDetectedDecidedOrSigned() {
        add("strong", {{Listeria, 300}});
        for (const char* name : {"reported", "signed", "weak"}) {
            add(name, {{Listeria, 1}});
        }
        run::ReviewedRun run = after(filtered(), 1, Listeria, Standing::Indeterminate);
        review::Review review = run.review();
        review.signOff({"signed"}, now());
        run = run.withReview(review);
        QCOMPARE(namesOf(run, run::commonFindings(run, {Listeria})), QStringList("weak Listeria monocytogenes"));
    }

    void aDecisionForTheRunCoversATaxonThatIsDetectedAlikeInMany() {
        for (const qint64 reads : {900, 1000, 1100, 50'000}) {
            add(QString("s%1").arg(reads), {{laboratory::Newcomer, reads}});
        }
        const run::ReviewedRun run = filtered();
        QCOMPARE(namesOf(run, run::commonFindings(run, {laboratory::Newcomer})),
                 QStringList(
                     {"s900 Xanthomonas campestris", "s1000 Xanthomonas campestris", "s1100 Xanthomonas campestris"}));
    }

    void onlyAMissingConcentrationCanBeTyped() {
        add("measured", {});
        add("unquantified", {}).concentration.reset();
        QVERIFY(!filtered().takesTypedCovariate(0) && filtered().takesTypedCovariate(1));
    }

    void anotherConcentrationWithdrawsTheSamplesDismissals() {
        add("ill", {{laboratory::Newcomer, 900}});
        const run::ReviewedRun dismissed = after(filtered(), 0, laboratory::Newcomer, Standing::Dismissed);
        QCOMPARE(after(dismissed, dismissed.typedCovariate(0, 500)).listedIn(0).size(), 1U);
    }

    void aSignedRunWithFindingsDoesNotReadAsNegative() {
        add("ill", {{laboratory::Newcomer, 900}});
        add("well", {});
        review::Review review;
        review.signOff({"ill", "well"}, now());
        QCOMPARE(run::answerOf(filtered().withReview(review)).label, "Findings in 1 of 2 specimens; all signed");
    }
};

DECANT_TEST(RunReviewTest)

} // namespace decant::tests

#include "run_review_test.moc"
