#include "core/io/output/tsv_writer.h"
#include "core/run/run_export.h"
#include "tests/core/background/laboratory.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

namespace lab = laboratory;

class RunReviewTest : public QObject {
    Q_OBJECT

    using Standing = run::Standing;

    /// Five samples and the blank share the newcomer, which stands out in the first; "empty" has only background.
    static std::shared_ptr<const background::RunResult> filtered() {
        io::Cohort run = lab::emptyCohort();
        for (int i = 0; i < 5; ++i) {
            lab::addLibrary(run, QString("s%1").arg(i), 64, {{lab::Steady, 2000}, {lab::Newcomer, i == 0 ? 9000 : 40}});
        }
        lab::addLibrary(run, "empty", 64, {});
        lab::addLibrary(run, "unquantified", std::nullopt, {});
        lab::addBlank(run, "blank", {{lab::Newcomer, 320}});
        return std::make_shared<const background::RunResult>(background::filterRun(lab::model(), run));
    }

    static run::ReviewedRun after(const run::ReviewedRun& run, const std::vector<review::Decision>& decisions) {
        review::Review review = run.review();
        review.decide(decisions, "seen on culture", {"Reviewer", QDateTime::currentDateTime()});
        return run::ReviewedRun(run.sharedResult(), review);
    }

    static background::FindingIndex indexOf(const run::ReviewedRun& run, int sample, int taxon) {
        return {sample, lab::findingIndex(run.result(), sample, taxon)};
    }

private Q_SLOTS:
    void everySampleIsInTheResultsAndInvalidIsNotNegative() {
        const run::ReviewedRun run(filtered());
        const auto rows = tsvRows(io::toTsv(run::resultsTable(run)));
        QCOMPARE(rows.size(), 8U);
        QCOMPARE(rows[0]["name"], "Xanthomonas campestris");
        QCOMPARE(rows[0]["result"], "detected");
        QCOMPARE(rows[5]["outcome"] + ' ' + rows[5]["result"], "no_findings not_detected");
        QCOMPARE(rows[6]["outcome"] + ' ' + rows[6]["result"], "invalid invalid");
        QCOMPARE(tsvRows(io::toTsv(run::reviewedSamplesTable(run)))[6]["findings"], "");
        QCOMPARE(run::answerOf(run).label, "2 of 7 samples to review; 1 invalid, with no result");
    }

    void aReportedFindingLeavesItsFoldAndKeepsItsCall() {
        const run::ReviewedRun before(filtered());
        const auto index = indexOf(before, 1, lab::Steady);
        const run::ReviewedRun run = after(before, {before.decision(index, Standing::Reported)});
        QCOMPARE(run.listedIn(1), std::vector{index});
        QCOMPARE(run.groupsOf(1).front().section, background::Section::Other);
        const TsvRow row = tsvRows(io::toTsv(run::resultsTable(run)))[1];
        QCOMPARE(row["call"], "background");
        QCOMPARE(row["decision"], "reported");
        QCOMPARE(row["decision_reason"], "seen on culture");
    }

    void aDismissedFindingLeavesTheResult() {
        const run::ReviewedRun before(filtered());
        QVERIFY(before.needsReview(0));
        const auto run = after(before, {before.decision(indexOf(before, 0, lab::Newcomer), Standing::Dismissed)});
        QCOMPARE(run.outcomeTerm(0).key, "no_findings");
        QVERIFY(!run.needsReview(0));
    }

    void aSampleOfTooFewReadsIsInvalidOnceItsFindingIsDismissed() {
        io::Cohort cohort = lab::emptyCohort();
        lab::addLibrary(cohort, "shallow", 64, {{lab::Newcomer, 90}}).totalReads = 5000;
        const run::ReviewedRun before(
            std::make_shared<const background::RunResult>(background::filterRun(lab::model(), cohort)));
        QCOMPARE(before.outcomeTerm(0).key, "findings");
        QCOMPARE(after(before, {before.decision({0, 0}, Standing::Dismissed)}).outcomeTerm(0).key, "invalid");
    }

    void aRunWideDismissalSparesOutliersAndEarlierDecisions() {
        const run::ReviewedRun before(filtered());
        const auto run = after(before, {before.decision(indexOf(before, 1, lab::Newcomer), Standing::Reported)});
        QStringList samples;
        for (const review::Decision& decision : run.runWideDismissal(lab::Newcomer)) {
            samples << decision.sample;
        }
        QCOMPARE(samples, QStringList({"s2", "s3", "s4"}));
    }

    void onlyAMissingConcentrationCanBeTyped() {
        const run::ReviewedRun run(filtered());
        QVERIFY(!run.takesTypedCovariate(0) && run.takesTypedCovariate(6));
    }

    void anotherConcentrationWithdrawsTheSamplesDismissals() {
        const run::ReviewedRun before(filtered());
        const background::FindingIndex index = indexOf(before, 0, lab::Newcomer);
        const run::ReviewedRun dismissed = after(before, {before.decision(index, Standing::Dismissed)});
        QVERIFY(after(dismissed, dismissed.typedCovariate(0, 500)).standingOf(index) == Standing::Open);
    }

    void aSignedRunWithFindingsDoesNotReadAsNegative() {
        review::Review review;
        review.signOff({"s0", "s1", "s2", "s3", "s4", "unquantified"}, {"Reviewer", QDateTime::currentDateTime()});
        DECANT_VERIFY_CONTAINS(run::answerOf(run::ReviewedRun(filtered(), review)).label, "findings in 1 of 7 samples");
    }
};

DECANT_TEST(RunReviewTest)

} // namespace decant::tests

#include "run_review_test.moc"
