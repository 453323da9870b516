#include "core/io/files/file_kind.h"
#include "core/io/tables/table_file.h"
#include "tests/core/io/read_inputs.h"

#include <archive.h>
#include <archive_entry.h>

namespace decant::tests {

class WorkbookReaderTest : public QObject {
    Q_OBJECT

    using Parts = QMap<QByteArray, QByteArray>;

    static QByteArray zipped(const Parts& parts) {
        QByteArray bytes(1 << 20, '\0');
        std::size_t used = 0;
        archive* zip = archive_write_new();
        archive_write_set_format_zip(zip);
        archive_write_set_bytes_in_last_block(zip, 1);
        archive_write_open_memory(zip, bytes.data(), bytes.size(), &used);
        for (auto part = parts.begin(); part != parts.end(); ++part) {
            archive_entry* entry = archive_entry_new();
            archive_entry_set_pathname(entry, part.key().constData());
            archive_entry_set_filetype(entry, AE_IFREG);
            archive_write_header(zip, entry);
            archive_write_data(zip, part->constData(), part->size());
            archive_entry_free(entry);
        }
        archive_write_free(zip);
        return bytes.left(static_cast<qsizetype>(used));
    }

    /// A workbook of these sheets, by title, each given as the XML of its rows.
    static QByteArray workbook(const Parts& sheets, Parts parts = {}, const QByteArray& afterRows = {},
                               const QByteArray& properties = {}) {
        QByteArray list;
        QByteArray relations;
        for (auto sheet = sheets.begin(); sheet != sheets.end(); ++sheet) {
            const QByteArray& title = sheet.key();
            list += "<sheet name='" + title + "' r:id='" + title + (title == "hidden" ? "' state='hidden'/>" : "'/>");
            relations += "<Relationship Id='" + title + "' Target='worksheets/" + title + ".xml'/>";
            parts["xl/worksheets/" + title + ".xml"] =
                "<worksheet><sheetData>" + *sheet + "</sheetData>" + afterRows + "</worksheet>";
        }
        parts["xl/workbook.xml"] = "<workbook xmlns:r='r'>" + properties + "<sheets>" + list + "</sheets></workbook>";
        parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
        return zipped(parts);
    }

    static QByteArray rowsOf(const QByteArray& csv) {
        QByteArray xml;
        for (const QByteArray& line : csv.split('\n')) {
            xml += "<row>";
            for (const QByteArray& cell : line.split(',')) {
                xml += cell.toDouble() > 0 ? "<c><v>" + cell + "</v></c>"
                                           : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
            }
            xml += "</row>";
        }
        return xml;
    }

    static QString refusalOfWorkbook(const QByteArray& bytes) {
        return refusal([&] { std::ignore = io::parseTableFile(bytes, "x.xlsx"); });
    }

private Q_SLOTS:
    void cellsReadAsTheyAreShown() {
        const Parts parts{
            {"xl/sharedStrings.xml",
             "<sst><si><r><rPr><i/></rPr><t>E. coli</t></r><r><t> K-12</t></r><rPh><t>x</t></rPh></si></sst>"},
            {"xl/styles.xml", "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='000'/><numFmt numFmtId='165' "
                              "formatCode='0.0 \"pmol/dm3\"'/></numFmts>"
                              "<cellXfs><xf numFmtId='0'/><xf numFmtId='16'><alignment/></xf><xf numFmtId='164'/><xf "
                              "numFmtId='165'/></cellXfs></styleSheet>"}};
        const QByteArray row = "<row r='7'><c r='B7' t='s'><v>0</v></c><c><f>1/10</f><v>0.10000000000000001</v></c><c "
                               "s='1'><v>45413</v></c>"
                               "<c s='2'><v>7</v></c><c s='3'><v>2</v></c><c t='e'><v>#N/A</v></c></row>";
        const io::TableFile file =
            io::parseTableFile(workbook({{"hidden", rowsOf("x")}, {"one", row}}, parts), "x.xlsx");
        QCOMPARE(file.grids.size(), 1);
        QCOMPARE(file.grids[0].texts(0),
                 QStringList({"", "E. coli K-12", "0.1", "2024-05-01", "007", "2 pmol/dm3", "#N/A"}));
        QCOMPARE(file.grids[0].place(0), "sheet one, row 7");
    }

    void aUnitInANumberFormatIsTheCellsUnit() {
        const Parts styles{{"xl/styles.xml",
                            "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='0.0\\ \"nM\"'/>"
                            "<numFmt numFmtId='165' formatCode='0.0,,\"M\"'/></numFmts>"
                            "<cellXfs><xf/><xf numFmtId='164'/><xf numFmtId='165'/></cellXfs></styleSheet>"}};
        const QByteArray row = "<row><c t='str'><v>a</v></c><c s='1'><v>1.234</v></c><c s='2'><v>7000000</v></c></row>";
        const io::Cohort cohort =
            cohortOf("taxid,a\n562,3\n", workbook({{"one", rowsOf("sample,conc,total_reads") + row}}, styles));
        QVERIFY(cohort.libraries[0].concentration == 1234.0 && cohort.libraries[0].totalReads == 7'000'000);
    }

