#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/sequences.h"
#include "tests/support/test.h"

#include <QStandardPaths>

namespace decant::tests {

class KrakenTest : public QObject {
    Q_OBJECT

    /// Screens into `out`, and returns the summary.
    std::vector<TsvRow> screen(const QStringList& arguments, const QString& out) {
        m_outcome =
            runCli(QStringList{"screen", "--points", "200", "--folds", "2", "--out", m_scratch.path(out)} + arguments);
        return tsvRows(bytesOf(m_scratch.path(out + "/summary.tsv")));
    }

    QByteArrayList removedFrom(const QString& folder) const {
        return fastaRecords(bytesOf(m_scratch.path(folder + "/removed.fasta")));
    }

    Scratch m_scratch;
    Outcome m_outcome;
    QString m_database;
    QString m_mixed;
    /// Two species of one genus, 90% identical, which no signature tells apart.
    const QByteArray m_first = randomBases(400'000, 1);
    const QByteArray m_second = mutated(m_first, 0.1, 2);
    const QByteArray m_ownContigs = cutIntoContigs(m_first.left(300'000), 10'000, "own");
    const QByteArray m_foreignContigs = cutIntoContigs(m_second.right(40'000), 5000, "-o");

private Q_SLOTS:
    void initTestCase() {
        if (QStandardPaths::findExecutable("kraken2-build").isEmpty()) {
            QSKIP("Kraken 2 is not installed.");
        }
        m_scratch.write("db/taxonomy/nodes.dmp",
                        "1\t|\t1\t|\tno rank\t|\n2\t|\t1\t|\tgenus\t|\n3\t|\t2\t|\tspecies\t|\n"
                        "4\t|\t2\t|\tspecies\t|\n5\t|\t3\t|\tstrain\t|\n");
        QByteArray names;
        int taxid = 0;
        for (const QByteArray name :
             {"root", "Exemplum", "Exemplum primum", "Exemplum alterum", "Exemplum primum X1"}) {
            names += QByteArray::number(++taxid) + "\t|\t" + name + "\t|\t\t|\tscientific name\t|\n";
        }
        m_scratch.write("db/taxonomy/names.dmp", names);
        const QString library =
            m_scratch.write("library.fa", ">a|kraken:taxid|5\n" + m_first + "\n>b|kraken:taxid|4\n" + m_second + '\n');
        const QString built = m_scratch.path("db");
        QCOMPARE(runProgram("kraken2-build", {"--db", built, "--add-to-library", library, "--no-masking"}).status, 0);
        QCOMPARE(runProgram("kraken2-build", {"--db", built, "--build"}).status, 0);
        m_database = m_scratch.path("-o; $(x) db");
        QVERIFY(QDir().rename(built, m_database));
        m_mixed = m_scratch.write("in/mixed.fasta", ">empty\n>tiny\nACGT\n" + m_ownContigs + m_foreignContigs);
        m_scratch.write("in/broken.fasta", "");
        m_scratch.write("in/unknown.fasta", cutIntoContigs(mutated(m_first, 0.04, 3), 2000, "c"));
    }

    void labelsSeparateNearRelativesAndLeaveAnUnknownCellWhole() {
        const std::vector<TsvRow> summary = screen({m_scratch.path("in"), "--kraken-db", m_database}, "run");
        QCOMPARE(summary[0]["verdict"], "failed");
        QCOMPARE(summary[1]["verdict"], "contaminated");
        QCOMPARE(summary[1]["species"] + ", " + summary[1]["other_species"], "Exemplum primum, Exemplum alterum");
        QCOMPARE(removedFrom("run/mixed"), fastaRecords(m_foreignContigs));
        QCOMPARE(summary[2]["verdict"] + ' ' + summary[2]["removed_bp"], "clean 0");
    }

    void aTargetTaxonPicksTheCell() {
        screen({m_mixed, "--kraken-db", m_database, "--target-taxon", "*alterum"}, "target");
        QCOMPARE(removedFrom("target/mixed"), fastaRecords(m_ownContigs));
    }

    void importedOutputGivesTheSameRemovals() {
        const QString named =
            m_scratch.write("named", runProgram("kraken2", {"--db", m_database, "--use-names", m_mixed}).out);
        const QString bare = m_scratch.write("bare", runProgram("kraken2", {"--db", m_database, m_mixed}).out);
        screen({m_mixed, "--labels", named}, "a");
        QCOMPARE(removedFrom("a/mixed"), fastaRecords(m_foreignContigs));
        screen({m_mixed, "--labels", bare, "--kraken-db", m_database}, "b");
        QCOMPARE(removedFrom("b/mixed"), fastaRecords(m_foreignContigs));
        const TsvRow unnamed = screen({m_mixed, "--labels", bare}, "c")[0];
        QCOMPARE(unnamed["verdict"] + ' ' + unnamed["removed_bp"] + ' ' + unnamed["review_bp"], "warning 0 40000");
    }

    void aFailingKrakenLeavesTheReferenceFreeResult() {
        const QString verdict = screen({m_mixed}, "alone")[0]["verdict"];
        const auto message = [&](const QStringList& arguments) {
            const bool stands = screen(QStringList{m_mixed} + arguments, "failing")[0]["verdict"] == verdict;
            return stands && m_outcome.status == 0 ? m_outcome.errors : QString();
        };
        DECANT_VERIFY_CONTAINS(message({"--kraken-db", m_database, "--kraken", m_scratch.path("absent")}),
                               "was not found");
        DECANT_VERIFY_CONTAINS(message({"--kraken-db", m_scratch.path("in")}), "not a Kraken 2 database");
        m_scratch.write("half/taxo.k2d", bytesOf(m_database + "/taxo.k2d"));
        DECANT_VERIFY_CONTAINS(message({"--kraken-db", m_scratch.path("half")}), "Kraken 2 failed");
    }
};

DECANT_TEST(KrakenTest)

} // namespace decant::tests

#include "kraken_test.moc"
