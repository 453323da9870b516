#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringEncoder>

namespace decant::tests {

class ImportTest : public QObject {
    Q_OBJECT

    /// The table of the model that these inputs train, or else the message.
    static QByteArray trained(const QStringList& inputs) {
        const Scratch scratch;
        const Outcome outcome = runCli(
            QStringList{"train", "--out", scratch.path("m.decant-model"), "--table", scratch.path("m.tsv")} + inputs);
        return outcome.status == 0 ? bytesOf(scratch.path("m.tsv")) : outcome.errors.toUtf8();
    }

    static QByteArray krakenReport(const QJsonObject& counts, qint64 total) {
        QString species;
        qint64 classified = 0;
        for (auto count = counts.begin(); count != counts.end(); ++count) {
            species += QString("0.01\t%1\t%1\tS\t%2\t    Species %2\n").arg(count->toInteger()).arg(count.key());
            classified += count->toInteger();
        }
        return (QString("99\t%1\t%1\tU\t0\tunclassified\n1\t%2\t0\tR\t1\troot\n1\t%2\t0\tD\t2\t  Bacteria\n")
                    .arg(total - classified)
                    .arg(classified) +
                species)
            .toUtf8();
    }

    static std::vector<TsvRow> withoutNames(const QByteArray& table) {
        std::vector<TsvRow> rows = tsvRows(table);
        for (TsvRow& row : rows) {
            row.remove("name");
        }
        return rows;
    }

private Q_SLOTS:
    void itPrintsARowForEachDetectionAndOneForABlank() {
        const Scratch scratch;
        const Outcome outcome =
            runCli({"import", "--counts", scratch.write("c.csv", "taxid,name,a,=b()\n9606,Homo sapiens,7,0\n")});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.out, "sample\ttaxid\tname\treads\ttotal_reads\tconcentration\tflags\tstrains\n"
                              "a\t9606\tHomo sapiens\t7\t\t\thost\t\n'=b()\t\t\t\t\t\t\t\n");
        QCOMPARE(runCli({"import", "--counts", scratch.write("again.tsv", outcome.out)}).out, outcome.out);
    }

    void aQuestionNamesTheOptionThatAnswersIt() {
        const Scratch scratch;
        const QStringList inputs{"import", "--counts", scratch.write("c.csv", "taxid,a\n562,7\n"), "--samples",
                                 scratch.write("s.tsv", "sample\tqPCR conc\tQubit conc\na\t1,234\t2\n")};
        DECANT_VERIFY_CONTAINS(runCli(inputs).errors, "Use --column concentration=HEADER.");
        const QStringList mapped = inputs + QStringList{"--column", "concentration=qPCR conc"};
        DECANT_VERIFY_CONTAINS(runCli(mapped).errors, "Use --decimal-mark point|comma.");
        QCOMPARE(runCli(mapped).status, 1);
        QCOMPARE(tsvRows(runCli(mapped + QStringList{"--decimal-mark", "comma", "--unit", "nM"}).out)
                     .at(0)["concentration"]
                     .toDouble(),
                 1234.0);
        QCOMPARE(runCli(inputs + QStringList{"--where", "run"}).status, 2);
        QCOMPARE(runCli(inputs + QStringList{"--unit", "kg"}).status, 2);
    }

    void oneBadFileGivesStatusOneAndTheRest() {
        const Scratch scratch;
        const Outcome outcome =
            runCli({"import", "--counts", scratch.write("c.csv", "taxid,a\n562,7\n"), scratch.path("absent.txt")});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(tsvRows(outcome.out).size(), 1);
        DECANT_VERIFY_CONTAINS(outcome.errors, "absent.txt");
    }

