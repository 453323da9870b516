#include "core/io/files/file_kind.h"
#include "core/io/files/folder_files.h"
#include "core/io/files/sorted_inputs.h"
#include "core/io/saved/sealed_file.h"
#include "core/io/tables/small_table.h"
#include "tests/core/io/read_inputs.h"

#include <QProcess>

namespace decant::tests {

class OtherInputsTest : public QObject {
    Q_OBJECT

    static std::vector<io::SmallTableRow> listOf(const QByteArray& content,
                                                 const std::vector<io::WantedColumn>& wanted) {
        return io::readSmallTable(Scratch().write("list", content), wanted);
    }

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
        QCOMPARE(io::fileKind(scratch.path("run")), io::FileKind::CountsAndSampleSheet);
    }

    void aListIsReadByItsHeaders() {
        const std::vector<io::WantedColumn> wanted{{io::taxidHeaders()}, {{"tier"}, false}, {io::taxonNameHeaders()}};
        const auto rows = listOf("# note\nOur list\n\nOrganism;Tax ID\n E. coli ;562\n;\n'=x;7\n", wanted);
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[0].cells, QStringList({"562", "", "E. coli"}));
        QCOMPARE(rows[0].place, "line 5");
        QCOMPARE(rows[1].cells[2], "=x");
        DECANT_VERIFY_CONTAINS(refusal([&] { std::ignore = listOf("name\nx\n", wanted); }), "no column \"taxid\"");
    }

    void aListsTaxidsAreReadAsASpreadsheetShowsThem() {
        const auto rows = listOf("taxid\tname\n1,773\t1.0\n1.773\ta\n1773.0\ta\n1.773e3\ta\nNA\ta\nnone\ta\n",
                                 {{io::taxidHeaders()}, {io::taxonNameHeaders()}});
        QStringList taxids;
        for (const io::SmallTableRow& row : rows) {
            taxids << row.cells[0];
        }
        QCOMPARE(taxids, QStringList({"1773", "1773", "1773", "1773", "", "none"}));
        QCOMPARE(rows[0].cells[1], "1.0");
    }

    void aTaxdumpWithAnEmptyFileIsRefused() {
        for (const QString empty : {"nodes.dmp", "names.dmp"}) {
            const Scratch scratch;
            io::CohortRequest request = requestFor(scratch, "taxid,a\n562,3\n");
            request.names = scratch.write("nodes.dmp", "1\t|\t1\t|\tno rank\t|\r562\t|\t1\t|\tspecies\t|\r");
            scratch.write("names.dmp",
                          "1\t|\troot\t|\t\t|\tscientific name\t|\r562\t|\tE. coli\t|\t\t|\tscientific name\t|");
            QCOMPARE(io::readCohort(request).taxa.at(0).name, "E. coli");
            scratch.write(empty, "");
            DECANT_VERIFY_CONTAINS(refusalOf(request), empty + ": The file is empty");
        }
    }

    void foldersNestedPastTheLimitAreRefused() {
        const Scratch scratch;
        scratch.write(QString("d/").repeated(32) + "a", "");
        QCOMPARE(io::filesInFolder(scratch.path()).size(), 1);
        scratch.write(QString("d/").repeated(33) + "b", "");
        DECANT_VERIFY_CONTAINS(refusal([&] { std::ignore = io::filesInFolder(scratch.path()); }), "limit of 32");
    }

    void aSampleSheetPastTheLimitOfSamplesIsRefused() {
        DECANT_VERIFY_CONTAINS(refusalOf("taxid,a\n562,3\n", "sample\n" + QByteArray("s\n").repeated(100'001)),
                               "limit");
    }

    void aSealedFileOpensOnlyWhole() {
        const io::SealedFormat format{"decant", 1};
        const QByteArray whole = io::seal(format, {{"a", 7}});
        QCOMPARE(io::unseal(format, whole, "x").content.value("a").toInt(), 7);
        for (qsizetype at = 0; at < whole.size(); ++at) {
            for (const QByteArray& bytes : {whole.left(at), QByteArray(whole).replace(at, 1, "~")}) {
                DECANT_VERIFY_CONTAINS(refusal([&] { std::ignore = io::unseal(format, bytes, "x"); }), "damaged");
            }
        }
    }

    void countsFromAPipeAreReadWhole() {
        const Scratch scratch;
        const QString pipe = scratch.path("a.txt");
        if (QSysInfo::kernelType() == "winnt" || QProcess::execute("mkfifo", {pipe}) != 0) {
            QSKIP("There are no named pipes among the files here.");
        }
        QProcess writer;
        writer.start("tee", {pipe});
        writer.write("taxid,a\n562,3\n");
        QVERIFY(writer.waitForBytesWritten());
        writer.closeWriteChannel();
        io::CohortRequest request;
        request.counts = {pipe};
        QCOMPARE(countsIn(io::readCohort(request)), "a: 562=3");
        QVERIFY(writer.waitForFinished());
    }
};

DECANT_TEST(OtherInputsTest)

} // namespace decant::tests

#include "other_inputs_test.moc"
