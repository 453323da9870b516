#include "core/specimen/specimen_wording.h"
#include "core/specimen/specimens.h"
#include "tests/support/signed_specimen.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace decant::tests {

class SpecimensTest : public QObject {
    Q_OBJECT

    using Answer = specimen::Answer;
    using Quality = specimen::Quality;

    /// Each row is a library's name, its specimen id and its patient id.
    static io::Cohort cohortOf(const QList<QStringList>& rows) {
        io::Cohort cohort;
        for (const QStringList& row : rows) {
            io::Library& library = cohort.libraries.emplace_back(io::Library{row[0]});
            library.specimen.id = row.value(1);
            library.specimen.patientId = row.value(2);
        }
        return cohort;
    }

    static QString groupsIn(const io::Cohort& cohort) {
        QStringList groups;
        for (const specimen::Specimen& one : specimen::specimensOf(cohort)) {
            groups << one.name + '=' + specimen::libraryNames(one, cohort).join('+');
        }
        return groups.join(", ");
    }

private Q_SLOTS:
    void librariesOfOneSpecimenIdAreOne() {
        const io::Cohort cohort = cohortOf({{"a", "S1"}, {"b", "S2", "P2"}, {"c", "s1", "P1"}, {"d"}, {"e", "", "P2"}});
        QCOMPARE(groupsIn(cohort), "S1=a+c, S2=b, d=d, e=e");
        QCOMPARE(specimen::specimensOf(cohort)[0].details.patientId, "P1");
        QVERIFY(specimen::identityProblems(cohort).empty());
    }

    void aControlJoinsNoSpecimen() {
        io::Cohort cohort = cohortOf({{"a", "S1"}, {"water", "S1"}});
        cohort.libraries[1].type = io::LibraryType::NegativeControl;
        QCOMPARE(groupsIn(cohort), "S1=a, water=water");
        QVERIFY(!specimen::specimensOf(cohort)[1].isPatient);
    }

    void twoPatientsAreNeverOneSpecimen() {
        const io::Cohort cohort = cohortOf({{"a", "S1", "P1"}, {"b", "S1", "P2"}});
        QCOMPARE(groupsIn(cohort), "S1 (a)=a, S1 (b)=b");
        DECANT_VERIFY_CONTAINS(specimen::identityProblems(cohort).at(0).what, "not the same patient");
    }

    void aSpecimenIdThatIsAnotherLibrarysNameStaysApart() {
        QCOMPARE(groupsIn(cohortOf({{"a", "b"}, {"b"}})), "b (a)=a, b=b");
    }

    void aFailedRnaLibraryMakesThatPartInvalid() {
        specimen::Conclusion conclusion{{{"d", "DNA"}, {"r", "RNA", Quality::Failed}}};
        QCOMPARE(conclusion.answer(), Answer::Invalid);
        QCOMPARE(specimen::headlineOf(conclusion), "DNA: Not detected · RNA: Invalid");

        conclusion.organisms = {organism("1639", "Listeria monocytogenes", {40, 0})};
        QCOMPARE(conclusion.answer(), Answer::Detected);
        DECANT_VERIFY_CONTAINS(specimen::explanationOf(conclusion).join(' '), "RNA failed quality control");
    }

    void aRepeatThatPassedStandsForItsProtocolAlone() {
        const auto answerWith = [](const QString& first, const QString& repeat) {
            return specimen::Conclusion{{{"a", first, Quality::Failed}, {"b", repeat}}}.answer();
        };
        QCOMPARE(answerWith("RNA", "rna"), Answer::NotDetected);
        QCOMPARE(answerWith("RNA", "DNA"), Answer::Invalid);
        QCOMPARE(answerWith("", ""), Answer::Invalid);
    }

    void aFindingInAFailedLibraryStands() {
        const specimen::Conclusion conclusion{{{"a", {}, Quality::Failed}}, {organism("1639", "Listeria", {9})}};
        QCOMPARE(conclusion.answer(), Answer::Detected);
        DECANT_VERIFY_CONTAINS(specimen::explanationOf(conclusion).join(' '), "may have been missed");
    }

    void aDoubtInAnInvalidLibraryIsNoResult() {
        specimen::Conclusion conclusion{{{"a", {}, Quality::Invalid}},
                                        {organism("10298", "HSV-1", {1}, Answer::Indeterminate)}};
        QCOMPARE(conclusion.answer(), Answer::Invalid);
        conclusion.libraries[0].quality = Quality::Failed;
        QCOMPARE(conclusion.answer(), Answer::Indeterminate);
    }

    void floraIsNegativeAndARepeatIsNot() {
        specimen::Conclusion conclusion{{{"a"}}, {organism("28037", "S. mitis", {900}, Answer::NormalFlora)}};
        QCOMPARE(conclusion.answer(), Answer::NotDetected);
        conclusion.mark = specimen::Mark::Repeat;
        QCOMPARE(conclusion.answer(), Answer::Invalid);
    }

    void anAmendmentSaysWhatChangedWhyAndWhatItReplaces() {
        specimen::SpecimenResult result = signedSpecimen();
        const QString first = result.reportNumber();
        amend(result, "culture was negative");
        result.content.conclusion.organisms.clear();
        const QString text = specimen::amendmentOf(result).join(' ');
        for (const QString& part :
             QStringList{"replaces report " + first, "“Detected”, and is now “Not detected”",
                         "Listeria monocytogenes was “Detected”, and is withdrawn", "Reason: culture was negative"}) {
            DECANT_VERIFY_CONTAINS(text, part);
        }
        QCOMPARE(result.reportNumber(), first.chopped(1) + '2');
    }

    void whatWasSignedIsReadBackOrRefused() {
        QJsonObject json = specimen::toJson(signedSpecimen().content);
        const specimen::ReportContent content = specimen::reportContentFromJson(json, {});
        QCOMPARE(content.details, signedSpecimen().details());
        QCOMPARE(content.conclusion.organisms.at(0).name, "Listeria monocytogenes");
        QCOMPARE(content.conclusion.organisms.at(0).allReads(), 412);
        json["libraries"] = QJsonArray();
        QVERIFY(!refusal([&] { (void)specimen::reportContentFromJson(json, "run.decant"); }).isEmpty());
    }
};

DECANT_TEST(SpecimensTest)

} // namespace decant::tests

#include "specimens_test.moc"
