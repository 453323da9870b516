// Times the real window through the tests' own driver. Each line with a tab in it is a row of the benchmark's table.
#include "core/numerics/random.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/ui/support/user.h"
#include "ui/common/frame/analysis_tab.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTableView>
#include <QTimer>

#include <algorithm>
#include <cstdio>

namespace decant::bench {
namespace {

/// Prints the median time from an action to the end of the painting that it causes.
void printFrameTime(const QString& title, const std::function<void(int frame)>& act) {
    constexpr int frames = 41;
    std::vector<double> milliseconds;
    for (int frame = 0; frame < frames; ++frame) {
        QElapsedTimer timer;
        timer.start();
        act(frame);
        // A queued replot comes first, and then the paint event that it asks for.
        QApplication::processEvents();
        QApplication::processEvents();
        milliseconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(milliseconds);
    std::printf("%s\t%.1f ms a frame\n", qPrintable(title), milliseconds[frames / 2]);
}

void timePlot(const QString& what, ui::Figure figure) {
    ui::PlotView plot("plot");
    figure.describe = [](int id) { return QString::number(id); };
    plot.setFigure(std::move(figure));
    tests::showWindow(plot);
    QWidget& canvas = plot.canvas();
    const auto onCircle = [&](int frame) {
        return QPointF(canvas.rect().center()) + 100 * QPointF(std::cos(frame / 7.0), std::sin(frame / 7.0));
    };
    const auto mouse = [&](QEvent::Type type, int frame, Qt::MouseButtons held) {
        const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
        QMouseEvent event(type, onCircle(frame), canvas.mapToGlobal(onCircle(frame)), button, held, {});
        QApplication::sendEvent(&canvas, &event);
    };
    const auto timeDrag = [&](const QString& title, ui::PointerTool tool) {
        plot.setTool(tool);
        mouse(QEvent::MouseButtonPress, -1, Qt::LeftButton);
        printFrameTime(title + what, [&](int frame) { mouse(QEvent::MouseMove, frame, Qt::LeftButton); });
        mouse(QEvent::MouseButtonRelease, -1, Qt::NoButton);
    };
    printFrameTime("Hover, " + what, [&](int frame) { mouse(QEvent::MouseMove, frame, Qt::NoButton); });
    timeDrag("Pan, ", ui::PointerTool::Pan);
    printFrameTime("Zoom, " + what, [&](int frame) {
        QWheelEvent event(onCircle(0), canvas.mapToGlobal(onCircle(0)), {}, {0, frame % 2 == 0 ? 120 : -120}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas, &event);
    });
    if (!plot.figure().markers.empty()) {
        timeDrag("Lasso, ", ui::PointerTool::Lasso);
    }
}

ui::Figure scatterFigure() {
    numerics::Random random(1);
    ui::Figure figure;
    for (int series = 0; series < 5; ++series) {
        ui::Markers markers{QString::number(series), ui::seriesInk(series), ui::seriesShape(series)};
        for (int point = 0; point < 10'000; ++point) {
            markers.points.emplace_back(random.normal() + 2 * series, random.normal());
            markers.ids.push_back(series * 1000 + point / 10);
        }
        figure.markers.push_back(std::move(markers));
    }
    return figure;
}

ui::Figure heatmapFigure() {
    numerics::Random random(1);
    ui::Heatmap heatmap{384, 2000};
    heatmap.values.resize(static_cast<std::size_t>(heatmap.columns) * heatmap.rows);
    std::ranges::generate(heatmap.values, [&] { return static_cast<float>(random.uniform()); });
    return {.heatmap = std::move(heatmap), .colourScale = ui::ColourScale{"Z"}};
}

void timeTable() {
    io::Table table{100'000, {{"name", "Name", [](int row) { return QString("Taxon %1").arg(row); }}}};
    for (int column = 1; column < 8; ++column) {
        const QString key = QString::number(column);
        table.columns.push_back({key, key, [column](int row) { return std::sin(row * column); }});
    }
    ui::TableView view("table", "Table");
    view.setTable(std::move(table));
    tests::showWindow(view);
    QScrollBar& bar = *view.view().verticalScrollBar();
    printFrameTime("Scroll by whole pages, 100,000 rows", [&](int frame) { bar.setValue(bar.maximum() / 50 * frame); });
}

void printLongestStall(const char* title, const std::function<void()>& act) {
    qint64 longest = 0;
    QElapsedTimer sinceTick;
    QTimer ticker;
    const auto tick = [&] { longest = std::max(longest, sinceTick.restart()); };
    QObject::connect(&ticker, &QTimer::timeout, tick);
    sinceTick.start();
    ticker.start(1);
    act();
    tick();
    std::printf("%s\t%lld ms\n", title, longest);
}

} // namespace

class WindowTimes : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opening() {
        ui::MainWindow window;
        tests::showWindow(window);
    }

    void dropping() {
        ui::MainWindow window;
        tests::showWindow(window);
        tests::drop(window, {qEnvironmentVariable("DECANT_BENCH_DROP")});
    }

    void frames() {
        timePlot("50,000 points", scatterFigure());
        timePlot("heatmap of 384 by 2,000", heatmapFigure());
        timeTable();
    }

    void stall() {
        ui::MainWindow window;
        tests::showWindow(window);
        printLongestStall("loading", [&] { tests::drop(window, {qEnvironmentVariable("DECANT_BENCH_DROP")}); });
        const tests::Scratch scratch;
        const auto writeTo = [&](const char* title, const QString& name) {
            tests::openDialog();
            printLongestStall(title, [&] {
                tests::answerFileDialog(scratch.path(name));
                tests::settle(window);
            });
            QVERIFY(QFileInfo::exists(scratch.path(name)));
        };
        auto* analysis = qobject_cast<ui::AnalysisTab*>(&window.currentTab());
        if (analysis != nullptr) {
            analysis->save(true, {});
            writeTo("saving", "saved.decant");
        }
        tests::click(window.currentTab(), "exportTable");
        writeTo("exporting a table of", "table.xlsx");
        Q_EMIT window.currentTab().reportRequested(analysis != nullptr ? analysis->currentSample() : QString());
        writeTo("making a PDF of", "report.pdf");
    }
};

DECANT_TEST(WindowTimes)

} // namespace decant::bench

#include "window.moc"
