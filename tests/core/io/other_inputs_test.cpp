#include "core/io/cohort_preview.h"
#include "core/io/depth_file.h"
#include "core/io/file_kind.h"
#include "core/io/sealed_file.h"
#include "core/io/small_table.h"
#include "tests/core/io/read_inputs.h"

namespace decant::tests {

class OtherInputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFileIsKnownByItsContent() {
        using enum io::FileKind;
        const std::vector<std::pair<QByteArray, io::FileKind>> files{
            {smallKrakenReport, Counts},
            {"taxid,name,a\n562,E. coli,3\n", Counts},
            {R"({"a": {"562": 3}})", Counts},
            {"C\tread\t562\t100\t562:66\n", Counts},
            {"Sample ID;lib conc (pM)\na;1,5\n", SampleSheet},
            {"sample-id\tsite\tyear\tday\n#q2:types\tcategorical\tnumeric\tnumeric\na\tgut\t2008\t3\n", SampleSheet},
            {"taxid\tname\n562\tE. coli\n", Names},
            {"chr1\t5\t1\nchr1\t6\t2\n", Depth},
            {"chr1\t5000\t6\t60\t61\nchr2\t900\t5096\t60\t61\n", SequenceLengths},
            {R"({"chr1": 5000})", SequenceLengths},
            {">contig\nACGT\n", Assembly},
            {"sample_name\tdiagnosis\na\tnegative\n", Diagnoses},
            {io::seal({"decant-model", 1}, {}), Model},
            {io::seal({"decant", 1}, {}), Analysis},
            {"Dear colleague,\nhere are the files.\n", Other},
            {"", Other}};
        const Scratch scratch;
        for (const auto& [content, kind] : files) {
            QVERIFY2(io::fileKind(scratch.write("file", content)) == kind, content);
        }
    }

    void aSampleSheetIsFoundInAFolderOfReports() {
        const Scratch scratch;
        scratch.write("run/a.txt", smallKrakenReport);
        const QString sheet = scratch.write("run/z.csv", "sample,conc\na,1\n");
        const io::SortedInputs inputs = io::sortInputs({scratch.path("run")});
        QCOMPARE(inputs.counts, QStringList{scratch.path("run")});
        QCOMPARE(inputs.sampleSheets, QStringList{sheet});
        QCOMPARE(io::fileKind(scratch.path("run")), io::FileKind::Counts);
    }

    void aListIsReadByItsHeaders() {
        const std::vector<io::WantedColumn> wanted{{io::taxidHeaders()}, {{"tier"}, false}, {io::taxonNameHeaders()}};
        const auto rows =
            io::parseSmallTable("# note\nOur list\n\nOrganism;Tax ID\n E. coli ;562\n;\n'=x;7\n", "list", wanted);
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[0].cells, QStringList({"562", "", "E. coli"}));
        QCOMPARE(rows[0].place, "line 5");
        QCOMPARE(rows[1].cells[2], "=x");
        DECANT_VERIFY_CONTAINS(refusal([&] { std::ignore = io::parseSmallTable("name\nx\n", "list", wanted); }),
                               "no column \"taxid\"");
    }

    void depthIsKeptAsRuns() {
        const Scratch scratch;
        const QString depth =
            scratch.write("depth", "#CHROM\tPOS\ta\tb\nx\t3\t1\t1\r\nx\t4\t2\t0\nx\t5\t0\t0\nx\t9\t2\t0");
        const io::GenomeDepth genome = io::readDepth(depth, scratch.write("lengths", "x\t100\ny\t50\n"));
        QVERIFY(genome.sequences.at(0).runs == std::vector<io::DepthRun>({{2, 2, 2}, {8, 1, 2}}));
        QCOMPARE(genome.sequences.at(0).length + genome.sequences.at(1).length, 150);
        QCOMPARE(io::readDepth(depth).sequences.at(0).length, 9);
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
};

DECANT_TEST(OtherInputsTest)

} // namespace decant::tests

#include "other_inputs_test.moc"
