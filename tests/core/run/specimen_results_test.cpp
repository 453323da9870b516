#include "core/run/run_document.h"
#include "core/run/specimen_results.h"
#include "core/specimen/release.h"
#include "core/specimen/specimen_wording.h"
#include "tests/core/background/laboratory.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

class SpecimenResultsTest : public QObject {
    Q_OBJECT

    /// S1 holds the newcomer in both of its libraries. S2 holds nothing, and its RNA library has too few reads.
    static run::RunRequest request(const QString& firstPatient = "P1") {
        io::Cohort run = laboratory::emptyCohort();
        const auto add = [&](const QString& specimen, const QString& protocol, qint64 newcomer) -> io::Library& {
            numerics::Random random(run.libraries.size());
            std::map<int, qint64> reads = laboratory::usualReads(64, random);
            if (newcomer > 0) {
                reads[laboratory::Newcomer] = newcomer;
            }
            io::Library& library = laboratory::addLibrary(run, specimen + '-' + protocol, 64, reads);
            library.protocol = protocol;
            library.specimen = {.patientId = specimen == "S1" ? firstPatient : "P2", .id = specimen};
            return library;
        };
        add("S1", "DNA", 9000);
        add("S1", "RNA", 4000);
        add("S2", "DNA", 0);
        io::Library& shallow = add("S2", "RNA", 0);
        shallow.totalReads = 900;
        shallow.detections = {{laboratory::Human, 500}};
        laboratory::addBlank(run, "blank");
        return {{laboratory::model()}, std::make_shared<const io::Cohort>(run)};
    }

    [[nodiscard]] std::vector<specimen::SpecimenResult> results() const {
        return run::specimenResults(m_document->requireRun(), m_document->withoutResult());
    }

    void sign(const QString& library) {
        m_document->sign(m_document->offerToSign({library}), "A", m_scratch->path("run.decant"));
    }

    void dismissIn(int library, const QString& reason) {
        const run::ReviewedRun& run = m_document->requireRun();
        const int finding = laboratory::findingIndex(run.result(), library, laboratory::Newcomer);
        m_document->decide({run.decision({library, finding}, run::Standing::Dismissed)}, reason);
    }

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<run::RunDocument> m_document;

private Q_SLOTS:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_document = std::make_unique<run::RunDocument>();
        m_document->setReviewer("A");
        m_document->filter(request());
    }

    void aSpecimensLibrariesGiveOneResultAndAControlNone() {
        const std::vector<specimen::SpecimenResult> all = results();
        QCOMPARE(all.size(), 2U);
        QCOMPARE(all[0].conclusion().organisms.size(), 1U);
        QCOMPARE(specimen::readsText(all[0].conclusion().organisms[0], all[0].conclusion()),
                 io::displayText(qint64(9000)) + " (DNA) + " + io::displayText(qint64(4000)) + " (RNA)");
        QCOMPARE(specimen::headlineOf(all[1].conclusion()), "DNA: Not detected · RNA: Invalid");
    }

    void aSignatureTakesTheWholeSpecimenAndAChangeToOneLibraryAmendsIt() {
        QCOMPARE(m_document->offerToSign({"S1-RNA"}).samples, QStringList({"S1-DNA", "S1-RNA"}));
        sign("S1-RNA");
        QCOMPARE(results()[0].status(), specimen::ReportStatus::Final);
        QCOMPARE(results()[1].status(), specimen::ReportStatus::Preliminary);

        m_document->open(m_scratch->path("run.decant"));
        dismissIn(1, "carry-over");
        QVERIFY(m_document->review().signedSamples().isEmpty());
        QVERIFY(specimen::releaseOf(results()).results.empty());
        dismissIn(0, "the same");
        sign("S1-DNA");
        const specimen::SpecimenResult amended = results()[0];
        QCOMPARE(amended.status(), specimen::ReportStatus::Corrected);
        QCOMPARE(amended.replaced.size(), 1U);
        const QString words = specimen::amendmentOf(amended).join(' ');
        DECANT_VERIFY_CONTAINS(words, "Xanthomonas campestris was “Detected”, and is withdrawn");
        DECANT_VERIFY_CONTAINS(words, "carry-over");
    }

    void aCorrectedPatientIdWithdrawsTheFirstReport() {
        sign("S1-DNA");
        m_document->filter(request("P9"), "corrected sheet");
        sign("S1-DNA");
        QStringList released;
        for (const specimen::SpecimenResult& result : specimen::releaseOf(results()).results) {
            released << result.details().patientId + ' ' + io::keyOf(result.conclusion().answer());
        }
        QCOMPARE(released, QStringList({"P1 invalid", "P9 detected"}));
    }
};

DECANT_TEST(SpecimenResultsTest)

} // namespace decant::tests

#include "specimen_results_test.moc"
