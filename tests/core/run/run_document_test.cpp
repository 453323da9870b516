#include "core/io/output/tsv_writer.h"
#include "core/io/saved/sealed_file.h"
#include "core/run/run_decisions.h"
#include "core/run/run_export.h"
#include "core/run/run_overview.h"
#include "tests/core/background/laboratory.h"
#include "tests/core/review/deferred_work.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QJsonDocument>

namespace decant::tests {

class RunDocumentTest : public QObject {
    Q_OBJECT

    /// "ill" holds the herpesvirus and the newcomer, "well" only background, and "unquantified" has no concentration.
    static run::RunRequest request(qint64 newcomerReads = 900) {
        io::Cohort run = laboratory::emptyCohort();
        laboratory::addLibrary(run, "ill", 64, {{laboratory::Herpes, 70}, {laboratory::Newcomer, newcomerReads}});
        laboratory::addLibrary(run, "well", 64, {{laboratory::Steady, 2000}});
        laboratory::addLibrary(run, "unquantified", std::nullopt, {{laboratory::Steady, 2000}});
        laboratory::addBlank(run, "blank");
        return {{laboratory::model({"L1"})}, std::make_shared<const io::Cohort>(run)};
    }

    [[nodiscard]] const run::ReviewedRun& shown() const { return m_document->run().value(); }
    [[nodiscard]] review::Signatures signatures(const QString& sample) const {
        return m_document->review().signatures(sample);
    }
    [[nodiscard]] background::FindingIndex inIll(int taxon) const {
        return {0, laboratory::findingIndex(shown().result(), 0, taxon)};
    }
    [[nodiscard]] QString file() const { return m_scratch->path("run.decant"); }

    void decide(int taxon, run::Standing standing) {
        m_document->decide({shown().decision(inIll(taxon), standing)}, "why");
    }

    void sign(const QStringList& samples, const QString& who = "A", bool second = false) {
        m_document->sign(m_document->offerToSign(samples, second), who, file());
        m_work->finish();
    }

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<run::RunDocument> m_document;
    std::unique_ptr<DeferredWork> m_work;

private Q_SLOTS:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_document = std::make_unique<run::RunDocument>();
        m_work = std::make_unique<DeferredWork>(*m_document);
        m_document->setReviewer("A");
        m_document->filter(request());
        m_work->finish();
    }

    void aWholeRunIsFilteredReviewedSignedReopenedAndExported() {
        decide(laboratory::Herpes, run::Standing::Reported);
        decide(laboratory::Newcomer, run::Standing::Dismissed);
        m_document->decide(shown().typedCovariate(2, 64), {});
        m_work->finish();
        sign({"ill", "well", "unquantified"});
        sign({"ill"}, "B", true);
        QVERIFY(!m_document->isModified());

        run::RunDocument reopened;
        reopened.open(file());
        QCOMPARE(reopened.id(), m_document->id());
        run::writeRunFolder(m_scratch->path("out"), reopened);
        QStringList rows;
        for (const TsvRow& row : tsvRows(bytesOf(m_scratch->path("out/results.tsv")))) {
            rows << QStringList{row["sample"], row["outcome"], row["taxid"], row["decision"], row["sign_off"]}.join(
                '|');
        }
        QCOMPARE(rows.first(3), QStringList({"ill|findings|10298|reported|countersigned", "well|no_findings|||signed",
                                             "unquantified|no_findings|||signed"}));
    }

    void aSignatureExistsOnlyOnceItsFileDoes() {
        const QString blocked = m_scratch->write("plain file", "x") + "/run.decant";
        m_document->sign(m_document->offerToSign({"ill"}), "A", blocked);
        QVERIFY(!signatures("ill").locked());
        DECANT_VERIFY_CONTAINS(refusal([&] { decide(laboratory::Herpes, run::Standing::Dismissed); }), "being saved");
        m_work->finish();
        DECANT_VERIFY_CONTAINS(m_work->notices, "Nothing was signed.");
        QVERIFY(m_document->review().trail().empty());

        sign({"ill"});
        QVERIFY(review::readAnalysis(file()).review.signatures("ill").locked());
        QVERIFY(!m_document->hasUnrecordedSignatures());
        QFile::remove(file());
        QVERIFY(m_document->hasUnrecordedSignatures());
    }

    void theSignerIsShownEveryFindingByName() {
        decide(laboratory::Herpes, run::Standing::Reported);
        const review::SigningSummary summary = m_document->offerToSign({"ill", "well"}).summary;
        const std::vector<TsvRow> rows = tsvRows(io::toTsv(summary.table));
        QCOMPARE(summary.undecided, 1);
        QCOMPARE(rows.size(), 3U);
        QCOMPARE(rows[0]["name"] + ' ' + rows[0]["decision"], "Xanthomonas campestris detected");
        QCOMPARE(rows[1]["reads"] + ' ' + rows[1]["decision"], "70 reported");
        QCOMPARE(rows[2]["sample"], "well");
    }

    void nothingIsSignedThatChangedAfterItWasShown() {
        const review::SigningOffer early = m_document->offerToSign({"unquantified"});
        m_document->decide(shown().typedCovariate(2, 64), {});
        const review::SigningOffer meanwhile = m_document->offerToSign({"unquantified"});
        DECANT_VERIFY_CONTAINS(refusal([&] { m_document->sign(meanwhile, "A", file()); }), "being computed");
        m_work->finish();
        for (const review::SigningOffer& offer : {early, meanwhile}) {
            DECANT_VERIFY_CONTAINS(refusal([&] { m_document->sign(offer, "A", file()); }), "nothing was signed");
        }
    }

