#include "core/io/output/table_export.h"
#include "core/io/output/tsv_writer.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace decant::tests {

class TableExportTest : public QObject {
    Q_OBJECT

    static io::Table column(const std::vector<io::Cell>& cells) {
        return {static_cast<int>(cells.size()), {{"key", "Title", [cells](int row) { return cells[row]; }}}};
    }

private Q_SLOTS:
    void filesForProgramsIgnoreTheLocale() {
        const QDateTime moment = QDateTime::fromString("2026-05-04T17:05:06+01:00", Qt::ISODate);
        const QLocale usual;
        QLocale::setDefault(QLocale(QLocale::German));
        const QByteArray tsv =
            io::toTsv(column({qint64(1234567), 1234.56789012, 2.0, NAN, io::Term{"ok", "Fine"}, moment}));
        const QString shown = io::displayText(qint64(1234567));
        const QString shownMoment = io::displayText(moment);
        QLocale::setDefault(usual);
        QCOMPARE(tsv, "key\n1234567\n1234.56789\n2.0\n\nok\n2026-05-04T17:05:06+01:00\n");
        QCOMPARE(shown, "1.234.567");
        QCOMPARE(shownMoment, "4. Mai 2026 17:05 UTC+01:00");
    }

    void aFormulaStaysTextInTsv() {
        QCOMPARE(io::toTsv(column({QString("=cmd()"), QString("-o"), QString("-200"), QString("a\tb\"")})),
                 "key\n'=cmd()\n'-o\n-200\n\"a\tb\"\"\"\n");
        QCOMPARE(io::withoutFormulaGuard("'=cmd()"), "=cmd()");
        QCOMPARE(io::withoutFormulaGuard("'quoted'"), "'quoted'");
    }

    void aRepeatedCellIsMadeOnce() {
        const std::vector kinds{2, -1, 2, 0, -1, 0};
        const QStringList texts{"=a", "b", "=a", "", "c", ""};
        int made = 0;
        const auto cell = [&](int row) {
            ++made;
            return io::Cell(texts[row]);
        };
        const io::Table table{6, {{"key", "Title", io::RepeatingCells{[&](int row) { return kinds[row]; }, cell}}}};
        QCOMPARE(io::toTsv(table), "key\n'=a\nb\n'=a\n\nc\n\n");
        QCOMPARE(made, 4);
    }

    void aFormulaStaysTextInAWorkbook() {
        if (QStandardPaths::findExecutable("python3").isEmpty()) {
            QSKIP("Python, which unzips the workbook here, is not installed.");
        }
        const Scratch scratch;
        io::exportTables(scratch.path("t.xlsx"),
                         {{"t", "a/b", column({QString("=cmd()"), QString("<r>x</r>"), QString("样本"), qint64(7)})}});
        QCOMPARE(runProgram("python3", {"-m", "zipfile", "-e", scratch.path("t.xlsx"), scratch.path()}).status, 0);
        const QString sheet = bytesOf(scratch.path("xl/worksheets/sheet1.xml"));
        QVERIFY(!sheet.contains("<f>"));
        DECANT_VERIFY_CONTAINS(sheet, "<v>7</v>");
        for (const char* text : {"=cmd()", "&lt;r&gt;x&lt;/r&gt;", "样本"}) {
            DECANT_VERIFY_CONTAINS(sheet, text);
        }
    }

    void aTableLongerThanASheetIsNamed() {
        const Scratch scratch;
        const io::Table endless{1'048'576, {{"key", "Title", [](int row) { return io::Cell(qint64(row)); }}}};
        DECANT_VERIFY_CONTAINS(refusal([&] {
                                   io::exportTables(scratch.path("t.xlsx"), {{"a", "A", endless}});
                               }),
                               "a sheet holds only");
        io::exportTables(scratch.path("t.xlsx"), {{"a", "A", column({qint64(7)})}, {"b", "B", endless}});
        QVERIFY(bytesOf(scratch.path("t.xlsx")).size() < 20'000);
    }

    void jsonHasNumbersKeysAndNulls() {
        const Scratch scratch;
        io::exportTables(scratch.path("t.json"),
                         {{"t", {}, column({qint64(7), {}, io::Term{"ok", "Fine"}})}, {"u", {}, column({})}});
        QCOMPARE(QJsonDocument::fromJson(bytesOf(scratch.path("t.json"))).toJson(QJsonDocument::Compact),
                 R"({"t":[{"key":7},{"key":null},{"key":"ok"}],"u":[]})");
    }
};

DECANT_TEST(TableExportTest)

} // namespace decant::tests

#include "table_export_test.moc"
