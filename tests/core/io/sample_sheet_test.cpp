#include "core/io/sheet/sample_names.h"
#include "tests/core/io/read_inputs.h"

namespace decant::tests {

class SampleSheetTest : public QObject {
    Q_OBJECT

    static constexpr const char* counts = R"({"样本": {"562": 5}, "é2": {"562": 1}})";

    static QString faultOf(const io::Library& library) {
        return library.faults.empty() ? QString() : library.faults[0].text();
    }

private Q_SLOTS:
    void aSheetGivesTheSameValuesHoweverItIsSaved_data() {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        add("plain", "sample_name,total_reads,library_concentration\n样本,1234567,12.5\né2,900,1258\n");
        add("semicolons", "Sample ID;Total Reads;lib conc (pM)\r\n样本;1.234.567;12,5\r\né2;900;1.258\r\n");
        add("title and gaps",
            "\xEF\xBB\xBFSample sheet, run "
            "3\nPrepared,today\n\n,SAMPLE,,TOTAL_READS,Concentration\n,样本,,1234567,12.5\n,,,,\n, É2 ,,900,1258\n");
        add("thousands", "sample\ttotal reads\tconc\n样本\t1,234,567\t12.5\né2\t900\t1,258\n");
        add("units in cells", "sample,total_reads,conc\n样本,1234567 reads,12.5 pM\né2,900,1.258nM\n");
        add("nM in the header", "sample,total_reads,conc_nM\né2,900,1.258\n样本,1234567,0.0125\n");
        add("a row of units", "sample,total_reads,conc\n,,nM\n样本,1234567,0.0125\né2,900,1.258\n");
        add("a column of units", "sample,conc,total_reads,unit\n样本,12.5,1234567,pmol/L\né2,1.258,900,nM\n");
        add("millions of reads", "sample,Total reads (M),conc\n样本,1.234567,12.5\né2,0.0009,1258\n");
        add("the plain name wins",
            "sample_name,dna_concentration,library_concentration,total_reads\n样本,3,12.5,1234567\né2,4,1258,900\n");
        add("QIIME 2",
            "#SampleID\ttotal_reads\tconc\n#q2:types\tnumeric\tnumeric\n样本\t1234567\t12.5\né2\t900\t1258\n");
        add("Illumina's lanes", "[Data],,,\nLane,Sample_ID,Sample_Name,conc,total_reads\n1,样本,,12.5,1234567\n1,é2,,"
                                "1258,400\n2,样本,,12.5,1234567\n2,é2,,,500\n");
        add("Illumina's sections",
            "[Header]\nFileFormatVersion,2\n[BCLConvert_Data]\nSample_ID,conc,total_reads\n样本,12.5,1234567\né2,1258,"
            "900\n\n"
            "[Cloud_Data]\nSample_ID,ProjectName,LibraryName,a,b,c\n样本,x,y,1,2,3\né2,x,z,1,2,3\n");
        add("a stray byte in an unused column",
            "sample,total_reads,conc,volume \xB5l\n样本,1234567,12.5,5 \xB5l\né2,900,1258,\n");
        add("on its side", "sample,样本,é2\ntotal_reads,1234567,900\nconc,12.5,1258\n");
        add("a sum, a note and a split accent", "sample,total_reads,conc\n样本,1234567,12.5\ne\xCC\x81"
                                                "2,900,1258\nTotal,1235467,\nChecked on Monday\n");
    }

    void aSheetGivesTheSameValuesHoweverItIsSaved() {
        QFETCH(QByteArray, text);
        const io::Cohort cohort = io::sortedByName(cohortOf(counts, text));
        QCOMPARE(cohort.libraries.size(), 2);
        QVERIFY(cohort.libraries[0].concentration == 1258.0 && cohort.libraries[0].totalReads == 900);
        QVERIFY(cohort.libraries[1].concentration == 12.5 && cohort.libraries[1].totalReads == 1234567);
        QCOMPARE(cohort.libraries[1].detections.at(0).reads, 5);
        QCOMPARE(cohort.unit, io::ConcentrationUnit::Picomolar);
    }

    void aByteThatIsNotUtf8IsAskedAboutWhereItIsUsed() {
        const Scratch scratch;
        io::CohortRequest request =
            requestFor(scratch, "taxid,a\n562,1\n", "WellId,Conc. [pg/\xB5l],Sample Description\nA1,2500,a\n");
        DECANT_VERIFY_CONTAINS(refusalOf(request), "cell B1");
        io::answer(request, questionOf(request), "windows-1252");
        QVERIFY(io::readCohort(request).libraries[0].concentration == 2.5);

        // The header is the Chinese for "sample type", and the cell for "blank".
        request =
            requestFor(scratch, "taxid,a\n562,1\n", "sample,\xD1\xF9\xB1\xBE\xC0\xE0\xD0\xCD\na,\xBF\xD5\xB0\xD7\n");
        io::answer(request, questionOf(request), "gb18030");
        QCOMPARE(io::readCohort(request).libraries[0].type, io::LibraryType::NegativeControl);
    }

