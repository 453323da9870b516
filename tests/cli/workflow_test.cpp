#include "core/example/simulated_genome.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/sequences.h"
#include "tests/support/test.h"

#include <QStandardPaths>

namespace decant::tests {

class WorkflowTest : public QObject {
    Q_OBJECT

    static constexpr auto snakefile = DECANT_SOURCE_DIR "/packaging/snakemake/Snakefile";

private Q_SLOTS:
    void initTestCase() {
        if (QStandardPaths::findExecutable("snakemake").isEmpty()) {
            QSKIP("Snakemake is not installed.");
        }
    }

    void theMergedSummaryIsThatOfOneScreen() {
        const Scratch scratch;
        std::uint64_t seed = 0;
        for (const char* name : {"A10.fasta", "A2 $(x).fa", "B1/contigs.fasta", "B2/contigs.fasta"}) {
            ++seed;
            scratch.write(QString("cells/") + name,
                          example::simulatedAssembly({{"cell", seed, 0.4, 200'000}, {"foreign", 9, 0.6, 30'000}}));
        }
        scratch.write("cells/empty.fasta", "");
        QCOMPARE(runCli({"screen", scratch.path("cells"), "--seed", "5", "--out", scratch.path("one")}).status, 1);

        const Outcome workflow =
            runProgram("snakemake", {"--snakefile", snakefile, "--cores", "2", "--config",
                                     "assemblies=" + scratch.path("cells"), "out=" + scratch.path("many"),
                                     "cli=" + builtProgram("decant-cli"), "shard_size=3", "options=--seed 5"});
        QVERIFY2(workflow.status == 0, qPrintable(workflow.errors));
        QVERIFY(QFileInfo::exists(scratch.path("many/shards/1/plate.decant")));
        QCOMPARE(tsvRows(bytesOf(scratch.path("one/summary.tsv"))).size(), 5U);
        QCOMPARE(bytesOf(scratch.path("many/summary.tsv")), bytesOf(scratch.path("one/summary.tsv")));
    }

    void wellsOfDifferentShardsAreComparedInTheMerge() {
        const Scratch scratch;
        const QByteArray source = randomBases(60'000, 1, 0.6);
        scratch.write("cells/one.fasta", example::simulatedAssembly({{"cell", 1, 0.4, 200'000}}) + ">stray cov=0.5\n" +
                                             source.mid(5000, 900) + '\n');
        scratch.write("cells/two.fasta", ">source cov=900\n" + source + '\n');
        scratch.write("cells/water.fasta", "");
        const QString sheet = scratch.write("sheet.csv", "sample,well,type\none,A1,\ntwo,A2,\nwater,H12,NTC\n");
        QCOMPARE(runCli({"screen", scratch.path("cells"), "--samples", sheet, "--out", scratch.path("one")}).status, 0);
        const Outcome workflow =
            runProgram("snakemake", {"--snakefile", snakefile, "--cores", "2", "--config",
                                     "assemblies=" + scratch.path("cells"), "out=" + scratch.path("many"),
                                     "cli=" + builtProgram("decant-cli"), "shard_size=1", "samples=" + sheet});
        QVERIFY2(workflow.status == 0, qPrintable(workflow.errors));
        QVERIFY(bytesOf(scratch.path("many/one/removed.fasta")).startsWith(">stray"));
        for (const QString file : {"summary.tsv", "one/contigs.tsv", "one/clean.fasta", "water/contigs.tsv"}) {
            QCOMPARE(bytesOf(scratch.path("many/" + file)), bytesOf(scratch.path("one/" + file)));
        }
    }
};

DECANT_TEST(WorkflowTest)

} // namespace decant::tests

#include "workflow_test.moc"
