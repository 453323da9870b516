#include "core/io/sequences/fasta.h"
#include "core/singlecell/rrna/search.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/sequences.h"
#include "tests/support/test.h"

#include <QStandardPaths>

namespace decant::tests {

class RrnaTest : public QObject {
    Q_OBJECT

    static std::vector<singlecell::rrna::Gene> genesIn(const QByteArray& sequence) {
        return singlecell::rrna::findGenes({{}, {{"contig", "contig", sequence.toStdString()}}});
    }

private Q_SLOTS:
    void aDivergedGeneIsFoundOnEitherStrand() {
        QByteArray gene = mutated(consensus16s("bacteria"), 0.12, 1);
        gene.insert(450, randomBases(40, 2)).remove(1000, 25);
        const QByteArray contig = randomBases(3000, 3) + gene + randomBases(2000, 4);
        const auto forward = genesIn(contig);
        const auto backward = genesIn(reverseComplement(contig).toLower());
        QCOMPARE(forward.size(), 1);
        QCOMPARE(backward.size(), 1);
        DECANT_COMPARE_NEAR(forward[0].start, 3000, 12);
        DECANT_COMPARE_NEAR(forward[0].end, 3000 + gene.size(), 12);
        QVERIFY(!forward[0].reverse && backward[0].reverse && !forward[0].partial);
        QCOMPARE(backward[0].start, contig.size() - forward[0].end);
        QCOMPARE(backward[0].sequence, contig.mid(forward[0].start, forward[0].end - forward[0].start).toStdString());
    }

    void eachLocusHasItsBestModel() {
        const auto genes = genesIn(consensus16s("archaea") + consensus16s("bacteria") + consensus16s("bacteria"));
        QCOMPARE(genes.size(), 3);
        QCOMPARE(genes[0].domain, singlecell::rrna::Domain::Archaea);
        QCOMPARE(genes[1].domain, singlecell::rrna::Domain::Bacteria);
    }

    void aShortPieceCountsOnlyAtAContigsEnd() {
        const QByteArray contig = randomBases(2000, 5) + consensus16s("bacteria").left(250);
        const auto genes = genesIn(contig);
        QCOMPARE(genes.size(), 1);
        QVERIFY(genes[0].partial);
        QVERIFY(genesIn(contig + randomBases(2000, 6)).empty());
    }

    void aGeneIsNamedWithItsIdentity() {
        DECANT_NEEDS_SHARED_DATA();
        const auto genes =
            singlecell::rrna::findGenes(io::readAssembly(sharedPath("data/genomes/Helicobacter_pylori_ELS37.fna.gz")));
        QCOMPARE(genes.at(0).nearest.species(), "Helicobacter pylori");
        const QByteArray gene = QByteArray::fromStdString(genes[0].sequence);
        const auto part = singlecell::rrna::nearestSequence(mutated(gene.mid(300, 900), 0.05, 1).toStdString());
        DECANT_COMPARE_NEAR(part.identity, 0.95, 0.02);
        QCOMPARE(part.phylum(), singlecell::rrna::phylumOfTaxon("Helicobacter canis"));
        QVERIFY(!singlecell::rrna::nearestSequence(mutated(gene, 0.2, 2).toStdString()).isNear());
    }

    void otherSequenceHasNone() { QVERIFY(genesIn(randomBases(2'000'000, 7) + QByteArray(5000, 'N')).empty()); }

    void agreesWithBarrnap_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("kingdom");
        QTest::newRow("bacterium") << "Streptococcus_pyogenes_M1_GAS"
                                   << "bac";
        QTest::newRow("archaeon") << "Methanothrix_thermoacetophila_PT"
                                  << "arc";
    }

    void agreesWithBarrnap() {
        DECANT_NEEDS_SHARED_DATA();
        if (QStandardPaths::findExecutable("barrnap").isEmpty()) {
            QSKIP("barrnap is not installed.");
        }
        QFETCH(QString, file);
        QFETCH(QString, kingdom);
        const io::Assembly genome = io::readAssembly(sharedPath("data/genomes/" + file + ".fna.gz"));
        const Scratch scratch;
        const QString path =
            scratch.write("genome.fna", ">genome\n" + QByteArray::fromStdString(genome.contigs[0].sequence));
        QByteArrayList expected = runProgram("barrnap", {"--quiet", "--kingdom", kingdom, path}).out.split('\n');
        expected.removeIf([](const QByteArray& line) { return !line.contains("Name=16S"); });
        const auto genes = singlecell::rrna::findGenes(io::readAssembly(path));
        QVERIFY(!expected.isEmpty());
        QCOMPARE(std::ssize(genes), expected.size());
        for (int index = 0; index < expected.size(); ++index) {
            const QByteArrayList fields = expected[index].split('\t');
            DECANT_COMPARE_NEAR(genes[index].start + 1, fields[3].toInt(), 15);
            DECANT_COMPARE_NEAR(genes[index].end, fields[4].toInt(), 15);
            QCOMPARE(genes[index].reverse, fields[6] == "-");
        }
    }
};

DECANT_TEST(RrnaTest)

} // namespace decant::tests

#include "rrna_test.moc"
