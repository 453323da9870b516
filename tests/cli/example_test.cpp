#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

class ExampleTest : public QObject {
    Q_OBJECT

    Scratch m_out;

private Q_SLOTS:
    void initTestCase() {
        const Outcome outcome = runCli({"example", "--out", m_out.path()});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        DECANT_VERIFY_CONTAINS(outcome.errors, "simulated");
    }

    void thePlantedPathogensAreTheOnlyFindings() {
        QStringList findings;
        for (const TsvRow& row : tsvRows(bytesOf(m_out.path("run/results.tsv")))) {
            if (!row["name"].isEmpty()) {
                findings << row["sample"] + ' ' + row["name"];
            }
        }
        QCOMPARE(findings, QStringList({"simulated-03 Listeria monocytogenes", "simulated-06 Pseudomonas aeruginosa"}));
    }

    void theForeignContigsAreRemovedAndNoOthers() {
        QStringList verdicts;
        for (const TsvRow& row : tsvRows(bytesOf(m_out.path("plate/summary.tsv")))) {
            verdicts << row["sample"] + ' ' + row["verdict"];
        }
        QCOMPARE(verdicts, QStringList({"simulated-clean clean", "simulated-contaminated contaminated"}));
        const QByteArray removed = bytesOf(m_out.path("plate/simulated-contaminated/removed.fasta"));
        QCOMPARE(removed.count("simulated cell"), 0);
        QCOMPARE(removed.count("simulated foreign"),
                 bytesOf(m_out.path("inputs/simulated-contaminated.fasta")).count("simulated foreign"));
    }

    void wrongUsageHasStatusTwo() {
        QCOMPARE(runCli({"example"}).status, 2);
        QCOMPARE(runCli({"no-such-command"}).status, 2);
    }
};

DECANT_TEST(ExampleTest)

} // namespace decant::tests

#include "example_test.moc"
