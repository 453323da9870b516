#include "tests/support/leaky_plate.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QDir>

namespace decant::tests {

class CurateTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    LeakyPlate m_plate{m_scratch};

private Q_SLOTS:
    void aPlateIsCuratedAndSubmitted() {
        QCOMPARE(runCli({"screen", m_plate.folder, "--samples", m_plate.sheet, "--points", "100", "--folds", "2",
                         "--out", m_scratch.path("out")})
                     .status,
                 0);
        const QString file = m_scratch.path("out/plate.decant");
        const QByteArray screened = bytesOf(file);
        QCOMPARE(runCli({"curate", file, "--accept", "ant"}).status, 2);
        DECANT_VERIFY_CONTAINS(runCli({"curate", file, "--reviewer", "A", "--reject", "ant", "--accept", "eel"}).errors,
                               "no screened cell \"eel\"");
        DECANT_VERIFY_CONTAINS(runCli({"submit", file, "--out", m_scratch.path("genomes")}).errors,
                               "No cell is accepted");
        QCOMPARE(runCli({"curate", file}).out, bytesOf(m_scratch.path("out/summary.tsv")));
        QCOMPARE(bytesOf(file), screened);

        QCOMPARE(runCli({"curate", file, "--reviewer", "A", "--reject", "ant", "--note", "Broken seal"}).status, 0);
        const Outcome curated =
            runCli({"curate", file, "--reviewer", "A", "--accept", "cat", "--remove-everywhere", "bee:stray_cov_900",
                    "--quality", m_scratch.write("checkm2.tsv", "Name\tCompleteness\tContamination\ncat\t12\t0\n")});
        QCOMPARE(tsvRows(curated.out).at(0)["acceptance"] + ' ' + tsvRows(curated.out).at(0)["note"],
                 "rejected Broken seal");
        QCOMPARE(runCli({"submit", file, "--out", m_scratch.path("genomes")}).status, 0);
        QCOMPARE(QDir(m_scratch.path("genomes")).entryList({"*.fasta"}), QStringList{"cat.fasta"});
        QVERIFY(!bytesOf(m_scratch.path("genomes/cat.fasta")).contains("stray"));
        QCOMPARE(tsvRows(bytesOf(m_scratch.path("genomes/genomes.tsv"))).at(0)["misag"], "low");
    }
};

DECANT_TEST(CurateTest)

} // namespace decant::tests

#include "curate_test.moc"
