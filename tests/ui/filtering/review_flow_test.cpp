#include "core/run/specimen_results.h"
#include "tests/support/test.h"
#include "tests/ui/filtering/filtering_fixture.h"
#include "tests/ui/support/user.h"
#include "ui/filtering/dismissal_actions.h"

#include <QApplication>
#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>
#include <QTableView>

namespace decant::tests {

/// A run from its files to its release, with every click and key counted.
class ReviewFlowTest : public FilteringFixture {
    Q_OBJECT

    int m_steps = 0;

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier) {
        ++m_steps;
        waitUntil("the focus", [] { return QApplication::focusWidget() != nullptr; });
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        settle(*m_window);
    }

    void push(const QString& button) {
        ++m_steps;
        QWidget* dialog = QApplication::activeModalWidget();
        click(dialog != nullptr ? *dialog : tab(), button);
        settle(*m_window);
        if (QApplication::activeModalWidget() == nullptr) {
            m_window->activateWindow(); // As a window manager would.
            settle(*m_window);
        }
    }

    void giveFile(const QString& name) {
        ++m_steps;
        answerFileDialog(m_scratch->path(name));
        settle(*m_window);
        m_window->activateWindow();
        settle(*m_window);
    }

    /// Ctrl+click, or a plain click for the first.
    void pickFinding(const QString& sample, const QString& taxid, bool first) {
        ++m_steps;
        const ui::TableView& findings = table("findings");
        const QStringList samples = shownColumn(findings, "sample");
        const QStringList taxids = shownColumn(findings, "taxid");
        int place = 0;
        while (samples.at(place) != sample || taxids.at(place) != taxid) {
            QVERIFY2(++place < samples.size(), qPrintable(sample + ' ' + taxid + " is not listed"));
        }
        const QModelIndex index =
            findings.model().index(findings.model().lineOf(findings.model().matchingRows().at(place)), 0);
        findings.view().scrollTo(index, QAbstractItemView::PositionAtCenter);
        QTest::mouseClick(findings.view().viewport(), Qt::LeftButton, first ? Qt::NoModifier : Qt::ControlModifier,
                          findings.view().visualRect(index).center());
    }

    /// By specimen: its answer, then the taxids that it reports.
    [[nodiscard]] QMap<QString, QStringList> signedIn(const QString& file) const {
        const review::AnalysisFile analysis = review::readAnalysis(m_scratch->path(file));
        QMap<QString, QStringList> results;
        for (const specimen::SpecimenResult& result :
             run::specimenResults(run::reviewedRunOf(analysis, file), analysis)) {
            if (result.status() != specimen::ReportStatus::Preliminary) {
                QStringList& words = results[result.name] << io::keyOf(result.conclusion().answer());
                for (const specimen::ReportedOrganism& organism : result.conclusion().organisms) {
                    words << organism.taxon.taxid;
                }
            }
        }
        return results;
    }

    /// No model. S1 has Listeria and two others, S2 one of those, S3 and S4 nothing, and S5 a failed RNA library.
    void dropSmallRun() {
        const QByteArray counts = "taxid,name,a,b,c,d,e-dna,e-rna,w1,w2,w3\n"
                                  "329,Ralstonia pickettii,200,210,190,205,195,2,200,190,210\n"
                                  "1639,Listeria monocytogenes,400,0,0,0,0,0,0,0,0\n"
                                  "339,Xanthomonas campestris,300,0,0,0,0,0,0,0,0\n"
                                  "80866,Delftia acidovorans,250,240,0,0,0,0,0,0,0\n";
        const QByteArray sheet = "sample,sample_type,total_reads,specimen_id\n"
                                 "a,sample,9000000,S1\nb,sample,9000000,S2\nc,sample,9000000,S3\nd,sample,9000000,S4\n"
                                 "e-dna,sample,9000000,S5\ne-rna,sample,90000,S5\n"
                                 "w1,blank,9000000,\nw2,blank,9000000,\nw3,blank,9000000,\n";
        drop(*m_window, {m_scratch->write("counts.csv", counts), m_scratch->write("samples.csv", sheet)});
        QVERIFY(tab().reviewedRun());
    }

