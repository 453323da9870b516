#include "core/example/example.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

class EmbedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void planeAndProfilesHaveTheSameRows() {
        const Scratch scratch;
        const QString fasta = scratch.write("a.fasta", ">one x\n" + QByteArray(150, 'T') + "\n>short\nACGT\n>two\n" +
                                                           QByteArray("acgt").repeated(25) + "ac\n");
        const Outcome outcome = runCli({"embed", fasta, "--step", "50", "--kmer", "2", "--out", scratch.path("xy.tsv"),
                                        "--profiles", scratch.path("kmers.tsv")});
        QCOMPARE(outcome.status, 0);
        const QByteArray plane = bytesOf(scratch.path("xy.tsv"));
        QVERIFY(plane.startsWith("contig\tstart\tend\tx\ty\n"));
        const std::vector<TsvRow> points = tsvRows(plane);
        const std::vector<TsvRow> profiles = tsvRows(bytesOf(scratch.path("kmers.tsv")));
        for (const std::vector<TsvRow>& rows : {points, profiles}) {
            QStringList places;
            for (const TsvRow& row : rows) {
                places << row["contig"] + ':' + row["start"] + '-' + row["end"];
            }
            QCOMPARE(places, QStringList({"one:0-100", "one:50-150", "two:0-100"}));
        }
        QCOMPARE(profiles[0]["AA"].toDouble(), 1.0);
        DECANT_COMPARE_NEAR(profiles[2]["AC"].toDouble(), 50.0 / 99, 1e-7);
    }

    void theSeedChangesTheBytesAndThreadsDoNot() {
        const Scratch scratch;
        const QString fasta = example::writeExample(scratch.path()).contaminatedAssembly;
        const auto planeWith = [&](const QString& threads, const QString& seed) {
            const QString out = scratch.path(threads + seed + ".tsv");
            runCli({"embed", fasta, "--threads", threads, "--seed", seed, "--out", out});
            return bytesOf(out);
        };
        const QByteArray plane = planeWith("1", "0");
        QVERIFY(plane.count('\n') > 500);
        QCOMPARE(planeWith("2", "0"), plane);
        QVERIFY(planeWith("2", "1") != plane);
    }

    void theEnvironmentHoldsTheInstructionSetBack() {
        const Scratch scratch;
        const QStringList arguments{"embed", scratch.write("a.fa", ">a\n" + QByteArray("ACGTT").repeated(100)), "--out",
                                    scratch.path("xy.tsv")};
        if (!runCli(arguments).errors.contains("AVX")) {
            QSKIP("This processor has no AVX2.");
        }
        qputenv("DECANT_INSTRUCTION_SET", "SSE4");
        const Outcome held = runCli(arguments);
        qunsetenv("DECANT_INSTRUCTION_SET");
        DECANT_VERIFY_CONTAINS(held.errors, "SSE4");
    }

    void badInputAndUsageWriteNothing() {
        const Scratch scratch;
        const QString fasta = scratch.write("a.fasta", ">a\nACGT\n");
        const QString out = scratch.path("xy.tsv");
        const Outcome tooShort = runCli({"embed", fasta, "--out", out});
        QCOMPARE(tooShort.status, 1);
        DECANT_VERIFY_CONTAINS(tooShort.errors, "a.fasta: No contig of 100 bases");
        QCOMPARE(runCli({"embed", fasta, "--shortest-contig", "4", "--out", fasta}).status, 1);
        QCOMPARE(runCli({"embed", fasta, "--perplexity", "-3", "--out", out}).status, 2);
        QCOMPARE(runCli({"embed", fasta, "--profiles", out, "--out", out}).status, 2);
        QCOMPARE(runCli({"embed", fasta, "--profiles", scratch.path("XY.tsv"), "--out", out}).status, 2);
        QCOMPARE(bytesOf(fasta), ">a\nACGT\n");
        QVERIFY(!QFile::exists(out));
    }

    void anAnalysisWithDecisionsIsNotReplaced() {
        const Scratch scratch;
        const QByteArray decided = bytesOf(DECANT_SOURCE_DIR "/tests/core/review/versions/1-plate.decant");
        const QString analysis = scratch.write("plate.decant", decided);
        const QString fasta = scratch.write("a.fa", ">a\n" + QByteArray("ACGTT").repeated(100));
        DECANT_VERIFY_CONTAINS(runCli({"embed", fasta, "--out", analysis}).errors, "holds decisions");
        QCOMPARE(bytesOf(analysis), decided);
    }
};

DECANT_TEST(EmbedTest)

} // namespace decant::tests

#include "embed_test.moc"
