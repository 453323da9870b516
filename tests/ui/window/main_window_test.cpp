#include "core/background/model/model_file.h"
#include "core/example/example.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/ui/support/user.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/frame/analysis_tab.h"
#include "ui/common/look/keyboard.h"
#include "ui/common/look/theme.h"
#include "ui/training/training_tab.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QScrollArea>
#include <QScrollBar>
#include <QSemaphore>
#include <QSettings>
#include <QTabBar>
#include <QTextBrowser>

namespace decant::tests {

using ui::Destination;

class MainWindowTest : public QObject {
    Q_OBJECT

    void start() {
        m_window = std::make_unique<ui::MainWindow>();
        showWindow(*m_window);
    }

    ui::AnalysisTab& filtering() { return static_cast<ui::AnalysisTab&>(m_window->tab(Destination::Filtering)); }

    void openExampleRunAndDecide() {
        m_window->showTab(filtering());
        click(filtering(), "tryExample");
        settle(*m_window);
        filtering().decide("Dismiss", {{"simulated-06", "finding", "287", "dismissed"}}, "Why?");
        answerDialog("seen in the blank");
    }

    static void answerUnsavedWork(QMessageBox::StandardButton answer) {
        dynamic_cast<QMessageBox&>(openDialog()).button(answer)->click();
    }

    std::unique_ptr<ui::MainWindow> m_window;

private Q_SLOTS:
    void init() {
        QSettings().clear();
        QSettings().setValue("reviewer", "Reviewer A");
        start();
    }

    void cleanup() {
        for (ui::Tab* tab : m_window->tabs()) {
            tab->clear();
        }
        m_window.reset();
    }

    void theExampleFillsEveryTabWithinALaptopScreen() {
        m_window->resize(1366, 700);
        m_window->tryExample(m_window->tabs());
        settle(*m_window);
        for (ui::Tab* tab : m_window->tabs()) {
            m_window->showTab(*tab);
            QVERIFY2(!tab->dropZone().isVisible() && !tab->isModified(), qPrintable(tab->problems().text()));
            QApplication::processEvents();
            const auto& scroller = find<QScrollArea>(*tab, "pageScroller");
            QVERIFY(scroller.horizontalScrollBar()->maximum() == 0 && scroller.verticalScrollBar()->maximum() == 0);
        }
        const QSize least = m_window->minimumSizeHint();
        QVERIFY2(least.width() <= 800 && least.height() <= 400, qPrintable(QDebug::toString(least)));
    }

    void filesGoToTheTabThatTheyBelongTo() {
        const Scratch scratch;
        const example::ExampleFiles files = example::writeExample(scratch.path());
        drop(*m_window, {files.cleanAssembly});
        QVERIFY(m_window->currentDestination() == Destination::SingleCell);
        drop(*m_window, {files.seriesCounts, files.seriesSamples});
        QVERIFY(m_window->currentDestination() == Destination::Training);
    }

    void aModelAndAnAnalysisDroppedTogetherBothOpen() {
        const Scratch scratch;
        QCOMPARE(runCli({"example", "--out", scratch.path()}).status, 0);
        drop(*m_window, {scratch.path("simulated.decant-model"), scratch.path("run"), scratch.path("plate")});
        for (const ui::Tab* tab : m_window->tabs()) {
            QVERIFY2(tab->canSave() || tab->objectName() == "history", qPrintable(tab->objectName()));
        }
    }

    void closingAsksFirstAndCancelKeepsTheWork() {
        openExampleRunAndDecide();
        QVERIFY(!m_window->close());
        answerUnsavedWork(QMessageBox::Cancel);
        QVERIFY(m_window->isVisible() && filtering().isModified());

        const Scratch scratch;
        m_window->close();
        answerUnsavedWork(QMessageBox::Save);
        answerFileDialog(scratch.path("run"));
        waitUntil("the window to close", [this] { return !m_window->isVisible(); });
        QCOMPARE(review::readAnalysis(scratch.path("run.decant")).review.trail().size(), 1U);
    }

    void unsavedWorkSurvivesAnEndWithoutClosing() {
        openExampleRunAndDecide();
        QVERIFY(ui::Recovery::abandoned(review::analysisSuffix).isEmpty());
        m_window.reset();
        start();
        m_window->recoverAbandonedWork();
        settle(*m_window);
        QCOMPARE(filtering().review().reason("simulated-06", "finding", "287"), "seen in the blank");
        QVERIFY(filtering().isModified());

        m_window->close();
        answerUnsavedWork(QMessageBox::Discard);
        waitUntil("the window to close", [this] { return !m_window->isVisible(); });
        m_window.reset();
        start();
        QVERIFY(ui::Recovery::abandoned(review::analysisSuffix).isEmpty());
    }

