#include "core/io/sequences/depth_file.h"
#include "core/io/sequences/sequence_lengths.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QStringEncoder>

namespace decant::tests {

class DepthFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void depthIsKeptAsRuns() {
        const Scratch scratch;
        const QString depth =
            scratch.write("depth", "#CHROM\tPOS\ta\tb\nx\t3\t1\t1\r\nx\t4\t2\t0\nx\t5\t0\t0\nx\t9\t2\t0");
        const io::GenomeDepth genome = io::readDepth(depth, scratch.write("lengths", "x\t100\ny\t50\n"));
        QVERIFY(genome.sequences.at(0).runs == std::vector<io::DepthRun>({{2, 2, 2}, {8, 1, 2}}));
        QCOMPARE(genome.sequences.at(0).length + genome.sequences.at(1).length, 150);
        QCOMPARE(io::readDepth(depth).sequences.at(0).length, 9);
    }

    void aBedGraphsEndIsNoDepth() {
        const Scratch scratch;
        for (const QByteArray& head : QByteArrayList{"", "track type=bedGraph name=x\n"}) {
            const io::GenomeDepth genome =
                io::readDepth(scratch.write("d", head + "x\t0\t10\t0\nx\t10\t60\t3\nx\t90\t95\t0.4\ny\t5\t7\t2\n"));
            QVERIFY(genome.sequences.at(0).runs == std::vector<io::DepthRun>({{10, 50, 3}, {90, 5, 1}}));
            QVERIFY(genome.sequences.at(1).runs == std::vector<io::DepthRun>({{5, 2, 2}}));
        }
        const io::GenomeDepth twoAlignments = io::readDepth(scratch.write("d", "x\t1\t9\t1\nx\t2\t9\t1\n"));
        QVERIFY(twoAlignments.sequences.at(0).runs == std::vector<io::DepthRun>({{0, 2, 10}}));
    }

    void depthIsReadAsRWritesIt() {
        const Scratch scratch;
        const io::GenomeDepth genome =
            io::readDepth(scratch.write("d", "\"x\"\t99999\t2\n\"x\"\t1e+05\t2\nTotal\t199999\t4\n"));
        QCOMPARE(genome.sequences.size(), std::size_t(1));
        QVERIFY(genome.sequences[0].name == "x" &&
                genome.sequences[0].runs == std::vector<io::DepthRun>({{99998, 2, 2}}));
    }

    void aBedGraphMayEndItsLinesInATab() {
        const io::GenomeDepth genome = io::readDepth(Scratch().write("d", "x\t10\t60\t3\t\n"));
        QVERIFY(genome.sequences.at(0).runs == std::vector<io::DepthRun>({{10, 50, 3}}));
    }

    void depthThatMakesNoSenseIsRefused() {
        const Scratch scratch;
        const auto refused = [&](const QByteArray& depth, const QByteArray& lengths) {
            return refusal(
                [&] { std::ignore = io::readDepth(scratch.write("d", depth), scratch.write("l", lengths)); });
        };
        DECANT_VERIFY_CONTAINS(refused("x\t5\t1\nx\t4\t1\n", "x\t9"), "line 2: The positions are not in order");
        DECANT_VERIFY_CONTAINS(refused("x\t5\n", "x\t9"), "samtools depth");
        DECANT_VERIFY_CONTAINS(refused("x\t5\t1\n", R"({"x": 4})"), "is shorter");
        DECANT_VERIFY_CONTAINS(refused("", "x\t9"), "no bases");
    }

    void depthIsReadAsAnySystemSavesIt() {
        const Scratch scratch;
        const QString text = "x\t3\t2\n\nx \t 4\t2\n";
        const QByteArray fromPowerShell = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        for (const QByteArray& bytes : {fromPowerShell, text.toUtf8().replace('\n', '\r')}) {
            const io::GenomeDepth genome = io::readDepth(scratch.write("depth", bytes));
            QVERIFY(genome.sequences.at(0).runs == std::vector<io::DepthRun>({{2, 2, 2}}));
        }
        DECANT_VERIFY_CONTAINS(
            refusal([&] { std::ignore = io::readDepth(scratch.write("depth", "x\t1\t1\r\n\r\n\nx\r\n")); }), "line 4");
    }

    void lengthsAreReadAsPeopleKeepThem() {
        const Scratch scratch;
        const QMap<QString, qint64> expected{{"x", 250'000}, {"y", 900}};
        for (const char* table : {"x\t250000\t7\t0\ny\t900\t1\t0\n*\t0\t0\t5\n", "Genome\nx\t250,000\ny\t900\n",
                                  "name;length\nx;250.000\ny;900\nTotal;250.900\n", "length,name\n2.5e5,x\n900,y\n"}) {
            QVERIFY2(io::readSequenceLengths(scratch.write("lengths", table)).byName == expected, table);
        }
        DECANT_VERIFY_CONTAINS(refusal([&] {
                                   std::ignore =
                                       io::readSequenceLengths(scratch.write("lengths", "name,length\nx,NA\ny,9\n"));
                               }),
                               "line 2");
    }
};

DECANT_TEST(DepthFileTest)

} // namespace decant::tests

#include "depth_file_test.moc"
