#include "core/example/simulated_genome.h"
#include "tests/support/scratch.h"
#include "tests/support/sequences.h"
#include "tests/support/test.h"
#include "tests/ui/support/user.h"
#include "ui/common/frame/headline.h"
#include "ui/singlecell/single_cell_tab.h"
#include "ui/window/main_window.h"

#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPolygonF>
#include <QSettings>

namespace decant::tests {

class SingleCellTabTest : public QObject {
    Q_OBJECT

    ui::SingleCellTab& tab() { return find<ui::SingleCellTab>(*m_window, "singleCell"); }
    ui::PlotView& plot() { return find<ui::PlotView>(tab(), "embedding"); }
    ui::TableView& table(const QString& name) { return find<ui::TableView>(tab(), name); }
    const plate::CuratedSample& sample() { return *tab().curated().back(); }
    QString text(const QString& label) { return find<QLabel>(tab(), label).text(); }

    /// The index in the figure of the series of this name.
    int series(const QString& name) {
        const auto& all = plot().figure().markers;
        return static_cast<int>(std::find_if(all.begin(), all.end(), [&](const auto& m) { return m.name == name; }) -
                                all.begin());
    }

    /// Draws a polygon closely around a series, with the mouse.
    void lasso(const QString& name) {
        const std::vector<QPointF> points = plot().figure().markers.at(series(name)).points;
        const QRectF box =
            QPolygonF(QList<QPointF>(points.begin(), points.end())).boundingRect().adjusted(-0.5, -0.5, 0.5, 0.5);
        trigger(tab(), "lassoTool");
        dragInPlot(plot(), {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()});
    }

    QByteArray exported(const QString& action) {
        const QString path = m_scratch.path(QString("export%1.fasta").arg(++m_exports));
        trigger(tab(), action);
        answerFileDialog(path);
        settle(*m_window);
        return bytesOf(path);
    }

    Scratch m_scratch;
    QString m_mixed;
    QString m_tiny;
    QByteArrayList m_foreign;
    int m_exports = 0;
    std::unique_ptr<ui::MainWindow> m_window;

private Q_SLOTS:
    void initTestCase() {
        const QByteArray fasta = with16sGene(
            example::simulatedAssembly({{"own", 1, 0.35, 700'000}, {"foreign", 2, 0.65, 150'000}}), "operon own");
        m_mixed = m_scratch.write("plate/mixed.fasta", fasta);
        m_tiny = m_scratch.write("plate/little.fasta", ">a\nACGTACGTACGT\n");
        m_scratch.write("plate/broken.fasta", "@read\nACGT\n+\nIIII\n");
        m_foreign = fastaRecords(fasta);
        m_foreign.removeIf([](const QByteArray& record) { return !record.contains("foreign"); });
    }

    void init() {
        QSettings().setValue("reviewer", "Reviewer");
        m_window = std::make_unique<ui::MainWindow>();
        showWindow(*m_window);
    }

    void cleanup() {
        tab().clear();
        m_window.reset();
    }

    void aPlateShowsARowForEachFile() {
        drop(*m_window, {m_scratch.path("plate")});
        QCOMPARE(shownColumn(table("plate"), "sample"), QStringList({"broken", "little", "mixed"}));
        QCOMPARE(shownColumn(table("plate"), "verdict"), QStringList({"Not screened", "Too small", "Contaminated"}));
        QCOMPARE(find<ui::Headline>(tab(), "plateHeadline").sentence(), "2 of 3 samples need attention");
        clickRow(table("plate"), "sample", "broken");
        DECANT_VERIFY_CONTAINS(find<ui::Headline>(tab(), "sampleHeadline").detail(), "FASTQ");
        click(tab(), "rejectCellsButton");
        answerDialog();
        QCOMPARE(shownColumn(table("plate"), "acceptance"), QStringList({"Rejected", "Not decided", "Not decided"}));
        click(tab(), "nextSample");
        QCOMPARE(tab().currentSample(), "little");

        trigger(tab(), "exportRemoved");
        DECANT_VERIFY_CONTAINS(tab().problems().text(), "Nothing is removed from this sample. No file was written.");
        QDir(m_scratch.path()).mkdir("genomes");
        trigger(tab(), "exportAllClean");
        answerFileDialog(m_scratch.path("genomes"));
        settle(*m_window);
        QCOMPARE(QDir(m_scratch.path("genomes")).entryList(QDir::Files),
                 QStringList({"little_clean.fasta", "mixed_clean.fasta"}));
        DECANT_VERIFY_CONTAINS(tab().problems().text(), "Not screened, and not exported: broken.");
    }

