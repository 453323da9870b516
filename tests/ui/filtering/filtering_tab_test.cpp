#include "core/background/model/model_file.h"
#include "core/background/training/training.h"
#include "core/io/cohort/cohort_reader.h"
#include "tests/support/test.h"
#include "tests/ui/filtering/filtering_fixture.h"
#include "tests/ui/support/user.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QTableView>

namespace decant::tests {

class FilteringTabTest : public FilteringFixture {
    Q_OBJECT

    /// The example's sheet with one cell of one column changed.
    [[nodiscard]] QString sheetWith(int row, int column, const QByteArray& cell) const {
        QByteArrayList lines = bytesOf(m_files.runSamples).split('\n');
        QByteArrayList cells = lines[row].split('\t');
        cells[column] = cell;
        lines[row] = cells.join('\t');
        return m_scratch->write("changed.tsv", lines.join('\n'));
    }

private Q_SLOTS:

    void aDroppedRunBecomesAnExportedTable() {
        dropRun();
        QCOMPARE(shownColumn(table("samples"), "sample").first(2), QStringList({"simulated-03", "simulated-06"}));
        QCOMPARE(shownColumn(table("findings"), "name").value(0), "Listeria monocytogenes");
        QCOMPARE(find<ui::PlotView>(tab(), "findingPlot").figure().title, "Listeria monocytogenes");
        answerWithFile("exportRun", "results.tsv");
        QMap<QString, QString> firstFindings;
        for (const TsvRow& row : tsvRows(bytesOf(m_scratch->path("results.tsv")))) {
            firstFindings[row["sample"]] = firstFindings.value(row["sample"], row["name"]);
        }
        QCOMPARE(firstFindings.size(), 11);
        QCOMPARE(firstFindings["simulated-06"], "Pseudomonas aeruginosa");
    }

    void anOverrideIsSignedSavedAndReopened() {
        dropRun();
        decide("dismissFindingButton", "culture was negative");
        clickRow(table("samples"), "sample", "simulated-03");
        trigger(*m_window, "actionUndo");
        QCOMPARE(shownColumn(table("findings"), "state").value(0), "Detected");
        trigger(*m_window, "actionRedo");
        click(tab(), "signOff");
        signAs({}, m_scratch->path("signed.decant"));

        restart();
        drop(*m_window, {m_scratch->path("signed.decant")});
        clickRow(table("samples"), "sample", "simulated-03");
        QCOMPARE(shownColumn(table("findings"), "state").value(0), "Dismissed");
        QCOMPARE(shownColumn(table("findings"), "call").value(0), "Not modelled");
        DECANT_VERIFY_CONTAINS(find<QLabel>(tab(), "findingReason").text(), "culture was negative");
        QVERIFY(tab().review().signatures("simulated-03").locked());
        QVERIFY(!tab().isModified());
    }

    void aMissingConcentrationIsInvalidUntilItIsTypedIn() {
        dropRun(sheetWith(6, 1, "too low"));
        click(tab(), "acceptImport");
        settle(*m_window);
        DECANT_VERIFY_CONTAINS(answer("runAnswer"), "1 invalid");
        QCOMPARE(answer("sampleAnswer"), "simulated-06 – Invalid");
        showPage(2);
        QVERIFY(find<ui::PlotView>(tab(), "heatmap").figure().y.categories.contains("simulated-06 (invalid)"));
        showPage(0);

        decide("typeCovariate", "90");
        QCOMPARE(shownColumn(table("findings"), "state").value(0), "Detected");
        trigger(*m_window, "actionUndo");
        settle(*m_window);
        QCOMPARE(shownColumn(table("findings"), "state").value(0), "Invalid");
    }

    void anotherLotWaitsForAcceptance() {
        dropRun(m_scratch->write("other lot.tsv", bytesOf(m_files.runSamples).replace("\tsimulated", "\tL2")));
        DECANT_VERIFY_CONTAINS(answer("waitingAnswer"), "Not filtered");
        QVERIFY(!tab().reviewedRun() && !tab().canSave());
        decide("acceptLot", "bridging study");
        QCOMPARE(tab().reviewedRun().value().result().options.acceptance.value().reason, "bridging study");
        DECANT_VERIFY_CONTAINS(find<QAbstractButton>(tab(), "bannerChecks").text(), "Lot L2 accepted");
    }