    void aQubitExportGivesTheOriginalSamplesConcentration() {
        const io::Cohort cohort =
            cohortOf(counts, "sep=,\nRun ID,Assay Name,Test Name,Qubit® tube conc.,Units,Original sample conc.,Units\n"
                             "r,dsDNA,样本,106,ng/mL,21.2,ng/µL\nr,dsDNA,é2,Out of range,ng/mL,Out of range,ng/µL\n");
        QVERIFY(cohort.libraries[0].concentration == 21.2);
        QCOMPARE(cohort.unit, io::ConcentrationUnit::NanogramPerMicrolitre);
        QCOMPARE(cohort.libraries[0].run, "");
        DECANT_VERIFY_CONTAINS(faultOf(cohort.libraries[1]), "line 4: The concentration of \"é2\" is \"Out of range\"");
    }

    void unitsMayStandBeforeTheirValues() {
        const io::Cohort cohort = cohortOf(
            "taxid,a\n562,1\n", "Units,Original sample conc.,Units,tube conc.,Test Name\nng/uL,21.2,ng/mL,106,a\n");
        QVERIFY(cohort.libraries.at(0).concentration == 21.2);
    }

    void aTapeStationsLadderIsNoLibraryAndItsWellsAreNotThePlates() {
        const io::Cohort cohort =
            cohortOf("taxid,a\n562,1\n", "FileName,Well,Conc. [pg/µl],Sample Description,Alert,Observations\n"
                                         "x.D1000,A1,2350,Ladder,,Ladder\nx.D1000,B1,1210,a,,\n");
        QCOMPARE(cohort.libraries.size(), std::size_t(1));
        QVERIFY(cohort.libraries[0].concentration == 1.21 && cohort.libraries[0].well.isEmpty());
    }

    void nothingStandsInForAnUnusableConcentration() {
        for (const char* cell :
             {"", "0", "-1", "<0.1", "too low", "NaN", "inf", "5 mL", "1e999", "2024-05-01", "1-2"}) {
            const io::Library library =
                cohortOf(counts, QByteArray("sample,total_reads,conc\né2,9,") + cell + '\n').libraries[0];
            QVERIFY2(!library.concentration && faultOf(library).contains("concentration"), cell);
        }
    }

    void aBareNumberIsInTheGivenUnitElseTheModelsElsePicomolar() {
        const Scratch scratch;
        io::CohortRequest request = requestFor(scratch, counts, "sample,conc\né2,2\n");
        QVERIFY(!io::readCohort(request).unitStated);
        DECANT_VERIFY_CONTAINS(io::readCohort(request).notices.back().what, "taken to be in pM");
        request.defaultUnit = io::ConcentrationUnit::NanogramPerMicrolitre;
        QCOMPARE(io::readCohort(request).unit, io::ConcentrationUnit::NanogramPerMicrolitre);
        request.unit = "nM";
        QVERIFY(io::readCohort(request).libraries[0].concentration == 2000.0);
    }

    void whatIsAmbiguousIsAsked_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("choice");
        QTest::addColumn<double>("concentration");
        QTest::newRow("1,234") << QByteArray("sample\tconc\né2\t1,234\n") << "comma" << 1.234;
        QTest::newRow("1.234 among semicolons") << QByteArray("sample;conc\né2;1.234\n") << "comma" << 1234.0;
        QTest::newRow("4,520 beside 1258.2") << QByteArray("sample\tconc\né2\t4,520\nx\t1258.2\n") << "comma" << 4.52;
        QTest::newRow("two columns") << QByteArray("sample,qPCR conc,Qubit conc\né2,1,2\n") << "Qubit conc" << 2.0;
        QTest::newRow("no column of samples") << QByteArray("tube,conc\né2,3\n") << "tube" << 3.0;
        QTest::newRow("a bare number beside nM") << QByteArray("sample,conc\né2,3\nx,4 nM\n") << "nM" << 3000.0;
    }

    void whatIsAmbiguousIsAsked() {
        QFETCH(QByteArray, text);
        QFETCH(QString, choice);
        const Scratch scratch;
        io::CohortRequest request = requestFor(scratch, counts, text);
        const io::Question question = questionOf(request);
        QVERIFY(question.choices.contains(choice));
        io::answer(request, question, choice);
        QTEST(io::readCohort(request).libraries[0].concentration.value_or(0), "concentration");
    }

