#include "core/io/output/tsv_writer.h"
#include "core/review/analysis_file.h"
#include "core/review/trail_table.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

class ReviewTest : public QObject {
    Q_OBJECT

    static review::Stamp by(const QString& who) {
        return {who, QDateTime::fromString("2030-05-06T07:08:09+08:00", Qt::ISODate)};
    }

    static review::Decision finding(const QString& sample, const QString& value) {
        return {sample, "finding", "562", value, "Escherichia coli", "background"};
    }

    static QByteArray trailOf(const review::Review& review, const QString& sample = {}) {
        return io::toTsv(review::trailTable(
            review, [](const QString&, const QString& value) { return value; }, sample));
    }

private Q_SLOTS:
    void theTrailSaysWhoWhenBeforeAfterAndWhy() {
        review::Review review;
        review.decide({finding("S1", "report")}, "grew in culture", by("A"));
        QCOMPARE(trailOf(review),
                 "when\twho\tsample\taction\titem\tbefore\tafter\treason\n"
                 "2030-05-06T07:08:09+08:00\tA\tS1\tdecide\tEscherichia coli\tbackground\treport\tgrew in culture\n");
    }

    void undoRestoresTheEarlierDecisionAndItsReasonAndErasesNothing() {
        review::Review review;
        review.decide({finding("S1", "report")}, "first", by("A"));
        review.decide({finding("S1", "dismiss")}, "second", by("A"));
        review.decide(review::reversed(review.trail().back().changes), {}, by("A"), review::Action::Undo);
        QCOMPARE(review.value("S1", "finding", "562"), "report");
        QCOMPARE(review.reason("S1", "finding", "562"), "first");
        QCOMPARE(review.trail().size(), 3U);
    }

    void aDecisionThatChangesNothingIsNotRecorded() {
        review::Review review;
        review.decide({finding("S1", "")}, "why", by("A"));
        QVERIFY(review.trail().empty());
    }

    void aSignedSampleChangesOnlyByAVisibleAmendment() {
        review::Review review;
        review.signOff({"S1", "S2"}, by("A"));
        DECANT_VERIFY_CONTAINS(refusal([&] { review.decide({finding("S1", "report")}, " ", by("B")); }), "signed off");
        QCOMPARE(review.value("S1", "finding", "562"), "");

        review.decide({finding("S1", "report")}, "new evidence", by("B"));
        QCOMPARE(review::signOffTerm(review.signatures("S1")).key, "amended");
        QCOMPARE(review::signOffTerm(review.signatures("S2")).key, "signed");
        QCOMPARE(tsvRows(trailOf(review)).back()["action"], "amend");
        review.signOff({"S1"}, by("B"));
        QCOMPARE(review::signOffTerm(review.signatures("S1")).key, "signed_amended");
    }

    void theSecondReviewerIsAnotherPerson() {
        review::Review review;
        review.signOff({"S1"}, by("Reviewer A"));
        DECANT_VERIFY_CONTAINS(refusal([&] { review.countersign({"S1"}, by("reviewer  a")); }), "another person");
        review.countersign({"S1", "unsigned"}, by("Reviewer B"));
        QCOMPARE(review.signatures("S1").second.value_or(review::Stamp()).who, "Reviewer B");
        QVERIFY(!review.signatures("unsigned").second);
    }

    void oneSamplesTrailNamesNoOther() {
        review::Review review;
        review.decide({finding("S1", "dismiss"), finding("S2", "dismiss")}, "run-wide", by("A"));
        review.signOff({"S1", "S2"}, by("A"));
        QCOMPARE(tsvRows(trailOf(review, "S1")).size(), 2U);
        QVERIFY(!trailOf(review, "S1").contains("S2"));
    }

    void aFileKeepsDecisionsSignaturesAndTimeZone() {
        review::Review review;
        review.decide({finding("样本", "report")}, "why", by("A"));
        review.signOff({"样本"}, by("A"));
        const Scratch scratch;
        review::AnalysisFile analysis = review::newAnalysis(review::AnalysisKind::Run, {});
        analysis.review = review;
        const review::Review read =
            review::readAnalysis(scratch.write("a.decant", review::analysisBytes(analysis))).review;
        QVERIFY(read.trail() == review.trail());
        QVERIFY(read.signatures("样本").locked());
        QCOMPARE(trailOf(read), trailOf(review));
    }

    void aBriefTrailGivesOneRowToLikeChanges() {
        review::Review review;
        review.decide({{"S1", "contig", "a", "remove", "a", "keep"},
                       {"S1", "contig", "b", "remove", "b", "review"},
                       {"S1", "contig", "c", "remove", "c", "keep"},
                       {"S1", "contig", "d", "remove", "d", "keep"}},
                      {}, {"A", {}});
        const auto asIs = [](const QString&, const QString& value) { return value; };
        QCOMPARE(
            io::toTsv(
                review::trailTable(review, asIs, {}, review::TrailDetail::Actions).withColumns({"item", "before"})),
            "item\tbefore\na, c, d\tkeep\nb\treview\n");
    }
};

DECANT_TEST(ReviewTest)

} // namespace decant::tests

#include "review_test.moc"
