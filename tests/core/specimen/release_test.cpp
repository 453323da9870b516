#include "core/specimen/release.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/signed_specimen.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace decant::tests {

class ReleaseTest : public QObject {
    Q_OBJECT

    /// Debian's packages are for this one, whatever is first on the path.
    static constexpr const char* python = "/usr/bin/python3";

    static void release(const std::vector<specimen::SpecimenResult>& results, const QString& folder) {
        io::FolderDraft draft(specimen::releasePlan(folder), {});
        specimen::writeRelease(draft, folder, specimen::releaseOf(results));
        draft.commit();
    }

    static std::vector<TsvRow> tableOf(const std::vector<specimen::SpecimenResult>& results) {
        const Scratch scratch;
        release(results, scratch.path());
        return tsvRows(bytesOf(scratch.path("release.tsv")));
    }

    static QJsonArray messagesOf(const std::vector<specimen::SpecimenResult>& results) {
        const Scratch scratch;
        release(results, scratch.path());
        const Outcome outcome =
            runProgram(python, {DECANT_SOURCE_DIR "/tests/core/specimen/read_hl7.py", scratch.path("release.hl7")});
        return QJsonDocument::fromJson(outcome.out).array();
    }

    /// The value at `path` in each segment of this name, between commas.
    static QString at(const QJsonValue& message, const QString& name, const QString& path) {
        QStringList values;
        const QJsonArray segments = message.toArray();
        for (const QJsonValue segment : segments) {
            if (segment["0"] == name) {
                values << segment[path + QString(".1").repeated(2 - path.count('.'))].toString();
            }
        }
        return values.join(',');
    }

    static bool hasParser() { return runProgram(python, {"-c", "import hl7"}).status == 0; }

private Q_SLOTS:
    void onlySignedResultsOfKnownPatientsGoOut() {
        std::vector<specimen::SpecimenResult> results(5, signedSpecimen());
        for (int number = 0; specimen::SpecimenResult & result : results) {
            result.name = result.content.details.id = "S" + QString::number(number++);
        }
        results[1].signatures = {};
        results[2].needsSecondSignature = true;
        results[3].idInDoubt = true;
        amend(results[4], "typo");
        results[4].signatures.first.reset();
        const std::vector<TsvRow> rows = tableOf(results);
        QCOMPARE(rows.size(), 1U);
        const TsvRow& row = rows[0];
        QCOMPARE(QStringList({row["patient_id"], row["specimen_id"], row["run"], row["result"], row["taxid"],
                              row["reads"], row["signer"], row["signed"], row["status"]}),
                 QStringList({"P-1", "S0", "Run 7", "detected", "1639", "412", "Reviewer A",
                              "2025-03-05T14:30:00+08:00", "final"}));
        QCOMPARE(specimen::releaseOf(results).withheld.size(), 4U);
        DECANT_VERIFY_CONTAINS(refusal([&] { tableOf({results[1]}); }), "want of a signature: S1");
    }

    void aNameIsNoFormula() {
        specimen::SpecimenResult result = signedSpecimen();
        result.content.details.patientName = "=1+1";
        QCOMPARE(tableOf({result}).at(0)["patient_name"], "'=1+1");
    }

    void aParserGetsEveryTextBack() {
        if (!hasParser()) {
            QSKIP("Debian's python3-hl7 is not installed.");
        }
        specimen::SpecimenResult result = signedSpecimen();
        const QString name = R"(王|小^明 ~ O'Neil & \E\ Ünal)";
        result.content.details.patientName = name;
        result.content.details.requester = "Ward 3\rOBX|9|ST";
        result.content.conclusion.organisms[0].name = "单核|细胞^增生";
        result.content.conclusion.comment = "Phoned.\nMSH|^~\\&|";
        result.signatures.second = stampAt("李^医&生", 15);
        const QJsonArray messages = messagesOf({result, signedSpecimen()});
        QCOMPARE(messages.size(), 2);
        const QJsonValue message = messages[0];
        QCOMPARE(QStringList({at(message, "MSH", "9.1"), at(message, "MSH", "9.2"), at(message, "MSH", "12"),
                              at(message, "MSH", "18")}),
                 QStringList({"ORU", "R01", "2.5.1", "UNICODE UTF-8"}));
        QCOMPARE(at(message, "PID", "3"), "P-1");
        QCOMPARE(at(message, "PID", "5"), name);
        QCOMPARE(at(message, "PID", "7"), "19610704");
        QCOMPARE(at(message, "OBR", "7"), "202503030905");
        QCOMPARE(at(message, "OBR", "16.2"), "Ward 3 OBX|9|ST");
        QCOMPARE(at(message, "OBR", "22"), "20250305153000+0800");
        QCOMPARE(at(message, "OBR", "25"), "F");
        QCOMPARE(at(message, "OBR", "33.1.2"), "李^医&生");
        QCOMPARE(at(message, "OBX", "3.2"), "Result,单核|细胞^增生,Reads");
        QCOMPARE(at(message, "OBX", "5"), "detected,detected,412");
        QCOMPARE(at(message, "OBX", "11"), "F,F,F");
        QCOMPARE(at(message, "SPM", "4.2"), "CSF");
        DECANT_VERIFY_CONTAINS(at(message, "NTE", "3"), "Phoned.,MSH|^~\\&|");
        QVERIFY(at(message, "MSH", "10") != at(messages[1], "MSH", "10"));
    }

    void anAmendmentIsACorrectionOfTheSameOrder() {
        if (!hasParser()) {
            QSKIP("Debian's python3-hl7 is not installed.");
        }
        specimen::SpecimenResult result = signedSpecimen();
        amend(result, "carry-over");
        result.content.conclusion.organisms.clear();
        const QJsonArray messages = messagesOf({signedSpecimen(), result});
        QCOMPARE(at(messages[1], "OBR", "3"), at(messages[0], "OBR", "3"));
        QCOMPARE(at(messages[1], "OBR", "25"), "C");
        QCOMPARE(at(messages[1], "OBX", "3"), "result,1639,reads");
        QCOMPARE(at(messages[1], "OBX", "5"), "not_detected,withdrawn,");
        QCOMPARE(at(messages[1], "OBX", "11"), "C,C,D");
        DECANT_VERIFY_CONTAINS(at(messages[1], "NTE", "3"), "Reason: carry-over");
    }

    void aResultSentForTheWrongPatientIsWithdrawnFromThem() {
        specimen::SpecimenResult result = signedSpecimen();
        const QString first = result.reportNumber();
        amend(result, "it is P-2's");
        result.content.details.patientId = "P-2";
        const std::vector<TsvRow> rows = tableOf({result});
        QCOMPARE(rows.size(), 2U);
        QCOMPARE(QStringList({rows[0]["patient_id"], rows[0]["result"], rows[0]["organism"], rows[0]["status"],
                              rows[0]["replaces"]}),
                 QStringList({"P-1", "invalid", "", "corrected", first}));
        QVERIFY(!rows[0].values().join(' ').contains("P-2"));
        QCOMPARE(QStringList({rows[1]["patient_id"], rows[1]["result"]}), QStringList({"P-2", "detected"}));
    }
};

DECANT_TEST(ReleaseTest)

} // namespace decant::tests

#include "release_test.moc"
