#include "core/background/model/model_file.h"
#include "core/example/example.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/ui/support/user.h"
#include "ui/common/frame/headline.h"
#include "ui/common/frame/recent_files.h"
#include "ui/training/training_tab.h"
#include "ui/window/main_window.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>
#include <QTreeWidget>

namespace decant::tests {

class TrainingTabTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ui::MainWindow> m_window;
    std::unique_ptr<Scratch> m_scratch;
    example::ExampleFiles m_example;
    Scratch m_exampleFolder;

    [[nodiscard]] ui::TrainingTab& tab() const { return find<ui::TrainingTab>(*m_window, "training"); }
    [[nodiscard]] ui::Headline& headline(const QString& name) const { return find<ui::Headline>(tab(), name); }
    [[nodiscard]] ui::PlotView& plot(const QString& name) const { return find<ui::PlotView>(tab(), name); }
    [[nodiscard]] ui::TableView& table(const QString& name) const { return find<ui::TableView>(tab(), name); }

    void press(const QString& button) {
        click(tab(), button);
        settle(*m_window);
    }

    void choose(const QString& name, const QString& text) {
        auto& box = find<QComboBox>(tab(), name);
        box.setCurrentIndex(box.findText(text, Qt::MatchContains));
        Q_EMIT box.textActivated(box.currentText());
        Q_EMIT box.activated(box.currentIndex());
        settle(*m_window);
    }

    void tickRows(const QString& value, Qt::CheckState state) {
        find<QTreeWidget>(tab(), "importRows")
            .findItems(value, Qt::MatchExactly | Qt::MatchRecursive)
            .at(0)
            ->setCheckState(0, state);
        settle(*m_window);
    }

    void showView(int index) { find<QTabWidget>(tab(), "modelViews").setCurrentIndex(index); }

    void trainExample() {
        drop(*m_window, {m_example.seriesCounts, m_example.seriesSamples});
        press("acceptImport");
    }

    QString saveAs(const QString& laboratory) {
        click(tab(), "saveModel");
        find<QLineEdit>(openDialog(), "laboratory").setText(laboratory);
        find<QLineEdit>(openDialog(), "lot").setText("L7");
        answerDialog();
        const QString path = m_scratch->path(laboratory + ".decant-model");
        answerFileDialog(path);
        settle(*m_window);
        return path;
    }