    void aRunWithoutAModelOrBlanksGetsDecontamAndTheLastModelIsOffered() {
        drop(*m_window,
             {m_files.runCounts,
              m_scratch->write("no blanks.tsv", bytesOf(m_files.runSamples).replace("\tcontrol\t", "\tsample\t"))});
        DECANT_VERIFY_CONTAINS(answer("waitingAnswer"), "needs a model");
        QVERIFY(shownColumn(table("decontam"), "name").contains("Pseudomonas aeruginosa"));
        click(tab(), "chooseModel");
        answerFileDialog(model());
        settle(*m_window);
        QVERIFY(tab().reviewedRun());

        tab().clear();
        QCOMPARE(find<QLabel>(tab(), "offeredModel").text(), "Model: simulated");
        drop(*m_window, {m_files.runCounts, m_files.runSamples});
        QVERIFY(tab().reviewedRun());
    }

    void severalModelsAreRememberedAndTheBlanksCanTakeTheirPlace() {
        const QString second = m_scratch->path("second.decant-model");
        io::Cohort series = io::readCohort({{{m_files.seriesCounts}, m_files.seriesSamples}});
        for (io::Library& library : series.libraries) {
            library.lot = "L2";
        }
        background::saveModel(second, background::train(series));
        drop(*m_window, {model(), second, m_files.runCounts, sheetWith(1, 6, "L2")});
        const background::RunResult& result = tab().reviewedRun().value().result();
        QCOMPARE(result.modelOf(0)->identity.workflow.lot, "L2");
        QCOMPARE(result.modelOf(1)->identity.workflow.lot, "simulated");
        QCOMPARE(find<QLabel>(tab(), "offeredModel").text(), "Model: simulated, second");

        showPage(3);
        click(tab(), "useBlanks");
        settle(*m_window);
        QVERIFY(tab().reviewedRun().value().result().givenModels().empty());
        DECANT_VERIFY_CONTAINS(find<QLabel>(tab(), "offeredModel").text(), "negative controls");
    }

    void aLibraryOfAnotherLotIsInvalidUntilItIsAccepted() {
        dropRun(sheetWith(1, 6, "L2"));
        QCOMPARE(answer("sampleAnswer"), "simulated-01 – Invalid");
        decide("acceptLot", "bridging study");
        QCOMPARE(answer("sampleAnswer"), "simulated-01 – Not detected");
    }

    void aNameIsShownWholeAfterASearch() {
        dropRun();
        auto& search = find<QLineEdit>(table("findings"), "search");
        search.setText("Ralstonia");
        search.clear();
        const QTableView& view = table("findings").view();
        QVERIFY(view.columnWidth(0) > view.fontMetrics().horizontalAdvance("Listeria monocytogenes"));
    }

    void anOrganismThatTheModelLacksIsPlottedBesideEveryLibraryWithoutIt() {
        dropRun();
        QMap<QString, std::size_t> points;
        for (const ui::Markers& series : find<ui::PlotView>(tab(), "findingPlot").figure().markers) {
            points[series.name] = series.points.size();
        }
        QCOMPARE(points["Training"], 48U);
        QCOMPARE(points["simulated-03"] + points["Rest of the run"] + points["Blanks"], 11U);
    }

    void theButtonToPressNextStandsOut() {
        const auto standsOut = [this](const QString& name) { return find(tab(), name).property("primary").toBool(); };
        dropRun();
        QVERIFY(standsOut("nextSample") && !standsOut("signOff"));
        while (standsOut("nextSample")) {
            click(tab(), "reportFindingButton");
        }
        QVERIFY(standsOut("signOff"));
        click(tab(), "signOff");
        signAs({}, m_scratch->path("all.decant"));
        QVERIFY(answer("runAnswer").endsWith("all signed") && standsOut("releaseRun"));
    }

    void fromAnotherPageTheReviewStartsAtTheMostUrgentSpecimen() {
        dropRun();
        showPage(1);
        click(tab(), "nextSample");
        QCOMPARE(tab().currentSample(), "simulated-03");
        click(tab(), "nextSample");
        QCOMPARE(tab().currentSample(), "simulated-06");
    }

