
#include "core/background/model/model_file.h"
#include "core/background/training/training.h"
#include "core/example/example.h"
#include "core/io/cohort/cohort_reader.h"
#include "core/plate/plate_folder.h"
#include "core/run/run_export.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "ui/report/page_flow.h"

#include <QDir>
#include <QStandardPaths>

namespace decant::tests {

/// Runs `decant --report`, and reads the PDFs with Poppler.
class PdfReportTest : public QObject {
    Q_OBJECT

    Outcome report(const QString& file) {
        return runProgram(builtProgram("decant"), {"--report", m_scratch.path(file), "--out", m_scratch.path("pdf")});
    }

    QString textOf(const QString& pdf) {
        return QString::fromUtf8(runProgram("pdftotext", {m_scratch.path("pdf/" + pdf), "-"}).out).simplified();
    }

    static io::Cohort read(const QString& counts, const QString& samples) {
        return io::readCohort({{.counts = {counts}, .samples = samples}});
    }

    void writeReviewedRun(const example::ExampleFiles& files, const std::shared_ptr<const background::Model>& model) {
        io::Cohort cohort = read(files.runCounts, files.runSamples);
        cohort.libraries[0].name = "../<b>x";
        cohort.libraries[1].concentration.reset();
        cohort.sources[0].path = "simulated-06.tsv";
        run::RunDocument document;
        document.filter({{model}, std::make_shared<const io::Cohort>(cohort)});
        document.setReviewer("Reviewer A");
        const run::ReviewedRun run = document.requireRun();
        document.decide({run.decision(run.listedIn(2).at(0), run::Standing::Reported)}, "grew in culture");
        document.sign(document.offerToSign({"simulated-03", "simulated-06"}), "Reviewer A",
                      m_scratch.path("run.decant"));
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase() {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty()) {
            QSKIP("Poppler's pdftotext is not installed.");
        }
        const example::ExampleFiles files = example::writeExample(m_scratch.path("inputs"));
        const auto model = std::make_shared<const background::Model>(
            background::train(read(files.seriesCounts, files.seriesSamples), {}, {"Test laboratory"}));
        background::saveModel(m_scratch.path("lab.decant-model"), *model);
        writeReviewedRun(files, model);
        plate::screenIntoFolder(files.assemblies(), {}, m_scratch.path());
        for (const char* file : {"lab.decant-model", "run.decant", "plate.decant"}) {
            const Outcome outcome = report(file);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        }
    }

    void aSampleReportHasFindingReasonSignatureAndModel() {
        const QString text = textOf("samples/simulated-03.pdf");
        for (const char* part : {"Listeria monocytogenes", "grew in culture", "Reviewer A", "Test laboratory"}) {
            DECANT_VERIFY_CONTAINS(text, part);
        }
        QVERIFY(text.indexOf("Quality control") < text.indexOf("Listeria"));
        QVERIFY(!text.contains("preliminary"));
    }

    void aPatientGetsOnePageAndAControlNone() {
        const QString text = textOf("specimens/simulated-03.pdf");
        for (const char* part : {"Final report", "Listeria monocytogenes", "Test laboratory", "Page 1 of 1"}) {
            DECANT_VERIFY_CONTAINS(text, part);
        }
        QVERIFY(!QString(text).remove("simulated-03").contains("simulated-0"));
        DECANT_VERIFY_CONTAINS(textOf("specimens/simulated-02.pdf"), "not a negative result");
        QCOMPARE(QDir(m_scratch.path("pdf/specimens")).entryList(QDir::Files).size(), 8);
    }

    void theSpecimensReportsCanBeWrittenAlone() {
        runProgram(builtProgram("decant"),
                   {"--report", m_scratch.path("run.decant"), "--out", m_scratch.path("few"), "--specimens-only"});
        QCOMPARE(QDir(m_scratch.path("few")).entryList({"[a-z]*"}), QStringList("specimens"));
    }