    static std::size_t pointsIn(const ui::Figure& figure) {
        std::size_t points = 0;
        for (const ui::Markers& series : figure.markers) {
            points += series.points.size();
        }
        return points;
    }

private Q_SLOTS:
    void initTestCase() { m_example = example::writeExample(m_exampleFolder.path()); }

    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_window = std::make_unique<ui::MainWindow>();
        showWindow(*m_window);
        m_window->showTab(tab());
    }

    void cleanup() { m_window.reset(); }

    void droppedFilesGoThroughThePreviewToASavedModel() {
        drop(*m_window, {m_example.seriesCounts});
        QCOMPARE(headline("importHeadline").sentence(), "Now drop the sample sheet");
        drop(*m_window, {m_example.seriesSamples});
        QCOMPARE(headline("importHeadline").sentence(), "Libraries ready: 48 of 48");
        press("acceptImport");
        DECANT_VERIFY_CONTAINS(headline("modelHeadline").detail(), "48 of 48 libraries");
        const QString first = shownColumn(table("taxa"), "name").front();
        QCOMPARE(plot("regression").figure().title, first);
        QCOMPARE(QString::number(pointsIn(plot("regression").figure())),
                 shownColumn(table("taxa"), "occurrences").front());
        QVERIFY(tab().isModified());

        const QString path = saveAs("Nord");
        QVERIFY(!tab().isModified());
        const background::Model saved = background::loadModel(path);
        QCOMPARE(QStringList({saved.identity.laboratory, saved.identity.workflow.lot}), QStringList({"Nord", "L7"}));
        QVERIFY(saved.series.sources.front() == io::sourceFile(m_example.seriesCounts));

        tab().clear();
        drop(*m_window, {path});
        DECANT_VERIFY_CONTAINS(headline("modelHeadline").detail(), "Nord, lot L7");
        QCOMPARE(plot("regression").figure().title, first);
    }

    void thePreviewAsksAndTakesCorrections() {
        drop(*m_window,
             {m_scratch->write("c.csv", "taxid,a,b,c,d\n562,1,2,3,4\n"),
              m_scratch->write(
                  "s.csv",
                  "sample,qPCR conc,Qubit conc,total_reads,lab\nA,1,5,90,x\nb,low,6,90,x\nc,3,7,90,y\nd,4,8,90,y\n")});
        DECANT_VERIFY_CONTAINS(headline("importHeadline").detail(), "Several columns");
        choose("importAnswer", "Qubit conc");
        QCOMPARE(shownColumn(table("importLibraries"), "concentration").size(), 4);
        DECANT_VERIFY_CONTAINS(shownColumn(table("importLibraries"), "note").front(),
                               "Matched to the counts named \"a\"");
        choose("column_concentration", "qPCR conc");
        tickRows("y", Qt::Unchecked);
        QCOMPARE(headline("importHeadline").sentence(), "Libraries ready: 1 of 2");

        clickRow(table("importLibraries"), "sample", "b");
        trigger(tab(), "typeValues");
        find<QLineEdit>(openDialog(), "concentration").setText("2,5");
        answerDialog();
        settle(*m_window);
        QCOMPARE(headline("importHeadline").sentence(), "Libraries ready: 2 of 2");
        press("acceptImport");
        DECANT_VERIFY_CONTAINS(tab().problems().text(), "at least 20 libraries");
        QVERIFY(!tab().canSave());
    }

    void aLibraryIsLeftOutWithAReasonAndThatCanBeUndone() {
        trainExample();
        clickPlot(plot("regression"), plot("regression").figure().markers.front().points.front());
        const QString library = tab().model()->series.libraries[plot("regression").selected().at(0)].name;
        trigger(tab(), "leaveOutPoint");
        answerDialog("Tube cracked");
        settle(*m_window);
        QCOMPARE(tab().model()->libraries.size(), 47);
        QCOMPARE(pointsIn(plot("pcoa").figure()), 47);
        QCOMPARE(shownColumn(table("libraries"), "reason").front(), "Left out: Tube cracked");
        QVERIFY(background::loadModel(saveAs("Nord")).options.leftOut ==
                std::vector<background::LeftOutLibrary>({{library, "Tube cracked"}}));

        trigger(*m_window, "actionUndo");
        QCOMPARE(tab().model()->libraries.size(), 48);
        QCOMPARE(tab().model()->identity.laboratory, "Nord");
        QVERIFY(tab().isModified());
        trigger(*m_window, "actionRedo");
        settle(*m_window);
        showView(2);
        clickRow(table("libraries"), "sample", library);
        trigger(tab(), "putBack");
        settle(*m_window);
        QCOMPARE(tab().model()->libraries.size(), 48);
    }

    void rowsAndPointsSelectEachOther() {
        trainExample();
        showView(2);
        const QString name = shownColumn(table("libraries"), "sample").at(5);
        clickRow(table("libraries"), "sample", name);
        QVERIFY(plot("pcoa").figure().describe(plot("pcoa").selected().at(0)).startsWith(name));
        clickPlot(plot("pcoa"), plot("pcoa").figure().markers.back().points.back());
        const QString picked = tab().model()->series.libraries[table("libraries").currentRow()].name;
        QVERIFY(picked != name && plot("pcoa").figure().describe(plot("pcoa").selected().at(0)).startsWith(picked));
    }

    void theCovariateCanBeInputMass() {
        trainExample();
        choose("covariate", "input mass");
        QCOMPARE(plot("regression").figure().x.title, "Input mass (ng)");
        trigger(*m_window, "actionUndo");
        QCOMPARE(plot("regression").figure().x.title, "Library concentration (pM)");
    }

    void aDepthFileShowsAPileOfAmplicons() {
        trainExample();
        QByteArray depth;
        for (int base = 5000; base < 5400; ++base) {
            depth += "chr\t" + QByteArray::number(base) + "\t900\n";
        }
        QVERIFY(!plot("depth").isVisible());
        drop(*m_window,
             {m_scratch->write("depth.txt", depth), m_scratch->write("genome.fai", "chr\t3000000\t5\t60\t61\n")});
        QVERIFY(plot("depth").isVisible());
        DECANT_VERIFY_CONTAINS(plot("depth").figure().title,
                               background::termOf(background::CoverageVerdict::Piled).label);
    }

    void aDepthFileBesideAModelIsChecked() {
        trainExample();
        const QString model = saveAs("Nord");
        const QString taxid = tab().model()->taxonOf(tab().model()->taxa.front()).taxid;
        tab().clear();
        drop(*m_window, {model, m_scratch->write(taxid + "-depth.txt", "chr\t1\t900\nchr\t2\t900\n")});
        DECANT_VERIFY_CONTAINS(plot("depth").figure().title, "without the genome’s length");
    }

    void savingAModelReplacesTheFilteringModelOnlyIfAsked() {
        ui::setLastModels({});
        trainExample();
        const QString first = saveAs("Nord");
        QCOMPARE(ui::lastModels(), QStringList{first});
        saveAs("Sud");
        QCOMPARE(ui::lastModels(), QStringList{first});
    }

    void blanksWithoutConcentrationsMakeAModel() {
        drop(*m_window,
             {m_scratch->write("counts.tsv", "taxid\tname\tb1\tb2\tb3\tp1\n562\tEscherichia coli\t40\t55\t32\t9000\n"),
              m_scratch->write("samples.tsv", "sample\tsample_type\ttotal_reads\nb1\tNTC\t2000000\nb2\tNTC\t2100000\n"
                                              "b3\tNTC\t1900000\np1\tsample\t9000000\n")});
        QCOMPARE(headline("importHeadline").sentence(), "Libraries ready: 4 of 4");
        press("acceptImport");
        DECANT_VERIFY_CONTAINS(headline("modelHeadline").sentence(), "from 3 blanks");
        QCOMPARE(pointsIn(plot("regression").figure()), 3U);
    }

    void labsAAndBShowThePapersFigures() {
        DECANT_NEEDS_SHARED_DATA();
        const QString data = sharedPath("data/beclean/");
        drop(*m_window, {data + "/labs-ab/counts.json", data + "/labs-ab/samples.tsv", data + "/names.tsv"});
        tickRows("labA", Qt::Unchecked);
        press("acceptImport");
        const QString labB = saveAs("B");
        press("backToFiles");
        tickRows("labA", Qt::Checked);
        tickRows("labB", Qt::Unchecked);
        press("acceptImport");
        QVERIFY(tab().savedPath().isEmpty());
        DECANT_VERIFY_CONTAINS(headline("modelHeadline").sentence(), "32 of them by a regression");
        DECANT_VERIFY_CONTAINS(plot("occurrences").figure().note, "20 of the 72 libraries: 38 of");
        DECANT_VERIFY_CONTAINS(plot("pcoa").figure().note, "No difference found");

        showView(3);
        drop(*m_window, {labB});
        DECANT_VERIFY_CONTAINS(find<QLabel>(tab(), "comparisonSummary").text(),
                               "32 in both, 6 only in this model, and 24 only");
        DECANT_VERIFY_CONTAINS(plot("modelsPcoa").figure().note, "The groups differ");
        QCOMPARE(plot("bothRegressions").figure().curves.size(), 2);
    }
};

DECANT_TEST(TrainingTabTest)

} // namespace decant::tests

#include "training_tab_test.moc"