    void aTypedValueVoidsOnlyTheSignaturesWhoseResultItChanges() {
        sign({"ill", "unquantified"});
        m_document->decide(shown().typedCovariate(2, 64), "measured late");
        m_work->finish();
        QVERIFY(signatures("ill").locked());
        QVERIFY(signatures("unquantified").awaitsNewSignature());
    }

    void anAmendedSampleNeedsReviewAndKeepsWhatWasSigned() {
        decide(laboratory::Herpes, run::Standing::Reported);
        sign({"ill"});
        QVERIFY(run::stageOf(shown(), 0) != run::ReviewStage::ToReview);
        decide(laboratory::Newcomer, run::Standing::Dismissed);
        QVERIFY(run::stageOf(shown(), 0) == run::ReviewStage::ToReview);
        m_document->save(file());
        m_work->finish();
        const review::LapsedSignature earlier = review::readAnalysis(file()).review.signatures("ill").lapsed.at(0);
        DECANT_VERIFY_CONTAINS(QJsonDocument(earlier.content).toJson(), "Xanthomonas campestris");
        QCOMPARE(earlier.reason, "why");
    }

    void newResultsKeepTheDecisionsThatApplyAndNameTheOthers() {
        decide(laboratory::Herpes, run::Standing::Reported);
        decide(laboratory::Newcomer, run::Standing::Dismissed);
        m_document->decide(shown().typedCovariate(2, 64), {});
        m_work->finish();
        sign({"well"});
        const QString id = m_document->id();
        m_document->filter(request(90'000), "other counts");
        m_work->finish();
        QCOMPARE(shown().standingOf(inIll(laboratory::Herpes)), run::Standing::Reported);
        QCOMPARE(shown().standingOf(inIll(laboratory::Newcomer)), run::Standing::Open);
        QCOMPARE(shown().covariateOf(2), 64.0);
        DECANT_VERIFY_CONTAINS(m_work->notices, "withdrawn: Xanthomonas campestris (ill).");
        DECANT_VERIFY_CONTAINS(m_work->notices, "have lapsed: well.");
        QVERIFY(signatures("well").awaitsNewSignature());
        QCOMPARE(m_document->id(), id);
    }

    void aCommentAndAMarkStayWithTheirPatientAndPassToNoOther() {
        for (const int specimen : {0, 1}) {
            m_document->decide(run::commentAndMark(shown(), specimen, "cloudy", specimen::Mark::Repeat), {});
        }
        run::RunRequest corrected = request(90'000);
        io::Cohort cohort = *corrected.run;
        cohort.libraries[1].specimen.patientId = "another";
        corrected.run = std::make_shared<const io::Cohort>(cohort);
        m_document->filter(corrected, "another sheet");
        m_work->finish();
        QCOMPARE(shown().commentOf(0), "cloudy");
        QCOMPARE(shown().markOf(0), specimen::Mark::Repeat);
        QCOMPARE(shown().commentOf(1), "");
        QCOMPARE(shown().markOf(1), specimen::Mark::None);
        DECANT_VERIFY_CONTAINS(m_work->notices, "Comment (well)");
    }

    void aRequestThatFailsCostsNothing() {
        decide(laboratory::Herpes, run::Standing::Reported);
        sign({"ill"});
        const auto result = shown().sharedResult();
        m_document->filter(request(5));
        m_work->cancel();
        QCOMPARE(m_document->obstacle().value().cause, run::Obstacle::Hindrance::Interrupted);
        m_document->keepResult();
        QVERIFY(!m_document->obstacle() && shown().sharedResult() == result && signatures("ill").locked());
        QVERIFY(!m_document->isModified());
    }

    void workThatEndsAfterClosingChangesNothing() {
        m_document->filter(request());
        m_document->clear();
        m_work->finish();
        QVERIFY(!m_document->hasResults());
    }

    void aFolderWithOtherDecisionsIsNeverReplaced() {
        decide(laboratory::Herpes, run::Standing::Reported);
        run::writeRunFolder(m_scratch->path(), *m_document);
        const QByteArray results = bytesOf(m_scratch->path("results.tsv"));
        run::RunDocument other;
        other.filter(request(5));
        DECANT_VERIFY_CONTAINS(refusal([&] { run::writeRunFolder(m_scratch->path(), other); }), "holds decisions");
        QCOMPARE(bytesOf(m_scratch->path("results.tsv")), results);
    }

    void anUnknownKeyInAFileIsAnError_data() {
        QTest::addColumn<QByteArray>("known");
        for (const char* member :
             {R"("kind":"run")", R"("action":"decide")", R"("kind":"finding")", R"("after":"reported")"}) {
            QTest::newRow(member) << QByteArray(member);
        }
    }

    void anUnknownKeyInAFileIsAnError() {
        QFETCH(QByteArray, known);
        decide(laboratory::Herpes, run::Standing::Reported);
        const io::SealedFormat format{"decant", 2};
        QByteArray text = QJsonDocument(io::unseal(format, review::analysisBytes(m_document->snapshot()()), {}).content)
                              .toJson(QJsonDocument::Compact);
        text.replace(known, known.chopped(1) + "_x\"");
        m_scratch->write("run.decant", io::seal(format, QJsonDocument::fromJson(text).object()));
        DECANT_VERIFY_CONTAINS(refusal([&] { m_document->open(file()); }), "do not fit together");
        QVERIFY(m_document->hasResults());
    }
};

DECANT_TEST(RunDocumentTest)

} // namespace decant::tests

#include "run_document_test.moc"
