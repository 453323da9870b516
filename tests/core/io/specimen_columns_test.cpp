#include "core/io/cohort/cohort_json.h"
#include "core/io/sheet/dates.h"
#include "tests/core/io/read_inputs.h"

namespace decant::tests {

class SpecimenColumnsTest : public QObject {
    Q_OBJECT

    static constexpr const char* counts = "taxid,a\n562,1\n";

private Q_SLOTS:
    void aDateIsReadAsPeopleTypeIt() {
        for (const char* text :
             {"2025-03-24", "2025/3/24", "24.3.25", "3/24/2025", "24 Mar 2025", "24-MAR-25", "March 24th, 2025",
              "Monday 24 March 2025", "2025年3月24日", "20250324", "24032025", "2025-03-24T14:05:00Z", "24Mar2025"}) {
            QVERIFY2(io::parseDate(text, {2026, 1, 1}).value(io::DateOrder::Unknown) == QDate(2025, 3, 24), text);
        }
        QCOMPARE(io::parseDate("24.3.61", {2026, 1, 1}).dayFirst, QDate(1961, 3, 24));
        QCOMPARE(io::parseDate("3/24/2025 2:05 PM").time, QTime(14, 5));
        for (const char* text : {"31/02/2025", "45413", "March", "unknown"}) {
            QVERIFY2(io::parseDate(text).value(io::DateOrder::DayFirst).isNull(), text);
        }
    }

    void theOrderOfDayAndMonthIsShownOrAsked() {
        const auto collected = [](const QByteArray& sheet) {
            return cohortOf(counts, sheet).libraries[0].specimen.collectionDate;
        };
        QCOMPARE(collected("sample,collection date\na,03/04/2025\nb,13/04/2025\n"), QDate(2025, 4, 3));
        QCOMPARE(collected("sample,collection date,DOB\na,03/04/2025,12/31/1970\n"), QDate(2025, 3, 4));
        QCOMPARE(collected("sample,Collection date (dd/mm/yyyy)\na,03/04/2025\n"), QDate(2025, 4, 3));
        const Scratch scratch;
        io::CohortRequest request = requestFor(scratch, counts, "sample,collection date\na,03/04/2025\n");
        io::answer(request, questionOf(request), "month-first");
        QCOMPARE(io::readCohort(request).libraries[0].specimen.collectionDate, QDate(2025, 3, 4));
    }

    void aSpecimenIsDescribedAndSaved() {
        const io::Cohort cohort = cohortOf(
            counts,
            "Sample ID,MRN,Last name,First name,DOB,Specimen ID,Type,Collected,Ordered by,Plate,Well,ERCC reads\n"
            "a,007,Li,Wei,1970-12-31,X1,CSF,2025-03-24 14:05,Ward 3,p1,b07,\"1,200\"\n");
        const io::Library& library = cohort.libraries[0];
        QVERIFY(library.specimen ==
                io::SpecimenDetails({"007", "Li, Wei", {1970, 12, 31}, "X1", "CSF", {2025, 3, 24}, {14, 5}, "Ward 3"}));
        QCOMPARE(library.plate + library.well, "p1B7");
        QVERIFY(library.spikeInReads == 1200);
        QVERIFY(io::cohortFromJson(io::toJson(cohort)) == cohort);
    }

    void whatCannotBeReadIsLeftOutAndSaid() {
        const io::Cohort cohort = cohortOf(counts, "sample,well,DOB\na,top left,soon\n");
        QVERIFY(cohort.libraries[0].well.isEmpty() && cohort.libraries[0].specimen.birthDate.isNull());
        DECANT_VERIFY_CONTAINS(noticesIn(cohort), "\"top left\" cannot be read");
        DECANT_VERIFY_CONTAINS(noticesIn(cohort), "\"soon\" cannot be read");
    }
};

DECANT_TEST(SpecimenColumnsTest)

} // namespace decant::tests

#include "specimen_columns_test.moc"
