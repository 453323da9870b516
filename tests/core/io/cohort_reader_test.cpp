#include "core/io/cohort/cohort_json.h"
#include "core/io/cohort/cohort_preview.h"
#include "tests/core/io/read_inputs.h"

#include <QJsonArray>

namespace decant::tests {

class CohortReaderTest : public QObject {
    Q_OBJECT

    static io::CohortRequest twoReports(const Scratch& scratch, const QByteArray& sheet) {
        scratch.write("run/a.kraken2.report.txt", smallKrakenReport);
        scratch.write("run/b/report.txt", "100\t500\t500\tU\t0\tunclassified\n");
        io::CohortRequest request;
        request.counts = {scratch.path("run")};
        request.samples = scratch.write("run/sheet.csv", sheet);
        return request;
    }

    static QString totalsOf(const io::Cohort& cohort) {
        QStringList totals{cohort.denominator == io::Denominator::Report ? "report" : "sheet"};
        for (const io::Library& library : cohort.libraries) {
            totals << QString::number(library.totalReads.value_or(0));
        }
        return totals.join(' ');
    }

private Q_SLOTS:
    void theSheetsTotalWinsAndKindsAreNeverMixed() {
        const auto totals = [](const QByteArray& sheet) {
            return totalsOf(io::readCohort(twoReports(Scratch(), sheet)));
        };
        QCOMPARE(totals("sample,conc\na,1\nb,1\n"), "report 1000 500");
        QCOMPARE(totals("sample,total_reads\na,7000\nb,8000\n"), "sheet 7000 8000");
        QCOMPARE(totals("sample,total_reads\na,7000\nb,\n"), "sheet 7000 0");
        QCOMPARE(totals("sample,total_reads\na,1000\nb,\n"), "sheet 1000 500");
        QCOMPARE(totals("sample,total_reads\na,94\nb,12.5\n"), "sheet 0 0");
    }

    void aColumnSumIsNoTotal() {
        const io::Library library = cohortOf("taxid,a\n562,9\n", "sample,conc\na,1\n").libraries[0];
        QVERIFY(!library.totalReads);
        DECANT_VERIFY_CONTAINS(library.faults.at(0).text(), "total_reads");
    }

    void unmatchedRowsAndCountsAreNamed() {
        const io::Cohort cohort = io::readCohort(twoReports(Scratch(), "sample,conc\nc,1\nA,1\n"));
        QCOMPARE(cohort.libraries.size(), 3);
        DECANT_VERIFY_CONTAINS(cohort.libraries[0].faults.at(0).text(), "line 2: \"c\" has no counts");
        QCOMPARE(cohort.libraries[1].countsName, "a");
        DECANT_VERIFY_CONTAINS(cohort.libraries[2].faults.at(0).text(), "\"b\" has no row");
        QVERIFY(!io::isBeyondDoubt(cohort));
    }

    void aFoldersOtherFilesArePassedOverAndABrokenReportStopsNoOther() {
        const Scratch scratch;
        const io::CohortRequest request = twoReports(scratch, "sample,conc\na,1\nb,1\nc,1\n");
        scratch.write("run/a.kraken2.out", "C\tread1\t562\t100\t562:66\n");
        scratch.write("run/multiqc.tsv", "Sample\tgc\tlength\na\t40\t100\n");
        scratch.write("run/c.kraken2.report.txt", "");
        const io::Cohort cohort = io::readCohort(request);
        QCOMPARE(countsIn(cohort), "a/1000: 1763?=5 1773=50 9606h=30 77643?=10; b/500:; c:");
        QCOMPARE(cohort.failures.size(), 1);
        QVERIFY(!cohort.libraries[2].hasCounts && cohort.libraries[2].faults == cohort.failures);
        DECANT_VERIFY_CONTAINS(cohort.notices.at(0).what, "\"a.kraken2.out\"");
        DECANT_VERIFY_CONTAINS(cohort.notices.at(1).what, "\"multiqc.tsv\"");
    }

