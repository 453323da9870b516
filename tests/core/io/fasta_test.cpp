#include "core/io/sequences/fasta.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QStringEncoder>

namespace decant::tests {

class FastaTest : public QObject {
    Q_OBJECT

    static std::vector<io::Contig> read(const QByteArray& text) {
        const Scratch scratch;
        return io::readAssembly(scratch.write("cell.fasta", text)).contigs;
    }

private Q_SLOTS:
    void everyFormGivesTheSameContigs_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray plain = ">one first contig\nACGTNNRY\nacgt\n>two\nGGCC\n";
        QTest::newRow("plain") << plain;
        QTest::newRow("Windows line ends") << QByteArray(plain).replace("\n", "\r\n");
        QTest::newRow("old Mac line ends") << QByteArray(plain).replace("\n", "\r");
        QTest::newRow("blank lines") << "\n" + QByteArray(plain).replace("\n", "\n \n");
        QTest::newRow("no last line end") << plain.chopped(1);
        QTest::newRow("one line") << QByteArray(plain).replace("RY\n", "RY");
        QTest::newRow("spaces") << QByteArray(plain).replace("ACGT", " AC GT\t");
        QTest::newRow("comment") << "; made today\n" + plain;
        QTest::newRow("byte order mark") << "\xef\xbb\xbf" + plain;
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("UTF-16") << QByteArray(utf16(QString(plain)));
    }

    void everyFormGivesTheSameContigs() {
        QFETCH(QByteArray, text);
        const std::vector<io::Contig> contigs = read(text);
        QCOMPARE(contigs.size(), 2);
        QCOMPARE(contigs[0].name, "one");
        QCOMPARE(contigs[0].header, "one first contig");
        QCOMPARE(contigs[0].sequence, "ACGTNNRYacgt");
        QCOMPARE(contigs[1].sequence, "GGCC");
    }

    void eachFaultHasItsOwnMessage_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray("\n") << "The file is empty";
        QTest::newRow("FASTQ") << QByteArray("@read\nACGT\n+\nIIII\n") << "line 1: This is FASTQ";
        QTest::newRow("protein") << QByteArray(">p\r\nMKV\r\nLLE\r\n") << "line 3: This looks like protein";
        QTest::newRow("no header") << QByteArray("ACGT\n") << "This is not FASTA";
        QTest::newRow("only names") << QByteArray(">a\n>b\n") << "names but no sequence";
        QTest::newRow("joined files") << QByteArray(">a\nACGT>b\nACGT\n") << "line 2: A header starts in the middle";
        QTest::newRow("digits") << QByteArray(">a\n1 acgt\n") << "\"1\", which is no nucleotide";
        QTest::newRow("endless header") << '>' + QByteArray(20'000, 'A') << "The header is longer";
    }

    void eachFaultHasItsOwnMessage() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        DECANT_VERIFY_CONTAINS(refusal([&] { read(text); }), message);
    }

    void repeatedNamesAreKeptApart() {
        const std::vector<io::Contig> contigs = read(">a x\nA\n>a y\nC\n>\nG\n");
        QCOMPARE(QStringList({contigs[0].name, contigs[1].name, contigs[2].name}),
                 QStringList({"a", "a (2)", "unnamed"}));
        QCOMPARE(contigs[1].header, "a y");
    }

    void coverageComesFromTheHeader() {
        const std::vector<io::Contig> contigs =
            read(">NODE_1_length_4_cov_12.5_ID_3\nA\n>k141_7 flag=1 multi=3.0000 len=4\nA\n>contig_3\nA\n");
        QCOMPARE(contigs[0].coverage, 12.5);
        QCOMPARE(contigs[1].coverage, 3.0);
        QVERIFY(!contigs[2].coverage);
    }

    void aLargeFileIsWrittenAndReadBackUnchanged() {
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        constexpr int count = 1500;
        const auto header = [](int index) {
            return "contig" + QByteArray::number(index) + ' ' + QByteArray(index % 300, 'x');
        };
        for (int index = 0; index < count; ++index) {
            io::writeFastaRecord(file, header(index), std::string(index, "ACGT"[index % 4]));
        }
        const std::vector<io::Contig> contigs = read(file.data());
        QCOMPARE(contigs.size(), count);
        for (int index = 0; index < count; ++index) {
            QCOMPARE(contigs[index].header, header(index));
            QCOMPARE(contigs[index].sequence, std::string(index, "ACGT"[index % 4]));
        }
    }
};

DECANT_TEST(FastaTest)

} // namespace decant::tests

#include "fasta_test.moc"
