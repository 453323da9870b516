#include "core/history/indexing.h"
#include "core/history/simulated_history.h"
#include "core/io/output/tsv_writer.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/ui/support/user.h"
#include "ui/common/frame/headline.h"
#include "ui/filtering/filtering_tab.h"
#include "ui/history/history_tab.h"
#include "ui/plots/date_chart.h"
#include "ui/plots/figure_key.h"
#include "ui/report/qc_summary.h"
#include "ui/training/training_tab.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMouseEvent>
#include <QSettings>
#include <QTabWidget>
#include <QTableView>
#include <QToolTip>

#include <algorithm>
#include <memory>

namespace decant::tests {

class HistoryTabTest : public QObject {
    Q_OBJECT

    [[nodiscard]] ui::Tab& tab() const { return m_window->tab(ui::Destination::History); }
    [[nodiscard]] ui::TableView& table(const char* name) const { return find<ui::TableView>(tab(), name); }

    [[nodiscard]] ui::FilteringTab& filtering() const {
        return static_cast<ui::FilteringTab&>(m_window->tab(ui::Destination::Filtering));
    }

    [[nodiscard]] QString filteringText() const {
        QStringList texts;
        for (const QLabel* label : filtering().findChildren<QLabel*>()) {
            texts << (label->isVisible() ? label->text() : QString());
        }
        return texts.join(' ');
    }

    /// The text of a report's facts and tables, and the titles and keys of its figures.
    static QString wordsOf(const ui::Report& report) {
        QStringList words;
        for (const ui::ReportSection& section : report.sections) {
            for (const auto& part : section.parts) {
                if (const auto* facts = std::get_if<ui::Facts>(&part)) {
                    std::ranges::for_each(*facts, [&](const auto& fact) { words << fact.second; });
                } else if (const auto* cells = std::get_if<io::Table>(&part)) {
                    words << QString::fromUtf8(io::toTsv(*cells));
                } else if (const auto* figures = std::get_if<ui::FigureRow>(&part)) {
                    std::ranges::for_each(*figures, [&](const ui::Figure& figure) { words << figure.title; });
                    words << ui::keyText(*figures, ui::Theme::Light);
                }
            }
        }
        return words.join(' ');
    }

    void showView(int index) const {
        find<QTabWidget>(tab(), "historyViews").setCurrentIndex(index);
        settle(*m_window);
    }

    Scratch m_scratch;
    QString m_folder = m_scratch.path("lab");
    std::unique_ptr<ui::MainWindow> m_window;

private Q_SLOTS:
    void initTestCase() { history::writeSimulatedHistory(m_folder, {.runs = 14, .patients = 4, .risingFrom = 10}); }

    void init() {
        QSettings().clear();
        m_window = std::make_unique<ui::MainWindow>();
        showWindow(*m_window);
        m_window->showTab(tab());
        click(tab(), "openFolder");
        answerFileDialog(m_folder);
        waitUntil("the runs", [this] { return table("historyRuns").model().table().rows == 14; });
    }

    void cleanup() { m_window.reset(); }

    void itListsWhatIsUnsignedAndFollowsTheFolder() {
        QCOMPARE(find<ui::Headline>(tab(), "historyHeadline").sentence().left(7), "2 of 14");
        QCOMPARE(shownColumn(table("historyRuns"), "sign_off").mid(0, 3),
                 QStringList({"4 unsigned", "4 unsigned", "Signed"}));

        const QString damaged = m_scratch.write("lab/damaged.decant", "half");
        m_window = std::make_unique<ui::MainWindow>();
        showWindow(*m_window);
        m_window->showTab(tab());
        waitUntil("the notice", [this] { return tab().problems().text().contains("damaged.decant"); });
        QFile::remove(damaged);
        static_cast<ui::HistoryTab&>(tab()).refresh();
        settle(*m_window);
        QCOMPARE(tab().problems().text(), QString());
    }

    void theActionsMenuNamesEveryButton() {
        for (QMenu* menu : m_window->menuBar()->findChildren<QMenu*>()) {
            if (menu->title() == "&Actions") {
                Q_EMIT menu->aboutToShow();
                QCOMPARE(menu->actions().at(1)->text(), "Train from blanks");
                return;
            }
        }
        QFAIL("There is no Actions menu.");
    }

    void aFolderWithARunAtItsTopCanBeChosen() {
        m_scratch.write("other/run.decant", bytesOf(m_folder + "/simulated-run-01.decant"));
        QVERIFY(
            ui::route({m_scratch.path("other")}, ui::Destination::History).files.contains(ui::Destination::History));
    }