    void aTableThatIsPassedOverChangesNothingAndIsNotSaidToHoldNoCounts() {
        const Scratch scratch;
        const io::CohortRequest request = twoReports(scratch, "sample,conc\na,1\nb,1\n");
        const io::Cohort alone = io::readCohort(request);
        scratch.write("run/Combined.tsv", "taxid\tname\ta\n1773\tTB\t50\n1639\tListeria monocytogenes\t9\n");
        const io::Cohort beside = io::readCohort(request);
        QVERIFY(beside.taxa == alone.taxa && beside.libraries == alone.libraries);
        DECANT_VERIFY_CONTAINS(beside.notices.at(0).text(), "tables lie among the classifier's reports");
    }

    void aFolderWithOneUnreadableTableGivesItsCause() {
        const Scratch scratch;
        scratch.write("run/counts.csv", "taxid,a\n\"562,1\n287,2\n");
        io::CohortRequest request;
        request.counts = {scratch.path("run")};
        DECANT_VERIFY_CONTAINS(refusalOf(request), "line 2: A double quote");
    }

    void aSheetThatIsTwiceItsReportsIsNoticed() {
        const auto notices = [](const QByteArray& sheet) {
            return noticesIn(io::readCohort(twoReports(Scratch(), sheet)));
        };
        DECANT_VERIFY_CONTAINS(notices("sample,total_reads\na,2000\nb,1040\n"), "about twice");
        DECANT_VERIFY_CONTAINS(notices("sample,total_reads\na,500\nb,250\n"), "about half");
        QCOMPARE(notices("sample,total_reads\na,2000\nb,5000\n"), "");
    }

