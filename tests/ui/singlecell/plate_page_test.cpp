#include "tests/support/leaky_plate.h"
#include "tests/support/test.h"
#include "tests/ui/support/user.h"
#include "ui/singlecell/single_cell_tab.h"
#include "ui/window/main_window.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QSettings>

#include <algorithm>

namespace decant::tests {

class PlatePageTest : public QObject {
    Q_OBJECT

    ui::SingleCellTab& tab() { return find<ui::SingleCellTab>(*m_window, "singleCell"); }
    ui::PlotView& map() { return find<ui::PlotView>(tab(), "plateMap"); }
    QString text(const QString& label) { return find<QLabel>(tab(), label).text(); }

    QStringList acceptances() {
        QStringList keys;
        for (const plate::SharedCuration& sample : tab().curated()) {
            keys << io::keyOf(sample->acceptance);
        }
        return keys;
    }

    Scratch m_scratch;
    LeakyPlate m_plate{m_scratch};
    std::unique_ptr<ui::MainWindow> m_window;

private Q_SLOTS:
    void init() {
        QSettings().setValue("reviewer", "Reviewer");
        m_window = std::make_unique<ui::MainWindow>();
        showWindow(*m_window);
        tab().document().setSettings({.published = {.points = 100, .folds = 2}});
    }

    void cleanup() {
        tab().clear();
        m_window.reset();
    }

    void aPlateGoesFromItsMapToItsGenomes() {
        drop(*m_window, {m_plate.folder, m_plate.sheet});
        QCOMPARE(map().figure().arrows.lines.size(), 1U);
        const QLineF leak = map().figure().arrows.lines.front();
        QVERIFY(leak.y1() == 0 && leak.y2() == 0 && leak.x1() < 0.5 && leak.x2() > 0.5);
        find<QComboBox>(tab(), "wellColouring").setCurrentText("Size");
        QVERIFY(map().figure().colourScale.has_value());

        clickPlot(map(), {1, 0});
        QCOMPARE(tab().currentSample(), "bee");
        clickRow(find<ui::TableView>(tab(), "contigs"), "contig", "leak_cov_0.5");
        click(tab(), "keepContigsButton");
        DECANT_VERIFY_CONTAINS(text("contigReason"), "donor_cov_900 in ant");
        click(tab(), "removeEverywhereButton");
        QCOMPARE(shownColumn(find<ui::TableView>(openDialog(), "copies"), "sample"), QStringList{"bee"});
        answerDialog();

        dragInPlot(map(), {{-0.4, -0.4}, {1.4, 1.4}});
        click(tab(), "acceptCellsButton");
        QCOMPARE(acceptances(), QStringList({"accepted", "accepted", "accepted", "undecided"}));
        clickPlot(map(), {0, 0});
        click(tab(), "rejectCellsButton");
        answerDialog("<b>Broken seal");
        QCOMPARE(text("acceptanceText"), "Rejected · <b>Broken seal");
        drop(*m_window, {m_scratch.write("quality_report.tsv", "Name\tCompleteness\tContamination\nant\t55\t2\n")});
        DECANT_VERIFY_CONTAINS(text("cleanText"), "MISAG: Medium quality");

        QDir().mkpath(m_scratch.path("genomes"));
        trigger(tab(), "exportSubmission");
        answerDialog();
        answerFileDialog(m_scratch.path("genomes"));
        settle(*m_window);
        QCOMPARE(QDir(m_scratch.path("genomes")).entryList({"*.fasta"}), QStringList({"bee.fasta", "cat.fasta"}));
        QVERIFY(!bytesOf(m_scratch.path("genomes/bee.fasta")).contains("leak"));
    }

    void aLateSheetAndAFurtherControlScreenThePlateAgain() {
        const auto controls = [this] {
            return std::ranges::count_if(tab().curated(),
                                         [](const auto& sample) { return sample->screening->isControl(); });
        };
        drop(*m_window, {m_plate.folder});
        QVERIFY(!map().isVisible());
        drop(*m_window, {m_plate.sheet});
        QVERIFY(map().isVisible());
        QCOMPARE(controls(), 1);
        clickRow(find<ui::TableView>(tab(), "plate"), "sample", "cat");
        trigger(tab(), "markControls");
        settle(*m_window);
        QCOMPARE(controls(), 2);
    }
};

DECANT_TEST(PlatePageTest)

} // namespace decant::tests

#include "plate_page_test.moc"