    void decisionsSurviveACrashThoughTheResultsAreCopiedOnlyOnce() {
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
        dropRun();
        tab().document().save(m_scratch->path("run.decant"));
        settle(*m_window);
        waitUntil("no copy", [&] { return folder.entryList({"*.decant", "*.later"}).isEmpty(); });
        decide("dismissFindingButton", "first");
        waitUntil("the copy", [&] { return !folder.entryList({"*.later"}).isEmpty(); });
        decide("dismissFindingButton", "second");
        restart();
        QCOMPARE(bytesOf(folder.entryInfoList({"*.decant"}).at(0).filePath()), bytesOf(m_scratch->path("run.decant")));
        m_window->recoverAbandonedWork();
        settle(*m_window);
        QCOMPARE(tab().review().reason("simulated-03", "finding", "1639"), "first");
        QCOMPARE(tab().review().trail().back().reason, "second");
    }

    void aClickOnTheHeatmapOpensTheFinding() {
        dropRun();
        showPage(2);
        auto& heatmap = find<ui::PlotView>(tab(), "heatmap");
        clickPlot(heatmap, QPointF(heatmap.figure().x.categories.indexOf("Pseudomonas aeruginosa"), 5));
        QCOMPARE(tab().currentSample(), "simulated-06");
        QVERIFY(table("findings").isVisible());
        QCOMPARE(find<ui::PlotView>(tab(), "findingPlot").figure().title, "Pseudomonas aeruginosa");
    }

    void droppedDiagnosesGiveTheTwoByTwoTable() {
        dropRun();
        drop(*m_window,
             {m_scratch->write("truth.csv", "sample,diagnosis\nsimulated-03,positive\nsimulated-06,negative\n")});
        QCOMPARE(shownColumn(table("contingency"), "diagnosis_positive"), QStringList({"1", "0", "0"}));
        QCOMPARE(shownColumn(table("contingency"), "diagnosis_negative"), QStringList({"1", "0", "0"}));
        showPage(2);
        QCOMPARE(find<ui::PlotView>(tab(), "heatmap").figure().markers.back().name, "False call");
    }

    void theLaboratorysSettingsApplyAtOnce() {
        dropRun();
        const ui::SettingsPage page = tab().settingsPage();
        const std::unique_ptr<QWidget> owner(page.widget);
        find<QLineEdit>(*owner, "internalControl").setText("Escherichia phage T7");
        page.apply();
        settle(*m_window);
        DECANT_VERIFY_CONTAINS(answer("runAnswer"), "8 invalid");
    }

    void eachCsfPathogenIsOnScreenWithoutScrolling() {
        DECANT_NEEDS_SHARED_DATA();
        dropCsfRun();
        const QTableView& view = table("findings").view();
        for (const TsvRow& pathogen : tsvRows(bytesOf(sharedPath("data/beclean/csf/must-keep.tsv")))) {
            clickRow(table("samples"), "sample", pathogen["sample"]);
            const auto line = static_cast<int>(shownColumn(table("findings"), "taxid").indexOf(pathogen["taxid"]));
            QVERIFY2(line >= 0 && view.rowViewportPosition(line) + view.rowHeight(line) <= view.viewport()->height(),
                     qPrintable(pathogen["sample"]));
        }
    }

    void aRunIsReviewedByKeyboardAlone() {
        const auto press = [](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            waitUntil("the focus", [] { return QApplication::focusWidget() != nullptr; });
            QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        };
        dropRun();
        QTRY_COMPARE(QApplication::focusWidget(), &table("samples").view());
        press(Qt::Key_F6);
        QCOMPARE(QApplication::focusWidget(), &table("findings").view());
        press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->objectName(), "reportFindingButton");
        press(Qt::Key_J, Qt::ControlModifier);
        QTRY_COMPARE(tab().currentSample(), "simulated-06");
        press(Qt::Key_D, Qt::ControlModifier);
        answerDialog("skin flora");
        QCOMPARE(tab().review().reason("simulated-06", "finding", "287"), "skin flora");
    }