    void aSheetsTotalDoesNotUndoSubsampling() {
        const io::Cohort cohort =
            cohortOf("tax_id,tax_level,genus_tax_id,name,nt_rpm,nt_count\n562,1,561,Escherichia coli,100,50\n",
                     "sample,total_reads,spike_in_reads\ns,9000000,4000000\n");
        QCOMPARE(countsIn(cohort), "s/500000: 562=50");
        QVERIFY(cohort.libraries[0].spikeInReads == 400'000);
        DECANT_VERIFY_CONTAINS(noticesIn(cohort), "subsampling");
    }

    void oneTypedConcentrationNeverChangesTheSheetsUnit() {
        const Scratch scratch;
        io::CohortRequest request = requestFor(scratch, "taxid,a,b\n562,9,1\n", "sample,conc (ng/uL)\na,\nb,2\n");
        request.typed = {{"a", {"3", ""}}};
        const io::Cohort cohort = io::readCohort(request);
        QVERIFY(cohort.unit == io::ConcentrationUnit::NanogramPerMicrolitre && cohort.unitStated);
        QVERIFY(cohort.libraries[0].concentration == 3.0 && cohort.libraries[1].concentration == 2.0);
        request.typed = {{"a", {"3 pM", ""}}};
        QVERIFY(io::readCohort(request).unit == cohort.unit && !io::readCohort(request).libraries[0].concentration);
    }

    void twoReportsOfOneSampleAreNeverSummed() {
        const Scratch scratch;
        io::CohortRequest request = twoReports(scratch, "sample,conc\na,1\n");
        request.counts << scratch.path("run/a.kraken2.report.txt");
        QCOMPARE(io::readCohort(request).libraries.size(), 2);
        scratch.write("run/again/a.kreport", smallKrakenReport);
        DECANT_VERIFY_CONTAINS(refusalOf(request), "Two samples are named \"a\"");
    }

    void typedValuesNeedNoSecondReading() {
        const Scratch scratch;
        io::CohortRequest request =
            requestFor(scratch, "taxid,a,b\n562,9,1\n", "sample,conc (nM),total_reads\na,too low,50\n");
        const auto files = io::readCohortFiles(request);
        QVERIFY(QFile::remove(request.samples) && QFile::remove(request.counts[0]));
        request.typed = {{"a", {"12,5", ""}}, {"b", {"2 nM", "1,000"}}};
        const io::Cohort cohort = io::joinCohort(*files, request);
        QVERIFY(cohort.libraries[0].concentration == 12.5 && cohort.libraries[1].concentration == 2000.0);
        QCOMPARE(totalsOf(cohort), "sheet 50 1000");
        QVERIFY(cohort.libraries[0].faults.empty() && cohort.libraries[1].faults.empty());
        QVERIFY2(!io::isBeyondDoubt(cohort), "A notice must reach the user.");
        DECANT_VERIFY_CONTAINS(cohort.notices.at(1).what, "typed in as 12,5");
    }

    void aTableOfNamesGivesNamesAndTaxids() {
        const Scratch scratch;
        io::CohortRequest request = requestFor(scratch, R"({"a": {"562": 1, "listeria monocytogenes": 2}})");
        request.names = scratch.write("names.csv", "Tax ID,Name\n562,Escherichia coli\n1639,Listeria monocytogenes\n");
        const io::Cohort cohort = io::readCohort(request);
        QCOMPARE(countsIn(cohort), "a: 562=1 1639=2");
        QCOMPARE(cohort.taxa[0].name, "Escherichia coli");
    }

    void aTaxdumpGivesParentsAndMergedTaxids() {
        const Scratch scratch;
        scratch.write("dump/nodes.dmp", taxdumpLines("1,1,no rank\n561,1,genus\n562,561,species\n83333,562,strain\n"));
        scratch.write("dump/names.dmp",
                      taxdumpLines("562,Bacillus coli,,synonym\n562,Escherichia coli,,scientific name\n"));
        scratch.write("dump/merged.dmp", taxdumpLines("469598,562\n"));
        io::CohortRequest request = requestFor(scratch, "taxonomy_id\ta\n83333\t4\n469598\t2\n562\t1\n561\t3\n0\t10\n");
        request.names = scratch.path("dump");
        const io::Cohort cohort = io::readCohort(request);
        QCOMPARE(countsIn(cohort), "a/20: 561?=3 562=7");
        QCOMPARE(cohort.taxa[1].name, "Escherichia coli");
        scratch.write("dump/nodes.dmp", taxdumpLines("561,562,genus\n562,561,species\n"));
        QVERIFY2(!io::readCohort(request).libraries.empty(), "A cycle of parents must end.");
    }

    void jsonLosesNothingAndIsChecked() {
        const Scratch scratch;
        const io::Cohort cohort =
            io::readCohort(twoReports(scratch, "sample,conc,type,input,run\nA,0.1,NTC,3,r\nc,low,,,\n"));
        QJsonObject json = io::toJson(cohort);
        QVERIFY(io::cohortFromJson(json) == cohort);
        json["taxa"] = QJsonArray{QJsonObject{{"taxid", "9"}}};
        DECANT_VERIFY_CONTAINS(refusal([&] { std::ignore = io::cohortFromJson(json, "model"); }), "do not fit");
    }

    void theOrderOfRowsLeavesNoTrace() {
        const auto stored = [](const QByteArray& counts, const QByteArray& sheet) {
            io::Cohort cohort = io::sortedByName(cohortOf(counts, sheet));
            cohort.sources.clear();
            cohort.notices.clear();
            return io::toJson(cohort);
        };
        QCOMPARE(stored("taxid,a,b\n562,1,2\n9,3,4\n", "sample,conc,total_reads\na,1,9\nb,2,8\n"),
                 stored("taxid,b,a\n9,4,3\n562,2,1\n", "sample,conc,total_reads\nb,2,8\na,1,9\n"));
    }

    void inputPastALimitIsRefused() {
        DECANT_VERIFY_CONTAINS(refusalOf("{\"a\":" + QByteArray(100, '[')), "nested deeper");
        DECANT_VERIFY_CONTAINS(refusalOf("taxid,a\n" + QByteArray(2 << 20, 'x') + ",1\n"), "A cell is longer");
        DECANT_VERIFY_CONTAINS(refusalOf("taxid,a\n" + QByteArray(10'000'000, '\n')), "rows");
        DECANT_VERIFY_CONTAINS(refusalOf("taxid,lineage,a\n5," + QByteArray("x;").repeated(200) + "y,1\n"),
                               "lineage is deeper");
        DECANT_VERIFY_CONTAINS(refusalOf("{\"a\":{\"" + QByteArray(2 << 20, ';') + "\":1}}"), "A cell is longer");
        DECANT_VERIFY_CONTAINS(refusalOf("taxid,a\n562,99999999999999999999\n"), "not a count");
    }

    void readingCanBeCancelled() {
        const Scratch scratch;
        const numerics::Progress cancelled([](double) { return false; });
        QVERIFY_THROWS_EXCEPTION(numerics::Cancelled,
                                 std::ignore = io::readCohort(twoReports(scratch, "sample\na\n"), cancelled));
    }
};

DECANT_TEST(CohortReaderTest)

} // namespace decant::tests

#include "cohort_reader_test.moc"