    void aHitOpensItsFindingWithItsHistoryAndTheRunsAlert() {
        QTest::keyClicks(&find<QLineEdit>(tab(), "historyOrganism"), "573");
        waitUntil("the findings", [this] { return table("historyHits").isVisible(); });
        click(tab(), "includeBackground");
        settle(*m_window);
        DECANT_VERIFY_CONTAINS(find<QLabel>(tab(), "historyFrequency").text(), "of 42 blanks");
        clickRow(table("historyHits"), "sample", "simulated-14-1");
        QTest::keyClick(&table("historyHits").view(), Qt::Key_Return);
        waitUntil("the finding", [this] { return filtering().currentSample() == "simulated-14-1"; });
        waitUntil("its history", [this] { return filteringText().contains("of 39 blanks"); });
        DECANT_VERIFY_CONTAINS(filteringText(), "This patient on");
        DECANT_VERIFY_CONTAINS(filteringText(), "Klebsiella pneumoniae has been rising in the blanks");
    }

    void anAlertShowsItsChartWhichHoversAndExports() {
        settle(*m_window);
        DECANT_VERIFY_CONTAINS(find<QTabWidget>(tab(), "historyViews").tabText(2), "1 alert");
        showView(2);
        clickRow(table("historyAlerts"), "subject", "Klebsiella pneumoniae");
        settle(*m_window);
        auto& chart = find<ui::DateChart>(tab(), "trend1");
        QCOMPARE(chart.figure().subject, "Klebsiella pneumoniae");
        QCOMPARE(std::ssize(chart.figure().rules), 1);
        const QPointF last = chart.figure().markers.back().points.back();
        QCOMPARE(QDate::fromJulianDay(qRound(last.x())), QDate(2026, 4, 6));
        QWidget* surface = static_cast<QAbstractScrollArea&>(chart.canvas()).viewport();
        QMouseEvent move(QEvent::MouseMove, chart.pixelOf(last), surface->mapToGlobal(chart.pixelOf(last)),
                         Qt::NoButton, {}, {});
        QApplication::sendEvent(surface, &move);
        DECANT_VERIFY_CONTAINS(QToolTip::text(), "simulated-run-14");

        trigger(chart, "exportPlot");
        answerFileDialog(m_scratch.path("chart.png"));
        waitUntil("the image", [this] { return QImage(m_scratch.path("chart.png")).width() > 1000; });
    }

    void theSummaryHasTheAlertsAndNamesNoPatient() {
        click(tab(), "qcSummary");
        answerFileDialog(m_scratch.path("summary.pdf"));
        waitUntil("the summary", [this] { return QFile::exists(m_scratch.path("summary.pdf")); });
        QVERIFY(bytesOf(m_scratch.path("summary.pdf")).startsWith("%PDF"));
        const QString text = wordsOf(ui::qcSummary(history::readHistory(m_folder), {}, {}));
        DECANT_VERIFY_CONTAINS(text, "Klebsiella pneumoniae has been rising");
        DECANT_VERIFY_CONTAINS(text, "simulated-run-01");
        DECANT_VERIFY_CONTAINS(text, "simulated-2,&nbsp;DNA");
        QVERIFY(!text.contains("SIM-") && !text.contains("simulated-14-"));
    }

    void aSummaryOfTooFewRunsDoesNotReassure() {
        const ui::Report early = ui::qcSummary(history::readHistory(m_folder), {.to = QDate(2026, 1, 20)}, {});
        DECANT_VERIFY_CONTAINS(std::get<ui::Statement>(early.sections.front().parts.front()).text, "Too few runs");
    }

    void aModelIsTrainedFromTheBlanksOfALot() {
        find<QMenu>(tab(), "lotsToTrainOn").actions().back()->trigger();
        const auto& training = static_cast<ui::TrainingTab&>(m_window->tab(ui::Destination::Training));
        waitUntil("the model", [&] { return training.model() != nullptr; });
        QCOMPARE(training.model()->identity.workflow.lot, "simulated-1");
        QVERIFY(training.isVisible() && std::ssize(training.model()->libraries) > 24);
    }

    void aDroppedRunWithNoBlankTakesThoseOfItsLot() {
        drop(*m_window,
             {m_scratch.write("new/counts.tsv", "sample\ttaxid\treads\nS1\t1747\t300\nS1\t1639\t200\n"),
              m_scratch.write("new/sheet.tsv", "sample_name\tsample_type\ttotal_reads\tlibrary_concentration (pM)\t"
                                               "reagent_lot\tprotocol\trun_date\n"
                                               "S1\tsample\t9000000\t40\tsimulated-1\tDNA\t2026-03-10\n")});
        waitUntil("the result", [this] { return filtering().canSave(); });
        const run::ReviewedRun& run = filtering().document().requireRun();
        QVERIFY(std::ssize(run.result().modelOf(0)->libraries) >= 12);
        QVERIFY(run.finding(run.findingOf(0, "1747").value()).expectedRpm);
        QCOMPARE(run.itemOf(run.listedIn(0).front()), "1639");
    }
};

DECANT_TEST(HistoryTabTest)

} // namespace decant::tests

#include "history_tab_test.moc"