    void aReasonTypedIntoTheTableDecidesNothing() {
        dropRun();
        decide("dismissFindingButton", "culture was negative");
        QTableView& view = table("findings").view();
        view.setFocus();
        QTest::keyClick(&view, Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QTest::keyClicks(&view, "run-wide reagent, Water");
        QTest::keyClick(&view, Qt::Key_Return);
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        QCOMPARE(tab().review().trail().size(), 1U);
    }

    void noButtonActsOnAFindingThatTheSearchHides() {
        dropRun();
        find<QLineEdit>(table("findings"), "search").setText("Ralstonia");
        QVERIFY(!find(tab(), "reportFindingButton").isEnabled() && !find(tab(), "dismissFindingButton").isEnabled());
    }

    void theFirstDecisionAsksForAName() {
        QSettings().remove("reviewer");
        dropRun();
        click(tab(), "dismissFindingButton");
        QCOMPARE(find<QLineEdit>(openDialog(), "answer").text(), "");
        answerDialog("Reviewer C");
        answerDialog("culture was negative");
        QCOMPARE(tab().review().trail().at(0).stamp.who, "Reviewer C");
    }

    void theSecondReviewerIsNotOfferedTheFirstOnesName() {
        dropRun();
        click(tab(), "signOff");
        signAs("Reviewer A", m_scratch->path("twice.decant"));
        click(tab(), "signOff");
        QCOMPARE(find<QLineEdit>(openDialog(), "answer").text(), "");
        signAs("Reviewer B");
        QVERIFY(review::readAnalysis(m_scratch->path("twice.decant")).review.signatures("simulated-03").second);
    }

    void anotherModelAsksBeforeItVoidsSignaturesAndKeepsTheDecisions() {
        dropRun();
        decide("dismissFindingButton", "culture was negative");
        clickRow(table("samples"), "sample", "simulated-03");
        click(tab(), "signOff");
        signAs({}, m_scratch->path("remodelled.decant"));
        drop(*m_window, {model()});
        QVERIFY(tab().review().signatures("simulated-03").locked());
        answerDialog();
        settle(*m_window);
        DECANT_VERIFY_CONTAINS(tab().problems().text(), "have lapsed: simulated-03");
        QCOMPARE(tab().review().reason("simulated-03", "finding", "1639"), "culture was negative");
    }

    void aSignatureAcceptsTheOpenFindings() {
        dropRun();
        click(tab(), "signOff");
        signAs("Reviewer A", m_scratch->path("accepted.decant"));
        answerWithFile("exportRun", "signed.tsv");
        QMap<QString, QString> decisions;
        for (const TsvRow& row : tsvRows(bytesOf(m_scratch->path("signed.tsv")))) {
            decisions[row["name"]] = row["decision"];
        }
        QCOMPARE(decisions["Listeria monocytogenes"], "accepted");
        QCOMPARE(decisions["Pseudomonas aeruginosa"], "open");
        QCOMPARE(shownColumn(table("samples"), "sample").at(7), "simulated-03");

        decide("dismissFindingButton", "culture was negative");
        QCOMPARE(tab().review().trail().back().stamp.who, "Reviewer A");
        QCOMPARE(tab().review().reason("simulated-03", "finding", "1639"), "culture was negative");
    }

    void aStrayTableInTheFolderCanBeLeftOut() {
        m_scratch->write("folder/counts.tsv", bytesOf(m_files.runCounts));
        m_scratch->write("folder/old counts.tsv", bytesOf(m_files.runCounts));
        m_scratch->write("folder/samples.tsv", bytesOf(m_files.runSamples));
        drop(*m_window, {model(), m_scratch->path("folder")});
        QCOMPARE(answer("importHeadline"), "These files cannot be used as they are");
        click(tab(), "chooseFiles");
        find<QListWidget>(openDialog(), "files")
            .findItems("old counts.tsv", Qt::MatchEndsWith)
            .at(0)
            ->setCheckState(Qt::Unchecked);
        answerDialog();
        settle(*m_window);
        QCOMPARE(answer("importHeadline"), "Libraries ready: 11 of 11");

        click(tab(), "acceptImport");
        settle(*m_window);
        drop(*m_window, {m_scratch->write("names.tsv", "taxid\tname\n1639\tListeria monocytogenes\n")});

        QCOMPARE(tab().samples().size(), 11);
        QVERIFY(tab().inputs().contains(m_scratch->path("names.tsv")));
    }

    void aRunThatWentToTrainingIsHandedOver() {
        drop(*m_window, {model()});
        m_window->showTab(m_window->tab(ui::Destination::Training));
        drop(*m_window, {m_files.runCounts, m_files.runSamples});
        click(*m_window, "filterInstead");
        settle(*m_window);
        QCOMPARE(tab().samples().size(), 11);
    }
};

DECANT_TEST(FilteringTabTest)

} // namespace decant::tests

#include "filtering_tab_test.moc"