    void realReportsGiveTheirKnownCountsOrAdvice() {
        DECANT_NEEDS_SHARED_DATA();
        const QRegularExpression unusable("^(kraken2_perread|kraken_mpa|metaphlan)|_rpm");
        const QRegularExpression noCounts("^(barrnap|qiime2|qubit)");
        int checked = 0;
        for (const TsvRow& fact : tsvRows(bytesOf(sharedPath("data/reports/facts.tsv")))) {
            const QString file = fact["file"];
            const Outcome outcome = runCli({"import", "--counts", sharedPath("data/reports/" + file)});
            if (file.contains(unusable) || file.contains(noCounts)) {
                QVERIFY2(outcome.status == 1 && (file.contains(noCounts) || outcome.errors.contains("Bring")),
                         qPrintable(file));
                continue;
            }
            std::vector<TsvRow> rows = tsvRows(outcome.out);
            std::erase_if(rows, [&](const TsvRow& row) {
                return !fact["sample"].isEmpty() && !fact["sample"].startsWith(row["sample"]);
            });
            QVERIFY2(outcome.status == 0 && !rows.empty(), qPrintable(file));
            QCOMPARE(rows[0]["total_reads"],
                     fact["total_definition"].contains("NOT library total") ? "" : fact["total"]);
            const QString taxon = fact["taxon"].section('[', -1).remove(']');
            const auto found = std::find_if(rows.begin(), rows.end(), [&](const TsvRow& row) {
                return row["taxid"] == taxon || row["name"] == taxon || row["name"].endsWith("OTU " + taxon + ')');
            });
            QVERIFY2(found != rows.end() && (*found)["reads"] == fact["taxon_count"], qPrintable(file));
            ++checked;
        }
        QVERIFY(checked >= 29);
    }

    void labATrainsOneModelFromReportsTablesAndJson() {
        DECANT_NEEDS_SHARED_DATA();
        const QString json = sharedPath("data/beclean/labs-ab/counts.json");
        const QString samples = sharedPath("data/beclean/labs-ab/samples.tsv");
        const QJsonObject counts = QJsonDocument::fromJson(bytesOf(json)).object();
        const Scratch scratch;
        QStringList typed;
        QStringList withTotals;
        QStringList longRows;
        for (const TsvRow& row : tsvRows(bytesOf(samples))) {
            if (row["lab"] != "labA") {
                continue;
            }
            const QString name = "样本é" + row["sample_name"];
            const QJsonObject own = counts[row["sample_name"]].toObject();
            const qint64 total = row["total_reads"].toLongLong();
            scratch.write("reports/" + name + ".kraken2.report.txt", krakenReport(own, total));
            const QString nanomolar = QString::number(row["library_concentration"].toDouble() / 1000, 'g', 14);
            typed.prepend(QString("%1;;%2").arg(name.toUpper(), QString(nanomolar).replace('.', ',')));
            withTotals << QString("%1\t%2\t%3 pM")
                              .arg(name, QLocale(QLocale::English).toString(total), row["library_concentration"]);
            for (auto count = own.begin(); count != own.end(); ++count) {
                longRows.prepend(QString("%1,%2,%3").arg(count.key(), name, QString::number(count->toInteger())));
            }
        }
        const std::vector<TsvRow> expected =
            withoutNames(trained({"--counts", json, "--samples", samples, "--where", "lab=labA"}));
        QVERIFY(expected.size() > 300);

        const QString sheet = scratch.write(
            "typed.csv", ("Dilution series, lab A\r\n\r\nSample ID;;Lib conc (nM)\r\n" + typed.join("\r\n")).toUtf8());
        QVERIFY(withoutNames(trained({"--counts", scratch.path("reports"), "--samples", sheet})) == expected);

        QStringEncoder unicodeText(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        const QString unicode = scratch.write(
            "unicode.txt", unicodeText(QString("SAMPLE\tTOTAL READS\tCONCENTRATION\r\n" + withTotals.join("\r\n"))));
        const QString table = scratch.write("long.csv", ("taxid,sample,reads\n" + longRows.join('\n')).toUtf8());
        QVERIFY(withoutNames(trained({"--counts", table, "--samples", unicode})) == expected);
    }
};

DECANT_TEST(ImportTest)

} // namespace decant::tests

#include "import_test.moc"