    void aLassoedClusterIsRemovedUndoneRedoneExportedAndReopened() {
        drop(*m_window, {m_mixed});
        QVERIFY(plot().figure().markers.at(1).name.startsWith("Removed: Foreign signature"));
        find<QComboBox>(tab(), "colouring").setCurrentText("Cluster");
        lasso("Cluster 2");
        QCOMPARE(std::ssize(table("contigs").selectedRows()), m_foreign.size());
        click(tab(), "keepContigsButton");
        const QString whole = text("cleanText");
        QCOMPARE(sample().removed.contigs, 0);
        click(tab(), "removeContigsButton");
        QVERIFY(text("cleanText") != whole);
        trigger(*m_window, "actionUndo");
        QCOMPARE(text("cleanText"), whole);
        trigger(*m_window, "actionRedo");
        const QByteArray removed = exported("exportRemoved");
        QCOMPARE(fastaRecords(removed), m_foreign);
        QCOMPARE(fastaRecords(exported("exportClean") + removed), fastaRecords(bytesOf(m_mixed)));

        click(tab(), "signOffPlate");
        signAs({}, m_scratch.path("curated.decant"));
        const std::vector<singlecell::ContigCall> calls = sample().calls;
        const std::vector<review::TrailEntry> trail = tab().review().trail();
        const std::vector<QPointF> points = plot().figure().markers.front().points;

        trigger(*m_window, "actionClose");
        QVERIFY(tab().curated().empty());
        drop(*m_window, {m_scratch.path("curated.decant")});
        QVERIFY(sample().calls == calls && sample().signatures.locked());
        QCOMPARE(trail.size(), 5U);
        QVERIFY(tab().review().trail() == trail);
        QVERIFY(plot().figure().markers.front().points == points);
        QCOMPARE(exported("exportRemoved"), removed);
    }

    void selectionTakesWholeContigsFromEverySide() {
        drop(*m_window, {m_mixed});
        find<QComboBox>(tab(), "colouring").setCurrentText("Cluster");
        const ui::Markers foreign = plot().figure().markers.at(series("Cluster 2"));
        const QPointF point = foreign.points.front();
        plot().setExtent({{point.x() - 1e-3, point.x() + 1e-3}, {point.y() - 1e-3, point.y() + 1e-3}});
        clickPlot(plot(), point);
        QCOMPARE(table("contigs").selectedRows(), std::vector<int>{foreign.ids.front()});
        QCOMPARE(fastaRecords(exported("exportSelection")).size(), 1);

        auto& search = find<QLineEdit>(table("contigs"), "search");
        QTest::keyClicks(&search, "operon");
        QTest::keyClick(&search, Qt::Key_Return);
        QCOMPARE(plot().selected(), std::vector<int>{sample().screening->contigCount() - 1});

        Q_EMIT plot().legendPicked(series("Cluster 2"), {});
        click(tab(), "chooseCellButton");
        QCOMPARE(sample().kept.contigs, m_foreign.size() + 1);
        QCOMPARE(sample().underReview.contigs, 1);
    }

    void aStarGivesItsSequence() {
        drop(*m_window, {m_mixed});
        clickPlot(plot(), plot().figure().markers.at(series("16S gene")).points.front());
        click(openDialog(), "copyGene");
        const QByteArray gene = fastaRecords(QGuiApplication::clipboard()->text().toUtf8()).value(0);
        QVERIFY(gene.startsWith("operon:") && gene.contains(consensus16s("bacteria").mid(20, 1480)));
    }

    void theClusteringAndTheViewCanBeSwitched() {
        drop(*m_window, {m_mixed});
        QVERIFY(!find<QComboBox>(tab(), "clustering").isVisible());
        find<QComboBox>(tab(), "colouring").setCurrentText("Cluster");
        QTest::keyClick(&find<QComboBox>(tab(), "clustering"), Qt::Key_End);
        QCOMPARE(sample().removed.contigs, m_foreign.size());
        QCOMPARE(sample().clustering, plate::ClusteringChoice::Ward5);
        trigger(*m_window, "actionUndo");
        QCOMPARE(find<QComboBox>(tab(), "clustering").currentText(), "Automatic");
        find<QComboBox>(tab(), "colouring").setCurrentText("GC");
        QCOMPARE(plot().figure().colourScale.value().title, "GC (%)");
        find<QComboBox>(tab(), "projection").setCurrentText("GC and coverage");
        QVERIFY(plot().figure().y.logarithmic);
    }

