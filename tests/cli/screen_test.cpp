#include "core/example/simulated_genome.h"
#include "core/io/saved/sealed_file.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/sequences.h"
#include "tests/support/test.h"

namespace decant::tests {

class ScreenTest : public QObject {
    Q_OBJECT

    Outcome screen(const QStringList& arguments, const QString& out) const {
        return runCli(QStringList{"screen", "--points", "300", "--folds", "4", "--out", m_scratch.path(out)} +
                      arguments);
    }

    QJsonValue resultIn(const QString& out) const {
        return io::readSealed({"decant", 2}, m_scratch.path(out + "/plate.decant")).content.value("result");
    }

    Scratch m_scratch;
    QString m_clean;
    QString m_mixed;

private Q_SLOTS:
    void initTestCase() {
        m_clean = m_scratch.write("in/A1/contigs.fasta", example::simulatedAssembly({{"own", 3, 0.5, 600'000}}));
        m_mixed = m_scratch.write(
            "in/B1/contigs.fasta",
            with16sGene(example::simulatedAssembly({{"own", 1, 0.35, 700'000}, {"foreign", 2, 0.65, 150'000}}),
                        "=op;eron own"));
        QCOMPARE(screen({m_scratch.path("in"), "--threads", "1"}, "whole").status, 0);
    }

    void eachMethodRemovesTheForeignContigs() {
        QCOMPARE(screen({m_scratch.path("in"), "--method", "published"}, "published").status, 0);
        for (const QString out : {"whole", "published"}) {
            const std::vector<TsvRow> summary = tsvRows(bytesOf(m_scratch.path(out + "/summary.tsv")));
            QCOMPARE(summary[1]["sample"] + ' ' + summary[1]["verdict"], "B1 contaminated");
            const QByteArray clean = bytesOf(m_scratch.path(out + "/B1/clean.fasta"));
            const QByteArray removed = bytesOf(m_scratch.path(out + "/B1/removed.fasta"));
            QVERIFY(!clean.contains("foreign") && !removed.contains("own"));
            QCOMPARE(fastaRecords(clean + removed), fastaRecords(bytesOf(m_mixed)));
        }
    }

    void theFilesHaveTheirColumnsEvenWhenEmpty() {
        QVERIFY(bytesOf(m_scratch.path("whole/summary.tsv"))
                    .startsWith("sample\tverdict\tconfidence\tdip_confidence\tcc_confidence\tclusters\tcontigs\ttotal_"
                                "bp\tremoved_bp\t"));
        QVERIFY(bytesOf(m_scratch.path("whole/A1/contigs.tsv")).startsWith("contig\tlength\tgc\tcluster\tdecision\t"));
        QCOMPARE(QDir(m_scratch.path("whole/A1")).entryList(QDir::Files),
                 QStringList({"16s.fasta", "16s.gff", "clean.fasta", "clusters.tsv", "contigs.tsv", "removed.fasta"}));
        QCOMPARE(bytesOf(m_scratch.path("whole/A1/removed.fasta")), "");
        DECANT_VERIFY_CONTAINS(
            bytesOf(m_scratch.path("whole/B1/16s.gff")),
            QRegularExpression(
                "^##gff-version 3\n%3Dop%3Beron\tdecant\trRNA\t\\d\t15\\d\\d\t.*\t\\+\t\\.\tName=16S_rRNA;"));
    }

    void mergedRunsEqualOneRunOnAnyThreads() {
        QCOMPARE(screen({m_mixed, "--threads", "2"}, "b").status, 0);
        QCOMPARE(screen({m_clean, "--threads", "2"}, "a").status, 0);
        QCOMPARE(
            runCli({"merge", m_scratch.path("b"), m_scratch.path("a/plate.decant"), "--out", m_scratch.path("merged")})
                .status,
            0);
        QCOMPARE(bytesOf(m_scratch.path("merged/summary.tsv")), bytesOf(m_scratch.path("whole/summary.tsv")));
        QVERIFY(resultIn("merged") == resultIn("whole"));

        screen({m_clean, "--seed", "5"}, "a");
        const Outcome mixed =
            runCli({"merge", m_scratch.path("a"), m_scratch.path("b"), "--out", m_scratch.path("merged")});
        QCOMPARE(mixed.status, 1);
        DECANT_VERIFY_CONTAINS(mixed.errors, "other options");
    }

    void aBadFileFailsAloneAndLeavesNoOldResults() {
        const QString cell = m_scratch.write("cell.fasta", ">a\nACGTACGTAC\n");
        QCOMPARE(screen({cell}, "bad").status, 0);
        QCOMPARE(tsvRows(bytesOf(m_scratch.path("bad/summary.tsv")))[0]["verdict"], "too_small");
        const Outcome outcome = screen({m_scratch.write("cell.fasta", ">p\nMKLLE\n"), m_clean}, "bad");
        QCOMPARE(outcome.status, 1);
        DECANT_VERIFY_CONTAINS(outcome.errors, "cell.fasta, line 2: This looks like protein");
        const std::vector<TsvRow> summary = tsvRows(bytesOf(m_scratch.path("bad/summary.tsv")));
        QCOMPARE(summary[0]["verdict"] + ' ' + summary[1]["verdict"], "failed clean");
        QVERIFY(!QFileInfo::exists(m_scratch.path("bad/cell")));
    }

    void aLoopOverCellsIntoOneFolderLosesNone() {
        const QString first = m_scratch.write("single/first.fasta", ">a\nACGTACGT\n");
        QCOMPARE(screen({first}, "loop").status, 0);
        DECANT_VERIFY_CONTAINS(screen({m_scratch.write("single/second.fasta", ">b\nACGT\n")}, "loop").errors,
                               "not in this summary: first.");
        QCOMPARE(bytesOf(m_scratch.path("loop/first/clean.fasta")), ">a\nACGTACGT\n");

        m_scratch.write("single/first.fasta", "damaged");
        QCOMPARE(screen({first}, "loop").status, 1);
        QVERIFY(!QFileInfo::exists(m_scratch.path("loop/first/clean.fasta")));
        QVERIFY(QFileInfo::exists(m_scratch.path("loop/second/clean.fasta")));
    }

    void inputsAndDecisionsAreNeverReplaced() {
        const Outcome ontoInput = screen({m_scratch.write("again/clean/clean.fasta", bytesOf(m_clean))}, "again");
        QCOMPARE(ontoInput.status, 1);
        DECANT_VERIFY_CONTAINS(ontoInput.errors, "is an input");

        const QByteArray signedPlate = bytesOf(DECANT_SOURCE_DIR "/tests/core/review/versions/1-plate.decant");
        const QString path = m_scratch.write("signed/plate.decant", signedPlate);
        QCOMPARE(screen({m_clean}, "signed").status, 1);
        QCOMPARE(bytesOf(path), signedPlate);
        QCOMPARE(QDir(m_scratch.path("signed")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);
    }

    void contigsOfTheControlAreMarked() {
        const QString control = m_scratch.write("ntc.fasta", '>' + fastaRecords(bytesOf(m_clean)).first());
        QCOMPARE(screen({m_clean, "--control", control}, "control").status, 0);
        const QByteArray contigs = bytesOf(m_scratch.path("control/contigs/contigs.tsv"));
        QCOMPARE(contigs.count("in_control"), 1);
    }

    void wrongUsageIsStatusTwo() { QCOMPARE(screen({m_clean, "--kmer", "9"}, "usage").status, 2); }

    void unlike16sGenesInOneCellAreAWarning() {
        const Scratch scratch;
        const auto verdictWith = [&](const QByteArray& secondGene) {
            QByteArrayList records = fastaRecords(example::simulatedAssembly({{"own", 1, 0.5, 700'000}}));
            std::sort(records.begin(), records.end(), [](const auto& a, const auto& b) { return a.size() > b.size(); });
            records[0] += consensus16s("bacteria");
            records[1] += secondGene;
            const QString fasta = scratch.write("cell.fasta", '>' + records.join("\n>") + '\n');
            runCli({"screen", fasta, "--out", scratch.path("out")});
            return tsvRows(bytesOf(scratch.path("out/summary.tsv"))).at(0)["verdict"];
        };
        QCOMPARE(verdictWith(mutated(consensus16s("bacteria"), 0.05, 1)), "clean");
        QCOMPARE(verdictWith(consensus16s("archaea")), "warning");
        QCOMPARE(bytesOf(scratch.path("out/cell/contigs.tsv")).count("\treview\t"), 2);
        QCOMPARE(bytesOf(scratch.path("out/cell/removed.fasta")), "");
    }
};

DECANT_TEST(ScreenTest)

} // namespace decant::tests

#include "screen_test.moc"