    void aSheetThatContradictsItselfIsRefused() {
        DECANT_VERIFY_CONTAINS(refusalOf(counts, "sample,conc\na,1\na,2\n"),
                               "line 3: The sample \"a\" is listed twice");
        DECANT_VERIFY_CONTAINS(refusalOf(counts, "lane,sample,conc\n1,a,1\n2,a,2\n"), "same values in every lane");
        DECANT_VERIFY_CONTAINS(refusalOf(counts, "sample,conc\na,1 pM\nb,2 ng/ul\n"), "do not convert");
        DECANT_VERIFY_CONTAINS(refusalOf(counts, "sample,conc (copies/µL)\na,1\n"), "not in a unit");
        DECANT_VERIFY_CONTAINS(refusalOf(counts, "sample,total_reads,conc\na,1,234,567,2\n"), "a comma may have split");
        DECANT_VERIFY_CONTAINS(refusalOf(counts, "sample,conc,note\na,12,5,\nb,3,\n"), "a comma may have split");
    }

    void aColumnThatIsOnlyLikelyIsNamedAndAPartOfTheReadsIsNoTotal() {
        const io::Cohort cohort = cohortOf(counts, "sample,dna_concentration,total_human_reads\né2,1,500\n");
        DECANT_VERIFY_CONTAINS(cohort.notices.at(0).what,
                               "\"dna_concentration\" is taken for \"Library concentration\"");
        QVERIFY(!cohort.libraries[0].totalReads);
    }

    void typesAndOtherColumnsAreKept() {
        const io::Cohort cohort =
            cohortOf(counts, "sample,Sample type,run,Reagent lot,protocol,input (pg),ward\n"
                             "a,NTC,r1,L7,DNA,100,3B\nb,Positive control (mock)\nc,CSF\nd,\ne,blank\nf,control\n");
        using enum io::LibraryType;
        const std::vector expected{NegativeControl, PositiveControl, Sample,
                                   Unstated,        NegativeControl, NegativeControl};
        for (std::size_t row = 0; row < expected.size(); ++row) {
            QCOMPARE(cohort.libraries[row].type, expected[row]);
        }
        const io::Library& first = cohort.libraries[0];
        QCOMPARE(QStringList({first.run, first.lot, first.protocol, first.columns["ward"]}),
                 QStringList({"r1", "L7", "DNA", "3B"}));
        QVERIFY(first.inputMass == 0.1);
    }

    void conditionsChooseRowsWithoutLeavingTheirCountsUnmatched() {
        const Scratch scratch;
        io::CohortRequest request = requestFor(scratch, "taxid,a,b,c,d\n562,1,2,3,0\n287,0,0,0,4\n",
                                               "sample,Lab,run\na,A,1\nb,A,2\nc,A,3\nd,B,1\n");
        request.where = {{"lab", "a"}, {"run", "1"}, {"run", "3"}};
        QCOMPARE(countsIn(io::readCohort(request)), "a: 562=1; c: 562=3");
        QCOMPARE(io::readCohort(request).taxa.size(), 1);
        request.where = {{"lab", "C"}};
        DECANT_VERIFY_CONTAINS(refusalOf(request), "That column has \"A\", \"B\"");
    }

    void namesMatchLooselyOnlyWhereTheMatchIsUnique() {
        using Partners = std::vector<int>;
        QCOMPARE(io::matchSampleNames({"a", "B", "c", "d.kreport"}, {"d", "c_S3_L001_R1_001", " b", "a"}),
                 Partners({3, 2, 1, 0}));
        QCOMPARE(io::sampleNameOfFile("x/P1.breport"), "P1");
        QCOMPARE(io::matchSampleNames({"S1"}, {"S10", "S1_2", "S1-repeat"}), Partners({-1}));
        QCOMPARE(io::matchSampleNames({"pt"}, {"pt_S1", "pt_S2"}), Partners({-1}));
        QCOMPARE(io::matchSampleNames({"ab", "AB"}, {"Ab"}), Partners({-1, -1}));
        QCOMPARE(io::matchSampleNames({"ab", "AB"}, {"AB", "ab"}), Partners({1, 0}));
        QCOMPARE(io::matchSampleNames({"pt", "pt_S1"}, {"pt_S1", "pt_S1.bracken"}), Partners({-1, 0}));
        QCOMPARE(io::matchSampleNames({"pt_S1"}, {"pt_S2"}), Partners({-1}));
    }
};

DECANT_TEST(SampleSheetTest)

} // namespace decant::tests

#include "sample_sheet_test.moc"