    void anUnsavedModelSurvivesAnEndWithoutClosing() {
        const Scratch scratch;
        const example::ExampleFiles files = example::writeExample(scratch.path());
        drop(*m_window, {files.seriesCounts, files.seriesSamples});
        click(*m_window, "acceptImport");
        settle(*m_window);
        const QJsonObject trained = background::toJson(*find<ui::TrainingTab>(*m_window, "training").model());
        m_window.reset();
        start();
        m_window->recoverAbandonedWork();
        settle(*m_window);
        auto& training = find<ui::TrainingTab>(*m_window, "training");
        QVERIFY(training.isModified());
        QCOMPARE(background::toJson(*training.model()), trained);

        training.clear();
        m_window.reset();
        start();
        QVERIFY(ui::Recovery::abandoned(background::modelSuffix).isEmpty());
    }

    void aModelThatSomebodyElseSavedIsNotReplaced() {
        const Scratch scratch;
        QCOMPARE(runCli({"example", "--out", scratch.path()}).status, 0);
        const QString path = scratch.path("simulated.decant-model");
        drop(*m_window, {path});
        background::Model theirs = background::loadModel(path);
        theirs.identity.workflow.lot = "another";
        background::saveModel(path, theirs);
        trigger(*m_window, "actionSave");
        settle(*m_window);
        DECANT_VERIFY_CONTAINS(m_window->currentTab().problems().text(), "Somebody has changed this model");
        QCOMPARE(background::loadModel(path).identity.workflow.lot, "another");
    }

    void signOffNamesWhatIsUndecidedAndWaitsForConsent() {
        openExampleRunAndDecide();
        trigger(*m_window, "actionSignOff");
        click(openDialog(), "signAll");
        DECANT_VERIFY_CONTAINS(find<QLabel>(openDialog(), "signingRemark").text(), "undecided finding");
        QCOMPARE(shownColumn(find<ui::TableView>(openDialog(), "signing"), "name").value(0), "Listeria monocytogenes");
        QVERIFY(!find(openDialog(), "accept").isEnabled());
        click(openDialog(), "confirmUndecided");
        answerDialog();
        static_cast<QDialog&>(openDialog()).reject();
        QVERIFY(filtering().review().signedSamples().isEmpty());
    }