    void aSampleReportNamesNoOtherPatient() {
        for (const QString sample : {"simulated-03", "simulated-06"}) {
            const QString text = textOf("samples/" + sample + ".pdf");
            DECANT_VERIFY_CONTAINS(text, sample);
            QVERIFY(!QString(text).remove(sample).contains("simulated-0"));
        }
    }

    void anInvalidSampleDoesNotReadAsNegative() {
        const QString text = textOf("samples/simulated-02.pdf");
        DECANT_VERIFY_CONTAINS(text, "Invalid");
        DECANT_VERIFY_CONTAINS(text, "preliminary");
        QVERIFY(!text.contains("No findings"));
    }

    void aNameStaysTextAndInsideTheFolder() { DECANT_VERIFY_CONTAINS(textOf("samples/_.__b_x.pdf"), "../<b>x"); }

    void aPlateSaysWhatIsToReviewBeforeItsSamples() {
        DECANT_VERIFY_CONTAINS(textOf("plate.pdf"), QRegularExpression("To review.*Samples.*Removed.*Foreign signature",
                                                                       QRegularExpression::DotMatchesEverythingOption));
    }

    void cellsAcceptedTogetherShareARowOfTheTrail() {
        const QString plate = m_scratch.path("pair/plate.decant");
        runCli({"screen", m_scratch.write("ant.fasta", ">a\nACGT\n"), m_scratch.write("bee.fasta", ">b\nTTGT\n"),
                "--out", m_scratch.path("pair")});
        QCOMPARE(runCli({"curate", plate, "--reviewer", "Quill", "--accept", "ant", "bee"}).status, 0);
        runProgram(builtProgram("decant"), {"--report", plate, "--out", m_scratch.path("pdf/pair")});
        const QString text = textOf("pair/plate.pdf");
        DECANT_VERIFY_CONTAINS(text, "ant, bee");
        QCOMPARE(text.count("Quill"), 1);
    }

    void everyKindHasPageNumbersAndItsLimits() {
        for (const char* pdf : {"model.pdf", "run.pdf", "plate.pdf", "samples/simulated-04.pdf"}) {
            const QString text = textOf(pdf);
            DECANT_VERIFY_CONTAINS(text, "Page 1 of");
            DECANT_VERIFY_CONTAINS(text, "must validate the method");
            DECANT_VERIFY_CONTAINS(text, "sample collection may remain");
        }
    }

    void theReportsOfAnEarlierRunLeaveTheFolder() {
        m_scratch.write("pdf/samples/another patient.pdf", bytesOf(m_scratch.path("pdf/samples/simulated-03.pdf")));
        m_scratch.write("pdf/samples/request form.pdf", "%PDF-1.4 scanned\n%%EOF\n");
        QCOMPARE(report("run.decant").status, 0);
        QVERIFY(!QFileInfo::exists(m_scratch.path("pdf/samples/another patient.pdf")));
        QVERIFY(QFileInfo::exists(m_scratch.path("pdf/samples/request form.pdf")));
    }

    void aDamagedAnalysisGetsNoReport() {
        m_scratch.write("cut.decant", bytesOf(m_scratch.path("run.decant")).chopped(100));
        const Outcome outcome = report("cut.decant");
        QCOMPARE(outcome.status, 1);
        DECANT_VERIFY_CONTAINS(outcome.errors, "checksum");
        QCOMPARE(runProgram(builtProgram("decant"), {"--report", "x"}).status, 2);
    }

    void aHeadingStaysWithItsRowsAndATableRepeatsItsHeader() {
        const auto header = std::make_shared<const ui::Slab>(ui::Slab{1});
        const ui::Slab row{4, {}, false, header};
        QList<QList<double>> heights;
        for (const ui::Page& page : ui::paginate({{7}, {2, {}, true}, row, row, row}, 10)) {
            heights.emplace_back();
            for (const ui::Slab& slab : page) {
                heights.back() << slab.height;
            }
        }
        QCOMPARE(heights, QList<QList<double>>({{7}, {2, 4, 4}, {1, 4}}));
    }
};

DECANT_TEST(PdfReportTest)

} // namespace decant::tests

#include "pdf_report_test.moc"