    void changeSettings(const std::function<void(QWidget&)>& change) {
        const ui::SettingsPage page = tab().settingsPage();
        const std::unique_ptr<QWidget> owner(page.widget);
        change(*owner);
        page.apply();
        settle(*m_window);
    }

private Q_SLOTS:

    void theSelectionMovesOnUntilTheRunIsReviewed() {
        dropSmallRun();
        clickRow(table("samples"), "sample", "S1");
        press(Qt::Key_R);
        QCOMPARE(find<ui::PlotView>(tab(), "findingPlot").figure().title, "Xanthomonas campestris");
        press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(shownColumn(find<ui::TableView>(openDialog(), "deciding"), "name"),
                 QStringList({"Xanthomonas campestris", "Delftia acidovorans"}));
        push("reason1");
        QCOMPARE(headline("sampleAnswer").sentence(), "S2 – Detected");
        QCOMPARE(tab().review().reason("a", "finding", "339"), "Likely contaminant");

        push("signNegativeButton");
        push("reason3");
        push("accept");
        giveFile("run.decant");
        QCOMPARE(signedIn("run.decant"), (QMap<QString, QStringList>{{"S2", {"not_detected"}}}));

        push("signOff");
        push("signNegatives");
        push("accept");
        QCOMPARE(signedIn("run.decant").keys(), QStringList({"S2", "S3", "S4"}));
        push("signOff");
        push("signReviewed");
        push("accept");
        QCOMPARE(signedIn("run.decant")["S1"], QStringList({"detected", "1639"}));
        QVERIFY(!signedIn("run.decant").contains("S5"));
    }

    void aSpecimenWithAFailedLibraryShowsEachQcAndIsNotNegative() {
        dropSmallRun();
        clickRow(table("samples"), "sample", "S5");
        DECANT_VERIFY_CONTAINS(headline("sampleAnswer").detail(), "e-rna: 90,000 reads · QC: Invalid");
        DECANT_VERIFY_CONTAINS(headline("sampleAnswer").detail(), "e-dna: 9,000,000 reads");
        QVERIFY(!find(tab(), "signNegativeButton").isEnabled());
        push("commentOrMark");
        push("mark_repeat");
        answerDialog("Please send more fluid");
        QCOMPARE(shownColumn(table("samples"), "outcome").count("Marked for repeat"), 1);
        QCOMPARE(run::conclusionOf(tab().reviewedRun().value(), {4, 5}).comment, "Please send more fluid");
    }

    void aStandingDismissalAppliesToLaterRunsUntilItIsEnded() {
        dropSmallRun();
        clickRow(table("samples"), "sample", "S2");
        push("dismissFindingButton");
        push("makeStanding");
        push("reason3");
        const QString list = QSettings().value("review/dismissals").toString();
        tab().clear();
        dropSmallRun();

        clickRow(table("samples"), "sample", "S2");
        QCOMPARE(headline("sampleAnswer").sentence(), "S2 – Not detected");
        QCOMPARE(shownColumn(table("findings"), "state").value(0), "Standing dismissal");
        DECANT_VERIFY_CONTAINS(find<QLabel>(tab(), "findingReason").text(), "Reviewer A");

        QSettings().setValue("reviewer", "Director");
        ui::showStandingDismissals(tab(), &tab(), list);
        clickRow(find<ui::TableView>(openDialog(), "standingDismissals"), "name", "Delftia acidovorans");
        push("accept");
        QCOMPARE(tsvRows(bytesOf(list)).at(0)["ended_by"], "Director");
        tab().clear();
        dropSmallRun();
        QVERIFY(QFile::remove(list));
        clickRow(table("samples"), "sample", "S2");
        QCOMPARE(headline("sampleAnswer").sentence(), "S2 – Detected");
    }

    void aRequiredSecondSignatureHoldsBackTheRelease() {
        dropSmallRun();
        changeSettings([](QWidget& page) { find<QCheckBox>(page, "needsSecondSignature").setChecked(true); });
        clickRow(table("samples"), "sample", "S3");
        push("signNegativeButton");
        signAs({}, m_scratch->path("run.decant"));
        QVERIFY(signedIn("run.decant").isEmpty());
        push("signOff");
        signAs("Reviewer B");
        QCOMPARE(signedIn("run.decant").keys(), QStringList("S3"));
    }