    void scrapsStayOutOfTheGcPlotEvenIfTheyOutweighTheCell() {
        QByteArray fasta = ">long_cov_50\n" + randomBases(60'000, 1) + '\n';
        for (int scrap = 0; scrap < 300; ++scrap) {
            fasta += ">s" + QByteArray::number(scrap) + "_cov_1\n" + randomBases(300, scrap + 2) + '\n';
        }
        drop(*m_window, {m_scratch.write("scraps.fasta", fasta)});
        find<QComboBox>(tab(), "projection").setCurrentText("GC and coverage");
        QCOMPARE(plot().figure().markers.size(), 1U);
        QCOMPARE(plot().figure().markers.front().ids, std::vector<int>{0});
    }

    void furtherFilesJoinThePlateAndLabelsLabelIt() {
        drop(*m_window, {m_tiny});
        drop(*m_window, {m_mixed});
        drop(*m_window, {m_scratch.write("notes.txt", "Sorted on Monday")});
        DECANT_VERIFY_CONTAINS(tab().problems().text(), "This is not FASTA");
        QCOMPARE(tab().samples(), QStringList({"little", "mixed"}));
        drop(*m_window, {m_scratch.write("mixed.tsv", "operon\t<b>Bacillus subtilis\n")});
        QCOMPARE(shownColumn(table("plate"), "species"), QStringList({"", "<b>Bacillus subtilis"}));
    }

    void optionsScreenAgain() {
        drop(*m_window, {m_mixed});
        click(tab(), "screeningOptions");
        find<QLineEdit>(openDialog(), "control").setText(m_scratch.path("absent.fasta"));
        answerDialog();
        settle(*m_window);
        DECANT_VERIFY_CONTAINS(tab().problems().text(), "absent.fasta");
        QCOMPARE(shownColumn(table("plate"), "verdict"), QStringList{"Contaminated"});

        click(tab(), "screeningOptions");
        find<QDoubleSpinBox>(openDialog(), "points").setValue(200);
        answerDialog();
        settle(*m_window);
        QCOMPARE(tab().plate().settings.published.points, 200);
        QVERIFY(sample().screening->published.windows.size() < 300);
    }

    void cancellingAnotherScreeningBringsTheResultsBack() {
        drop(*m_window, {m_mixed});
        const singlecell::SharedScreening before = tab().plate().samples.at(0).screening;
        click(tab(), "screeningOptions");
        const QMetaObject::Connection cancelling = connect(&tab(), &ui::Tab::stateChanged, this, [this] {
            QMetaObject::invokeMethod(
                &tab(), [this] { tab().jobs().cancel(); }, Qt::QueuedConnection);
        });
        find<QDoubleSpinBox>(openDialog(), "points").setValue(20'000);
        answerDialog();
        settle(*m_window);
        disconnect(cancelling);
        DECANT_VERIFY_CONTAINS(tab().problems().text(), "earlier results");
        QVERIFY(tab().plate().samples.at(0).screening == before);
    }

    void cancelLeavesNoSampleUnnamed() {
        QStringList paths;
        for (int index = 0; index < 24; ++index) {
            paths << m_scratch.write(QString("many/%1.fasta").arg(index), bytesOf(m_mixed));
        }
        m_window->showTab(tab());
        tab().open(paths);
        waitUntil("the first row", [&] { return !tab().curated().empty(); });
        tab().jobs().cancel();
        settle(*m_window);
        const QStringList verdicts = shownColumn(table("plate"), "verdict");
        QCOMPARE(verdicts.size(), 24);
        QVERIFY(verdicts.contains("Contaminated") && verdicts.contains("Not screened"));
        DECANT_VERIFY_CONTAINS(tab().problems().text(), "Screening was cancelled.");

        click(tab(), "screenFailed");
        settle(*m_window);
        QCOMPARE(shownColumn(table("plate"), "verdict"), QStringList(24, "Contaminated"));
    }

    void everyClusterOfEverySampleIsExported() {
        drop(*m_window, {m_mixed});
        QDir().mkpath(m_scratch.path("clusters"));
        trigger(tab(), "exportAllClusters");
        answerFileDialog(m_scratch.path("clusters"));
        settle(*m_window);
        QCOMPARE(fastaRecords(bytesOf(m_scratch.path("clusters/mixed_cluster2.fasta"))), m_foreign);
    }
};

DECANT_TEST(SingleCellTabTest)

} // namespace decant::tests

#include "single_cell_tab_test.moc"
