#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/signed_specimen.h"
#include "tests/support/test.h"
#include "ui/report/column_widths.h"
#include "ui/report/letterhead.h"
#include "ui/report/pdf_writer.h"
#include "ui/report/specimen_report.h"

#include <QStandardPaths>

namespace decant::tests {

class SpecimenReportTest : public QObject {
    Q_OBJECT

    /// With its lines as they are printed.
    static QString textOf(const specimen::SpecimenResult& result, const ui::Letterhead& letterhead = {}) {
        const Scratch scratch;
        ui::writePdf(scratch.path("r.pdf"), ui::specimenReport(result, letterhead));
        return QString::fromUtf8(runProgram("pdftotext", {"-raw", scratch.path("r.pdf"), "-"}).out);
    }

private Q_SLOTS:
    void initTestCase() {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty()) {
            QSKIP("Poppler's pdftotext is not installed.");
        }
    }

    void aSignedPositiveIsOnePageWithAllThatAPhysicianNeeds() {
        specimen::SpecimenResult result = signedSpecimen();
        result.content.conclusion.comment = "Phoned to the <b>ward</b>.";
        const QString text = textOf(result, {"Test laboratory", "1 Test Road", {}, "Developed here."}).simplified();
        for (const char* part : {"Test laboratory", "1 Test Road", "Final report", "Test Patient", "P-1", "1961", "S-1",
                                 "CSF", "Detected", "Listeria monocytogenes", "412", "Phoned to the <b>ward</b>.",
                                 "DNA: Passed", "Developed here.", "Reviewer A", "Page 1 of 1"}) {
            DECANT_VERIFY_CONTAINS(text, part);
        }
        QVERIFY(!text.contains("Preliminary"));
    }

    void aMissingSignatureMakesItPreliminary() {
        specimen::SpecimenResult result = signedSpecimen();
        result.needsSecondSignature = true;
        DECANT_VERIFY_CONTAINS(textOf(result), "awaits a second signature");
        result.signatures = {};
        DECANT_VERIFY_CONTAINS(textOf(result), "Preliminary");
    }

    void anAmendedReportNamesTheOneThatItReplaces() {
        specimen::SpecimenResult result = signedSpecimen();
        const QString first = result.reportNumber();
        amend(result, "carry-over");
        result.content.conclusion.organisms.clear();
        const QString text = textOf(result).simplified();
        for (const QString& part : QStringList{"Amended report", "replaces report " + first, "Reason: carry-over"}) {
            DECANT_VERIFY_CONTAINS(text, part);
        }
    }

    void noNameBreaksWithinAWord() {
        specimen::SpecimenResult result = signedSpecimen();
        io::SpecimenDetails& details = result.content.details;
        details.patientName = "Maria Anna Wolfeschlegelsteinhausen de la Cruz-Featherstonehaugh";
        details.requester = "Department of Paediatric Haematology and Oncology Ward-Seventeen-East";
        details.id = "CSF-2025-000412-A";
        specimen::ReportedOrganism& organism = result.content.conclusion.organisms[0];
        organism.name = "Thermoanaerobacterium thermosaccharolyticum related to Epstein-Barr virus";
        organism.doubt = QString("Few reads were found. ").repeated(8);
        const QString text = textOf(result).section("Signatures", 0, 0);
        for (const QString& word :
             QStringList{details.patientName, details.requester, details.id, organism.name}.join(' ').split(' ')) {
            DECANT_VERIFY_CONTAINS(text, word);
        }
    }

    void aNameCannotReverseTheTextAfterIt() {
        specimen::SpecimenResult result = signedSpecimen();
        result.content.details.id = "S" + QString(QChar(0x202e)) + "-123";
        DECANT_VERIFY_CONTAINS(textOf(result), "S-123 · P-1 · Test Patient");
    }

    void aColumnGetsItsLongestWordBeforeAnotherGetsMore() {
        const std::vector<double> widths = ui::fittedWidths({{70, 200}, {10, 200}, {5, 5}}, 100);
        DECANT_COMPARE_NEAR(widths[0], 70, 0.01);
        DECANT_COMPARE_NEAR(widths[1], 25, 0.01);
    }

    void theLetterheadKeepsItsLogoWithoutTheFile() {
        QImage logo(2400, 600, QImage::Format_RGB32);
        logo.fill(Qt::red);
        {
            const Scratch scratch;
            logo.save(scratch.path("logo.png"));
            ui::storeLetterhead({"A, B", "line 1\nline 2", ui::readLogo(scratch.path("logo.png"))});
            DECANT_VERIFY_CONTAINS(refusal([&] { (void)ui::readLogo(scratch.write("x.png", "text")); }), "as an image");
        }
        const ui::Letterhead stored = ui::storedLetterhead();
        ui::storeLetterhead({});
        QCOMPARE(stored.name + '|' + stored.contact, "A, B|line 1\nline 2");
        QCOMPARE(stored.logo.size(), QSize(600, 150));
        QCOMPARE(stored.logo.pixelColor(9, 9), QColor(Qt::red));
    }
};

DECANT_TEST(SpecimenReportTest)

} // namespace decant::tests

#include "specimen_report_test.moc"
