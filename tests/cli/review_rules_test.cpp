#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QMap>

namespace decant::tests {

class ReviewRulesCommandTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// A sputum and a CSF with 24 RPM of Delftia, a CSF with Listeria, and three blanks.
    [[nodiscard]] QStringList inputs() const {
        return {"--counts",
                m_scratch.write("counts.csv", "taxid,name,sputum,csf,ill,w1,w2,w3\n"
                                              "329,Ralstonia pickettii,800,810,790,800,790,810\n"
                                              "1639,Listeria monocytogenes,0,0,400,0,0,0\n"
                                              "80866,Delftia acidovorans,240,240,0,0,0,0\n"),
                "--samples",
                m_scratch.write("samples.csv",
                                "sample,sample_type,total_reads,specimen_type\n"
                                "sputum,sample,10000000,Sputum\ncsf,sample,10000000,CSF\nill,sample,10000000,CSF\n"
                                "w1,blank,10000000,\nw2,blank,10000000,\nw3,blank,10000000,\n")};
    }

    [[nodiscard]] Outcome filter(const QString& option, const QByteArray& list) const {
        return runCli(QStringList{"filter", "--out", m_scratch.path("out"), option, m_scratch.write("list.csv", list)} +
                      inputs());
    }

    [[nodiscard]] QStringList patientsResults() const {
        QMap<QString, QString> results;
        for (const TsvRow& row : tsvRows(bytesOf(m_scratch.path("out/results.tsv")))) {
            results[row["sample"]] = row["result"];
        }
        return {results["sputum"], results["csf"], results["ill"]};
    }

private Q_SLOTS:
    void floraListsApplyToTheirSpecimenType() {
        QCOMPARE(filter("--flora", "specimen_types,organisms\nsputum,Delftia\n").status, 0);
        QCOMPARE(patientsResults(), QStringList({"normal_flora", "detected", "detected"}));
    }

    void standingDismissalsApplyWhileInForceAndNeverToTheFirstTier() {
        QCOMPARE(filter("--standing-dismissals", "taxid,specimen_type,usual_rpm,reason,made_by,made_on,ended_by\n"
                                                 "80866,CSF,10,water,A,2026-05-04,\n"
                                                 "80866,Sputum,10,water,A,2026-05-04,B\n"
                                                 "1639,,100,never,A,2026-05-04,\n")
                     .status,
                 0);
        QCOMPARE(patientsResults(), QStringList({"detected", "not_detected", "detected"}));
    }

    void aListThatCannotBeUsedIsNamed() {
        for (const char* option : {"--flora", "--standing-dismissals"}) {
            const Outcome outcome = filter(option, "colour,size\nred,2\n");
            QCOMPARE(outcome.status, 1);
            DECANT_VERIFY_CONTAINS(outcome.errors, "list.csv");
        }
    }

    void trainingOnBlanksAsksForNoConcentrations() {
        const Outcome outcome = runCli(QStringList{"train", "--out", m_scratch.path("m.decant-model")} + inputs());
        QCOMPARE(outcome.status, 0);
        QVERIFY2(!outcome.errors.contains("no column"), qPrintable(outcome.errors));
    }
};

DECANT_TEST(ReviewRulesCommandTest)

} // namespace decant::tests

#include "review_rules_test.moc"