    void datesFollowTheWorkbooksSystem() {
        const Parts styles{{"xl/styles.xml", "<styleSheet><cellXfs><xf numFmtId='22'/></cellXfs></styleSheet>"}};
        const QByteArray bytes =
            workbook({{"one", rowsOf("43951,43951.75")}}, styles, {}, "<workbookPr date1904='1'/>");
        QCOMPARE(io::parseTableFile(bytes, "x.xlsx").grids[0].texts(0),
                 QStringList({"2024-05-01", "2024-05-01 18:00"}));
    }

    void aFormulaThatWasNeverCalculatedIsNotZero() {
        const auto counts = [](const QByteArray& value, const QByteArray& properties) {
            return workbook({{"one", rowsOf("taxid,a") + "<row><c><v>562</v></c><c><f>2+3</f>" + value + "</c></row>"}},
                            {}, {}, properties);
        };
        DECANT_VERIFY_CONTAINS(refusalOf(counts("<v/>", {})), "cell B2: This formula");
        DECANT_VERIFY_CONTAINS(refusalOf(counts("<v>0</v>", "<calcPr fullCalcOnLoad='1'/>")), "cell B2: This formula");
        QCOMPARE(countsIn(cohortOf(counts("<v>0</v>", {}))), "a:");
    }

    void aLongWorksheetCanBeCancelledOrRefusedByItsHead() {
        const QByteArray bytes = workbook({{"one", rowsOf("a,b").repeated(3000)}});
        qint64 announced = 0;
        io::TableReading reading;
        reading.inspect = [&](const io::Grid&, qint64 rows) { announced = rows; };
        reading.progress = numerics::Progress([&](double) { return announced == 0; });
        QVERIFY_THROWS_EXCEPTION(numerics::Cancelled, std::ignore = io::parseTableFile(bytes, "x.xlsx", reading));
        QCOMPARE(announced, 3000);
    }

    void aCellMergedDownwardsStandsInEachOfItsRows() {
        const QByteArray merges = "<mergeCells><mergeCell ref='A1:C1'/><mergeCell ref='A2:A4'/>"
                                  "<mergeCell ref='C2:C3'/></mergeCells>";
        const io::TableFile file = io::parseTableFile(
            workbook({{"one", rowsOf("Title\nlot 7,a,control\n,b,\n,c,\n,d,")}}, {}, merges), "x.xlsx");
        QCOMPARE(file.grids[0].texts(0), QStringList{"Title"});
        QCOMPARE(file.grids[0].texts(2), QStringList({"lot 7", "b", "control"}));
        QCOMPARE(file.grids[0].texts(3), QStringList({"lot 7", "c"}));
        QCOMPARE(file.grids[0].texts(4), QStringList({"", "d"}));
    }

    void oneWorkbookMayHoldCountsAndSamples() {
        const Scratch scratch;
        const QByteArray bytes = workbook({{"counts", rowsOf("taxid,a\n562,3")},
                                           {"notes", rowsOf("hello")},
                                           {"samples", rowsOf("sample,conc,total_reads\na,1.234,10")}});
        const io::CohortRequest request = requestFor(scratch, bytes, bytes);
        QCOMPARE(io::fileKind(request.samples), io::FileKind::CountsAndSampleSheet);
        QCOMPARE(countsIn(io::readCohort(request)), "a/10: 562=3");
        QVERIFY(io::readCohort(request).libraries[0].concentration == 1.234);
    }

    void severalLikelySheetsAreAskedAbout() {
        const Scratch scratch;
        io::CohortRequest request = requestFor(
            scratch, workbook({{"old", rowsOf("taxid,a\n562,3")}, {"new", rowsOf("taxid,a\n562,4")}}),
            workbook({{"x", rowsOf("sample,total_reads\na,10")}, {"y", rowsOf("sample,total_reads\na,20")}}));
        QCOMPARE(questionOf(request).choices, QStringList({"new", "old"}));
        io::answer(request, questionOf(request), "new");
        io::answer(request, questionOf(request), "Y");
        QCOMPARE(countsIn(io::readCohort(request)), "a/20: 562=4");
    }

    void aDamagedWorkbookIsRefused() {
        const QByteArray whole = workbook({{"one", rowsOf("a,b")}});
        DECANT_VERIFY_CONTAINS(refusalOfWorkbook(whole.left(whole.size() - 30)), "damaged");
        for (const QByteArray& rows :
             QByteArrayList{"<row>", "<row><c t='s'><v>5</v></c></row>", "<row><c r='ZZZZ1'><v>1</v></c></row>",
                            QByteArray("<a>").repeated(40) + QByteArray("</a>").repeated(40)}) {
            DECANT_VERIFY_CONTAINS(refusalOfWorkbook(workbook({{"one", rows}})), "damaged");
        }
    }

    void aWorkbookThatSwellsIsRefused() {
        const QByteArray farCell = "<row><c r='XFD1'><v>1</v></c></row>";
        DECANT_VERIFY_CONTAINS(refusalOfWorkbook(workbook({{"one", farCell.repeated(2000)}})), "limit");
    }
};

DECANT_TEST(WorkbookReaderTest)

} // namespace decant::tests

#include "workbook_reader_test.moc"