    void aReadThresholdAppliesToItsClass() {
        dropSmallRun();
        changeSettings([](QWidget& page) { find<QSpinBox>(page, "threshold_bacterium").setValue(500); });
        clickRow(table("samples"), "sample", "S1");
        QCOMPARE(headline("sampleAnswer").sentence(), "S1 – Indeterminate");
    }

    void theCsfRunIsReleasedInFortySteps() {
        DECANT_NEEDS_SHARED_DATA();
        dropCsfRun();
        m_steps = 0;

        press(Qt::Key_A);
        QMap<QString, QStringList> expected;
        for (const TsvRow& pathogen : tsvRows(bytesOf(sharedPath("data/beclean/csf/must-keep.tsv")))) {
            pickFinding(pathogen["sample"], pathogen["taxid"], expected.isEmpty());
            expected[pathogen["sample"]] << pathogen["taxid"];
        }
        press(Qt::Key_R);
        push("reason1");
        push("dismissRestButton");
        push("reason1");
        // The rest leaves out detected organisms of the first tier, on which the selection now stops.
        while (!find<ui::Headline>(tab(), "runAnswer").sentence().endsWith("to sign") && m_steps <= 40) {
            push("dismissFindingButton");
            push("reason1");
        }
        push("signOff");
        push("accept");
        giveFile("csf.decant");
        push("releaseRun");
        QDir().mkdir(m_scratch->path("released"));
        giveFile("released");

        qInfo("The CSF run took %d clicks and keys, and no typed reason.", m_steps);
        QVERIFY(m_steps <= 40);
        QVERIFY(!QDir(m_scratch->path("released")).isEmpty());
        const QMap<QString, QStringList> results = signedIn("csf.decant");
        QCOMPARE(results.size(), 28);
        QCOMPARE(expected.size(), 13);
        for (const TsvRow& patient : tsvRows(bytesOf(sharedPath("data/beclean/csf/diagnosis.tsv")))) {
            QStringList reported = results[patient["sample_name"]];
            QCOMPARE(reported.takeFirst(), patient["diagnosis"] == "positive" ? "detected" : "not_detected");
            QVERIFY(std::is_permutation(reported.cbegin(), reported.cend(), expected[patient["sample_name"]].cbegin(),
                                        expected[patient["sample_name"]].cend()));
        }
    }

    void theRespiratoryRunIsSignedWithNoModelAndNoSettings() {
        DECANT_NEEDS_SHARED_DATA();
        drop(*m_window, {sharedPath("data/respiratory/counts.tsv"), sharedPath("data/respiratory/samples.tsv")});
        QVERIFY(tab().reviewedRun());
        m_steps = 0;
        push("startWithCommon");
        for (const QString name : {"Human mastadenovirus C", "Severe acute respiratory syndrome-related coronavirus"}) {
            ++m_steps;
            clickRow(table("commonTaxa"), "name", shownColumn(table("commonTaxa"), "name").filter(name).at(0),
                     Qt::ControlModifier);
        }
        push("dismissEverywhereButton");
        push("reason3");
        push("signOff");
        push("signAll");
        push("confirmUndecided");
        push("accept");
        giveFile("respiratory.decant");

        QCOMPARE(signedIn("respiratory.decant").size(), 160);
        const run::ReviewedRun& run = tab().reviewedRun().value();
        QMap<QString, int> withVirus;
        for (const TsvRow& swab : tsvRows(bytesOf(sharedPath("data/respiratory/pcr.tsv")))) {
            const auto index = run.findingOf(static_cast<int>(run.names().indexOf(swab["sample"])), "2697049");
            withVirus[swab["sars_cov_2"]] += index && run.answerOn(*index) == specimen::Answer::Detected ? 1 : 0;
        }
        qInfo("Signed in %d steps: SARS-CoV-2 is detected in %d PCR positives and %d negatives.", m_steps,
              withVirus["positive"], withVirus["negative"]);
        QVERIFY(withVirus["positive"] >= 77 && withVirus["negative"] <= 2);
    }
};

DECANT_TEST(ReviewFlowTest)

} // namespace decant::tests

#include "review_flow_test.moc"