    void theWindowAndTheCommandLineExportTheSameBytes() {
        const Scratch scratch;
        QCOMPARE(runCli({"example", "--out", scratch.path()}).status, 0);
        const example::ExampleFiles files = example::exampleFiles(scratch.path("inputs"));
        drop(*m_window, {scratch.path("simulated.decant-model"), files.runCounts, files.runSamples});
        click(filtering(), "exportRun");
        answerFileDialog(scratch.path("results.tsv"));
        settle(*m_window);
        QVERIFY(!bytesOf(scratch.path("results.tsv")).isEmpty());
        QCOMPARE(bytesOf(scratch.path("results.tsv")), bytesOf(scratch.path("run/results.tsv")));

        drop(*m_window, files.assemblies());
        QDir(scratch.path()).mkdir("window");
        trigger(*m_window, "exportEverything");
        answerFileDialog(scratch.path("window"));
        settle(*m_window);
        int compared = 0;
        const QDir exported(scratch.path("window"));
        for (QDirIterator file(exported.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();
             ++compared) {
            const QString path = file.next();
            QCOMPARE(bytesOf(path), bytesOf(scratch.path("plate/" + exported.relativeFilePath(path))));
        }
        QVERIFY(compared >= 13);
    }

    void closingWaitsForAnExportAndStaysOpenForItsError() {
        for (const bool fails : {true, false}) {
            QSemaphore go;
            filtering().writeExport({}, [&go, fails](const numerics::Progress& progress) {
                go.acquire();
                progress.checkCancelled();
                if (fails) {
                    throw io::InputError({{}, {}, "The disk is full."});
                }
            });
            filtering().clear();
            const bool closedAtOnce = m_window->close();
            go.release();
            settle(*m_window);
            QVERIFY(!closedAtOnce);
            QTRY_COMPARE(m_window->isVisible(), fails);
            QCOMPARE(filtering().problems().text().contains("The disk is full."), fails);
        }
    }

    void signingBesideExportedTablesSaysThatTheyAreOutOfDate() {
        const Scratch scratch;
        scratch.write("calls.tsv", "sample\n");
        m_window->tryExample({&filtering()});
        settle(*m_window);
        filtering().askToSignOff();
        signAs({}, scratch.path("run.decant"));
        DECANT_VERIFY_CONTAINS(filtering().problems().text(), "Export them again.");
    }

    void aPlotIsExportedThroughItsTab() {
        const Scratch scratch;
        openExampleRunAndDecide();
        trigger(find(filtering(), "findingPlot"), "exportPlot");
        answerFileDialog(scratch.path("plot.png"));
        settle(*m_window);
        QVERIFY(bytesOf(scratch.path("plot.png")).startsWith("\x89PNG"));
    }

    void aSignedReportWaitsForAFileThatHasGone() {
        const Scratch scratch;
        openExampleRunAndDecide();
        trigger(*m_window, "actionSignOff");
        signAs({}, scratch.path("run.decant"));
        QFile::remove(scratch.path("run.decant"));
        trigger(*m_window, "actionReport");
        QCOMPARE(openDialog().windowTitle(), "Save analysis");
    }

    void aSignedSampleAsksForTheReasonOfAnAmendment() {
        openExampleRunAndDecide();
        trigger(*m_window, "actionSignOff");
        click(openDialog(), "signAll");
        const Scratch scratch;
        signAs("Reviewer A", scratch.path("run.decant"));
        QVERIFY(!find<QAction>(*m_window, "actionUndo").isEnabled());
        filtering().decide("Withdraw", {{"simulated-06", "finding", "287", ""}});
        QVERIFY(filtering().review().signatures("simulated-06").locked());
        answerDialog("culture came back");
        trigger(*m_window, "actionAuditTrail");
        auto& trail = find<ui::TableView>(openDialog(), "auditTrail");
        QCOMPARE(shownColumn(trail, "action").back(), "Amendment");
        QCOMPARE(shownColumn(trail, "reason").back(), "culture came back");
    }

    void aReportIsExportedFromTheWindow() {
        openExampleRunAndDecide();
        const Scratch scratch;
        trigger(*m_window, "actionReport");
        answerFileDialog(scratch.path());
        settle(*m_window);
        QVERIFY(bytesOf(scratch.path("run.pdf")).startsWith("%PDF"));
        QCOMPARE(QDir(scratch.path("samples")).entryList(QDir::Files).size(), 11);
    }

    void theThemeIsChosenInTheSettings() {
        trigger(*m_window, "actionSettings");
        find<QComboBox>(openDialog(), "theme").setCurrentText("Dark");
        answerDialog();
        QTRY_VERIFY(ui::themeOf(m_window->palette()) == ui::Theme::Dark);
    }

    void helpOpensThePageOfTheTab() {
        m_window->showTab(filtering());
        trigger(*m_window, "actionHelp");
        DECANT_VERIFY_CONTAINS(find(*m_window, "manual").findChild<QTextBrowser*>()->toPlainText(), "Run filtering");
    }

    void aFolderIsTheOneWhoseNameWasTypedLast() {
        const Scratch scratch;
        QDir(scratch.path()).mkpath("run1");
        QDir(scratch.path()).mkpath("run12");
        QSettings().setValue("lastFolder", scratch.path());
        QString chosen;
        ui::askFolder(m_window.get(), "Folder", [&](const QString& path) { chosen = path; });
        auto& name = find<QLineEdit>(openDialog(), "fileNameEdit");
        QTest::keyClicks(&name, "run12", {}, 20);
        static_cast<QDialog*>(name.window())->accept();
        QCOMPARE(QFileInfo(chosen).fileName(), "run12");
    }

    void everyControlHasANameForScreenReaders() {
        m_window->tryExample(m_window->tabs());
        settle(*m_window);
        QStringList unnamed;
        for (ui::Tab* tab : m_window->tabs()) {
            m_window->showTab(*tab);
            for (QWidget* stop : ui::usableTabStops(*tab)) {
                const bool namesItsParts = qobject_cast<QTabBar*>(stop) != nullptr;
                if (!namesItsParts && stop->accessibleName().isEmpty() && stop->property("text").toString().isEmpty()) {
                    unnamed << stop->metaObject()->className() + (' ' + stop->objectName());
                }
            }
        }
        QCOMPARE(unnamed, QStringList());
    }
};

DECANT_TEST(MainWindowTest)

} // namespace decant::tests

#include "main_window_test.moc"
