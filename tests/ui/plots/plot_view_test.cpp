#include "tests/support/test.h"
#include "tests/ui/support/user.h"
#include "ui/plots/figure_image.h"

#include <QSignalSpy>

namespace decant::tests {

class PlotViewTest : public QObject {
    Q_OBJECT

    /// Ids 1 and 2 are a millionth of the plot apart, and id 3 has two points.
    static ui::Figure scatter() {
        ui::Figure figure{.title = "Title <b>", .note = "A note", .x = {"Across"}, .y = {"Up"}};
        figure.markers.push_back(
            {.name = "Series", .points = {{0, 0}, {5, 5}, {5.00001, 5}, {10, 10}, {9, 10}}, .ids = {0, 1, 2, 3, 3}});
        return figure;
    }

    template <typename T>
    static T firstArgument(const QSignalSpy& spy) {
        return spy.value(0).value(0).value<T>();
    }

    std::unique_ptr<ui::PlotView> m_plot;

private Q_SLOTS:
    void init() {
        m_plot = std::make_unique<ui::PlotView>("plot");
        m_plot->setFigure(scatter());
        showWindow(*m_plot);
    }

    void cleanup() { m_plot.reset(); }

    void aClickPicksTheNearestPoint() {
        const QSignalSpy picks(m_plot.get(), &ui::PlotView::picked);
        clickPlot(*m_plot, {9.01, 10});
        QCOMPARE(firstArgument<int>(picks), 3);
    }

    void aLassoIsExactAtDeepZoom() {
        const QSignalSpy lassos(m_plot.get(), &ui::PlotView::enclosed);
        m_plot->setExtent({{4.9999, 5.0001}, {4.9999, 5.0001}});
        m_plot->setTool(ui::PointerTool::Lasso);
        dragInPlot(*m_plot, {{5.000005, 4.99995}, {5.00005, 5}, {5.000005, 5.00005}});
        QCOMPARE(firstArgument<std::vector<int>>(lassos), std::vector<int>{2});
    }

    void aRectangleGivesEachIdOnce() {
        const QSignalSpy rectangles(m_plot.get(), &ui::PlotView::enclosed);
        m_plot->setTool(ui::PointerTool::Rectangle);
        dragInPlot(*m_plot, {{10.2, 10.2}, {8, 8}});
        QCOMPARE(firstArgument<std::vector<int>>(rectangles), std::vector<int>{3});
    }

    void aStrayPointDoesNotBringItsIdAlong() {
        const QSignalSpy rectangles(m_plot.get(), &ui::PlotView::enclosed);
        m_plot->setTool(ui::PointerTool::Rectangle);
        dragInPlot(*m_plot, {{4, 4}, {9.5, 10.2}});
        QCOMPARE(firstArgument<std::vector<int>>(rectangles), (std::vector<int>{1, 2}));
    }

    void theKeyboardZoomsAndResetShowsAll() {
        QTest::keyClick(&m_plot->canvas(), Qt::Key_Plus);
        QVERIFY(m_plot->extent().x.low > 0);
        click(*m_plot, "resetView");
        QVERIFY(m_plot->extent().x.low < 0 && m_plot->extent().x.high > 10);
    }

    void aHeatmapOfOneSampleIsDrawnAndPicked() {
        ui::Figure figure{.x = {.categories = {"S1"}}, .y = {.categories = {"a", "b", "c"}}};
        figure.heatmap = {1, 3, {0, NAN, 10}};
        figure.colourScale = {"Z", {0, 10}, 3};
        m_plot->setFigure(figure);
        const QSignalSpy picks(m_plot.get(), &ui::PlotView::picked);
        clickPlot(*m_plot, {0, 2});
        QCOMPARE(firstArgument<int>(picks), 2);
        const QImage shown = m_plot->canvas().grab().toImage();
        const auto colourAt = [&](double row) { return shown.pixelColor(m_plot->pixelOf({0.2, row + 0.2}).toPoint()); };
        QVERIFY(colourAt(0).blue() > colourAt(0).red());
        QCOMPARE(colourAt(1), QColor(Qt::white));
        QVERIFY(colourAt(2).red() > colourAt(2).blue());
    }

    void exportsAreOfTheirFormatAndKeepTextAsText() {
        const auto image = [](ui::ImageFormat format) {
            return ui::figureImage(scatter(), ui::wholeExtent(scatter()), {400, 300}, format);
        };
        QCOMPARE(QImage::fromData(image(ui::ImageFormat::Png), "PNG").size(), QSize(800, 600));
        QVERIFY(image(ui::ImageFormat::Pdf).startsWith("%PDF"));
        if (ui::canWriteSvg) {
            DECANT_VERIFY_CONTAINS(image(ui::ImageFormat::Svg), "Title &lt;b&gt;");
            DECANT_VERIFY_CONTAINS(image(ui::ImageFormat::Svg), "Across");
        }
    }
};

DECANT_TEST(PlotViewTest)

} // namespace decant::tests

#include "plot_view_test.moc"
