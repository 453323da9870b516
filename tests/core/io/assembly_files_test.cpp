#include "core/io/sequences/assembly_files.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

class AssemblyFilesTest : public QObject {
    Q_OBJECT

    static QStringList names(const QStringList& paths) {
        QStringList found;
        for (const io::AssemblyFile& file : io::nameAssemblies(paths)) {
            found << file.sample;
        }
        return found;
    }

private Q_SLOTS:
    void aSampleIsItsFileWithoutExtensions() {
        QCOMPARE(names({"/p/A10.fasta", "/p/A2.FNA.gz", "/p/GCA_01.2.fa", "/p/B.zip", "/p/cell.v2", "/p/x.fasta.txt"}),
                 QStringList({"A2", "A10", "B", "cell.v2", "GCA_01.2", "x"}));
    }

    void repeatedNamesTakeTheirFolders() {
        QCOMPARE(names({"/p/B1/contigs.fasta", "/p/A1/contigs.fasta", "/p/C1.fasta"}), QStringList({"A1", "B1", "C1"}));
        QCOMPARE(names({"/p/A1/spades/contigs.fasta", "/p/B1/spades/contigs.fasta"}), QStringList({"A1", "B1"}));
        QCOMPARE(names({"/one/a.fa", "/one/b.fa", "/two/a.fa", "/two/b.fa"}),
                 QStringList({"one_a", "one_b", "two_a", "two_b"}));
        QCOMPARE(names({"/p/a.fa", "/p/a.fa.gz"}), QStringList({"a.fa", "a.fa.gz"}));
    }

    void aFolderGivesItsAssembliesAndNothingElse() {
        const Scratch scratch;
        const QByteArray fasta = ">a\nACGTACGTACGT\n";
        const QStringList wanted{scratch.write("A1/contigs.fasta", fasta), scratch.write("empty.fasta", ""),
                                 scratch.write("no-extension", fasta)};
        for (const char* other : {"A1/spades.log", "A1/scaffolds.fasta", "A1/K21/final_contigs.fasta", "genes.ffn",
                                  "._empty.fasta", "out/x/clean.fasta", "out/x/removed.fasta", "out/x/contigs.tsv"}) {
            scratch.write(other, fasta);
        }
        scratch.write("notes.txt", "Plate 7");
        QCOMPARE(io::findAssemblies({scratch.path(), wanted[1]}), wanted);
    }
};

DECANT_TEST(AssemblyFilesTest)

} // namespace decant::tests

#include "assembly_files_test.moc"
