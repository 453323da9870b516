#include "core/io/sheet/library_types.h"
#include "tests/core/io/read_inputs.h"

namespace decant::tests {

class LibraryTypesTest : public QObject {
    Q_OBJECT

    static constexpr const char* counts = "taxid,a\n562,1\n";

    /// A letter for each row of the sheet: unstated, sample, negative or positive.
    static QString typesOf(const io::Cohort& cohort) {
        QString letters;
        for (const io::Library& library : cohort.libraries) {
            letters += library.inSheet ? QString("usnp").mid(static_cast<int>(library.type), 1) : QString();
        }
        return letters;
    }

private Q_SLOTS:
    void aTypeIsAPatientsAControlOrAQuestion() {
        for (const char* word : {"kit control", "Air Control", "water_control", "ExtractionBlank2", "NEG CTRL",
                                 "PBS control", "阴性对照"}) {
            QVERIFY2(io::parseLibraryType(word) == io::LibraryType::NegativeControl, word);
        }
        for (const char* word : {"Microbial Community Standard", "pos. control", "阳性对照"}) {
            QVERIFY2(io::parseLibraryType(word) == io::LibraryType::PositiveControl, word);
        }
        for (const char* word : {"CSF", "Human Ocular Surface", "nasal swab", "胸水", "sample"}) {
            QVERIFY2(io::parseLibraryType(word) == io::LibraryType::Sample, word);
        }
        for (const char* word : {"OMR-110", "negative", "sterile swab", "healthy control", "HeLa", "spiked plasma"}) {
            QVERIFY2(!io::parseLibraryType(word), word);
        }
    }

    void anUnknownTypeIsAskedAboutOnce() {
        const Scratch scratch;
        io::CohortRequest request = requestFor(scratch, counts, "sample,type\na,CSF\nb,HeLa\nc,hela\n");
        io::answer(request, questionOf(request), "negative_control");
        QCOMPARE(typesOf(io::readCohort(request)), "snn");
    }

    void columnsOfYesAndNoMarkControls() {
        QCOMPARE(
            typesOf(cohortOf(counts, "sample,type,water_control,Air control,is_blank,positive_control\n"
                                     "a,CSF,No,no,0,\nb,CSF,Yes,no,0,\nc,,No,x,0,\nd,,No,no,1,\ne,,No,no,1,TRUE\n")),
            "snnnp");
        const Scratch scratch;
        io::CohortRequest request = requestFor(scratch, counts, "sample,hela_control\na,no\nb,yes\n");
        io::answer(request, questionOf(request), "negative_control");
        QCOMPARE(typesOf(io::readCohort(request)), "un");
    }

    void aColumnAboutAPatientsControlsMakesNoControlOfThePatient() {
        QCOMPARE(
            typesOf(cohortOf(counts, "sample,type,negative_control,internal_control\na,CSF,NTC1,yes\nNTC1,NTC,,yes\n")),
            "sn");
        const Scratch scratch;
        io::CohortRequest request =
            requestFor(scratch, counts, "sample,type,extraction_control\na,CSF,yes\nb,CSF,yes\nc,NTC,yes\n");
        io::answer(request, questionOf(request), "sample");
        QCOMPARE(typesOf(io::readCohort(request)), "ssn");
    }

    void aNameMakesAControlOnlyWhereItLeavesNoDoubtAndNoTypeIsGiven() {
        const io::Cohort cohort = cohortOf(
            counts, "sample,type\nNTC-2,\nwater_control,\nPos_ctrl_RNA,\nNC12,\ncontrol 3,\nBlank John,\nblank,CSF\n");
        QCOMPARE(typesOf(cohort), "nnpuuus");
        DECANT_VERIFY_CONTAINS(noticesIn(cohort), "\"NTC-2\"");
        QCOMPARE(cohortOf("taxid,water_control\n562,1\n").libraries[0].type, io::LibraryType::NegativeControl);
    }
};

DECANT_TEST(LibraryTypesTest)

} // namespace decant::tests

#include "library_types_test.moc"
