#include "ui/plots/date_chart.h"

#include "ui/common/look/widgets.h"
#include "ui/plots/figure_key.h"
#include "ui/plots/inks.h"
#include "ui/plots/round_ticks.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QBarSeries>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChart>
#include <QChartView>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QMouseEvent>
#include <QScatterSeries>
#include <QTextDocument>
#include <QToolTip>
#include <QValueAxis>

#include <algorithm>
#include <cmath>
#include <memory>

namespace decant::ui {
namespace {

void relabel(QCategoryAxis& axis, Span range, const std::vector<std::pair<QString, double>>& ticks) {
    const QStringList old = axis.categoriesLabels();
    std::for_each(old.begin(), old.end(), [&](const QString& label) { axis.remove(label); });
    axis.setRange(range.low, range.high);
    axis.setStartValue(range.low - 1);
    for (const auto& [label, place] : ticks) {
        axis.append(label, place);
    }
}

QFont smallChartFont() {
    QFont small = QApplication::font();
    small.setPointSizeF(0.9 * small.pointSizeF());
    return small;
}

} // namespace

/// A figure as a QChart. Its axes are labelled here, since QLogValueAxis labels only whole decades, and QDateTimeAxis
/// only even parts of its range.
class DatedDrawing : public QChart {
public:
    DatedDrawing(const Figure& figure, Theme theme) : m_logarithmic(figure.y.logarithmic), m_theme(theme) {
        const QPalette colours = paletteOf(theme);
        setBackgroundBrush(colours.base());
        setBackgroundRoundness(0);
        setMargins({2, 4, 12, 0});
        layout()->setContentsMargins(0, 0, 0, 0);
        legend()->hide();
        setLocalizeNumbers(true);
        addAxis(m_x, Qt::AlignBottom);
        addAxis(m_y, Qt::AlignLeft);
        addAxis(m_days, Qt::AlignTop);
        for (QAbstractAxis* axis : axes()) {
            axis->setVisible(!figure.isEmpty() && axis != m_days);
            axis->setLabelsFont(smallChartFont());
            axis->setLabelsColor(colours.color(QPalette::PlaceholderText));
            axis->setLinePenColor(colours.color(QPalette::Dark));
            axis->setGridLineColor(colours.color(QPalette::Midlight));
            axis->setTruncateLabels(false);
        }
        m_x->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        m_y->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        m_y->setTitleText(figure.y.title.toHtmlEscaped()); // Qt Charts reads every text as markup.
        m_y->setTitleFont(QApplication::font());
        m_y->setTitleBrush(colours.text());
        addFigure(figure);
    }

    /// The date axis gets as many ticks as fit `width`.
    void setExtent(const Extent& extent, int width) {
        std::vector<std::pair<QString, double>> heights;
        for (const double value : roundValuesIn(extent.y, m_logarithmic)) {
            heights.emplace_back(QLocale().toString(value, 'g', 12), heightOf(value));
        }
        relabel(*m_y, {heightOf(extent.y.low), heightOf(extent.y.high)}, heights);
        // A label at the right edge would be cut off.
        const int plotWidth = std::max(160, width - 80);
        const Span labelled{extent.x.low, extent.x.high - (extent.x.high - extent.x.low) * 22 / plotWidth};
        relabel(*m_x, extent.x, roundDatesIn(labelled, plotWidth / 78));
        m_days->setRange(extent.x.low - m_firstDay, extent.x.high - m_firstDay);
    }

    [[nodiscard]] double heightOf(double value) const { return m_logarithmic ? std::log10(value) : value; }

private:
    void addFigure(const Figure& figure) {
        // An axis is not laid out unless a series gives it an extent in both directions.
        const Extent whole = wholeExtent(figure);
        auto* corners = new QLineSeries;
        corners->setPen(QPen(Qt::transparent));
        addPoints(corners, {{whole.x.low, whole.y.low}, {whole.x.high, whole.y.high}});
        std::for_each(figure.bars.begin(), figure.bars.end(), [this](const Bars& bars) { addBars(bars); });
        for (const Rule& rule : figure.rules) {
            const double at = rule.position;
            addCurve({rule.name, rule.ink, true,
                      rule.orientation == Qt::Vertical ? std::vector<QPointF>{{at, whole.y.low}, {at, whole.y.high}}
                                                       : std::vector<QPointF>{{whole.x.low, at}, {whole.x.high, at}}});
        }
        std::for_each(figure.curves.begin(), figure.curves.end(), [this](const Curve& curve) { addCurve(curve); });
        for (const Markers& markers : figure.markers) {
            auto* series = new QScatterSeries;
            const QColor colour = inkColour(markers.ink, m_theme);
            series->setMarkerShape(markers.shape == Shape::Square     ? QScatterSeries::MarkerShapeRectangle
                                   : markers.shape == Shape::Diamond  ? QScatterSeries::MarkerShapeRotatedRectangle
                                   : markers.shape == Shape::Triangle ? QScatterSeries::MarkerShapeTriangle
                                   : markers.shape == Shape::Star     ? QScatterSeries::MarkerShapeStar
                                                                      : QScatterSeries::MarkerShapeCircle);
            series->setMarkerSize(markers.size);
            series->setPen(QPen(colour, markers.shape == Shape::Ring ? 1.8 : 0.5));
            series->setBrush(markers.shape == Shape::Ring ? QColor(Qt::transparent) : colour);
            addPoints(series, markers.points);
        }
    }

    void addCurve(const Curve& curve) {
        auto* series = new QLineSeries;
        series->setPen(QPen(inkColour(curve.ink, m_theme), 1, curve.dashed ? Qt::DashLine : Qt::SolidLine));
        addPoints(series, curve.points);
    }

    void addPoints(QXYSeries* series, const std::vector<QPointF>& points) {
        QList<QPointF> placed;
        for (const QPointF point : points) {
            placed.emplace_back(point.x(), heightOf(point.y()));
        }
        series->replace(placed);
        attach(series, m_x);
    }

    /// Bars stand at 0, 1, 2…, so they get a hidden axis of days that moves with the dates.
    void addBars(const Bars& bars) {
        m_firstDay = m_firstDay == 0 && !bars.tops.empty() ? bars.tops.front().x() : m_firstDay;
        QList<qreal> heights;
        for (const QPointF top : bars.tops) {
            const auto day = static_cast<qsizetype>(std::max(0.0, top.x() - m_firstDay));
            heights.resize(std::max(heights.size(), day + 1));
            heights[day] = top.y();
        }
        auto* set = new QBarSet(QString());
        set->append(heights);
        set->setPen(Qt::NoPen);
        set->setBrush(inkColour(bars.ink, m_theme, 0.7));
        auto* series = new QBarSeries;
        series->append(set);
        series->setBarWidth(bars.width);
        attach(series, m_days);
    }

    void attach(QAbstractSeries* series, QAbstractAxis* x) {
        addSeries(series);
        series->attachAxis(x);
        series->attachAxis(m_y);
    }

    QCategoryAxis* m_x = new QCategoryAxis;
    QCategoryAxis* m_y = new QCategoryAxis;
    QValueAxis* m_days = new QValueAxis;
    double m_firstDay = 0;
    bool m_logarithmic;
    Theme m_theme;
};

class DateChart::Surface : public QChartView {
public:
    Surface() {
        setRenderHint(QPainter::Antialiasing);
        setFocusPolicy(Qt::StrongFocus);
        setFrameShape(QFrame::NoFrame);
        setInteractive(false);
        viewport()->setMouseTracking(true);
        draw();
    }

    void draw() {
        const std::unique_ptr<QChart> old(chart());
        m_drawing = new DatedDrawing(figure, themeOf(QApplication::palette()));
        setChart(m_drawing);
        m_ring = new QGraphicsEllipseItem(-7, -7, 14, 14, m_drawing);
        m_ring->setPen(QPen(inkColour(Ink::Muted, themeOf(QApplication::palette())), 1.5));
        m_ring->setZValue(100);
        show(extent);
    }

    void show(const Extent& shown) {
        extent = shown;
        m_drawing->setExtent(extent, width());
        hover({}, {});
    }

    [[nodiscard]] QPointF pixelOf(QPointF point) const {
        const QRectF area = m_drawing->plotArea();
        const auto share = [](double value, double low, double high) { return (value - low) / (high - low); };
        const auto height = [this](double value) { return m_drawing->heightOf(value); };
        return {area.left() + area.width() * share(point.x(), extent.x.low, extent.x.high),
                area.bottom() - area.height() * share(height(point.y()), height(extent.y.low), height(extent.y.high))};
    }

    Figure figure;
    Extent extent = wholeExtent(figure);
    std::function<void(int id)> picked;

protected:
    void mousePressEvent(QMouseEvent* event) override { m_pressed = m_dragged = event->position(); }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (event->buttons().testFlag(Qt::LeftButton)) {
            pan((std::exchange(m_dragged, event->position()) - event->position()).x() / m_drawing->plotArea().width());
        } else {
            hover(targetAt(event->position()), event->globalPosition().toPoint());
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        const Target target = targetAt(event->position());
        if (event->button() == Qt::LeftButton && target.id >= 0 &&
            (event->position() - m_pressed).manhattanLength() < QApplication::startDragDistance()) {
            picked(target.id);
        }
    }

    void wheelEvent(QWheelEvent* event) override {
        const QRectF area = m_drawing->plotArea();
        zoom(std::pow(0.85, event->angleDelta().y() / 120.0), (event->position().x() - area.left()) / area.width());
    }

    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        if (key == Qt::Key_Left || key == Qt::Key_Right) {
            pan(key == Qt::Key_Left ? -0.1 : 0.1);
        } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
            zoom(key == Qt::Key_Minus ? 1.25 : 0.8, 0.5);
        } else {
            event->ignore();
        }
    }

    void leaveEvent(QEvent*) override { hover({}, {}); }

    void resizeEvent(QResizeEvent* event) override {
        show(extent);
        QChartView::resizeEvent(event);
    }

    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
            QMetaObject::invokeMethod(
                this, [this] { draw(); }, Qt::QueuedConnection);
        }
        QChartView::changeEvent(event);
    }

private:
    struct Target {
        int id = -1;
        QPointF pixel;
    };

    [[nodiscard]] Target targetAt(QPointF pixel) const {
        Target found;
        double nearest = 10;
        const auto consider = [&](int id, QPointF place, double distance) {
            if (distance <= nearest && m_drawing->plotArea().adjusted(-1, -1, 1, 1).contains(place)) {
                nearest = distance;
                found = {id, place};
            }
        };
        for (const Bars& bars : figure.bars) {
            for (std::size_t index = 0; index < bars.ids.size(); ++index) {
                const QPointF top = pixelOf(bars.tops[index]);
                consider(bars.ids[index], top, QLineF({top.x(), std::max(top.y(), pixel.y())}, pixel).length());
            }
        }
        for (const Markers& markers : figure.markers) {
            for (std::size_t index = 0; index < markers.ids.size(); ++index) {
                const QPointF place = pixelOf(markers.points[index]);
                consider(markers.ids[index], place, QLineF(place, pixel).length());
            }
        }
        return found;
    }

    void hover(const Target& target, QPoint onScreen) {
        m_ring->setVisible(target.id >= 0);
        m_ring->setPos(target.pixel);
        if (std::exchange(m_hovered, target.id) != target.id) {
            QToolTip::showText(onScreen,
                               target.id >= 0 && figure.describe ? plainToolTip(figure.describe(target.id)) : QString(),
                               this);
        }
    }

    void pan(double share) {
        const double shift = share * (extent.x.high - extent.x.low);
        show({{extent.x.low + shift, extent.x.high + shift}, extent.y});
    }

    /// The day at the share `around` of the width stays in place.
    void zoom(double factor, double around) {
        const double span = extent.x.high - extent.x.low;
        const double zoomed = std::clamp(span * factor, 7.0, 36'500.0);
        const double low = extent.x.low + around * (span - zoomed);
        show({{low, low + zoomed}, extent.y});
    }

    DatedDrawing* m_drawing = nullptr;
    QGraphicsEllipseItem* m_ring = nullptr;
    QPointF m_pressed;
    QPointF m_dragged;
    int m_hovered = -1;
};

DateChart::DateChart(const QString& objectName, QWidget* parent)
    : PlotFrame(objectName, new Surface, parent), m_chart(static_cast<Surface*>(&canvas())) {
    m_chart->picked = [this](int id) { Q_EMIT picked(id); };
}

void DateChart::setFigure(Figure figure) {
    showHeading(figure);
    m_chart->extent = wholeExtent(figure);
    m_chart->figure = std::move(figure);
    m_chart->draw();
}

const Figure& DateChart::figure() const {
    return m_chart->figure;
}

void DateChart::setExtent(const Extent& extent) {
    m_chart->show(extent);
}

Extent DateChart::extent() const {
    return m_chart->extent;
}

QPointF DateChart::pixelOf(QPointF point) const {
    return m_chart->pixelOf(point);
}

void paintDateChart(QPainter& painter, const Figure& figure, const Extent& extent, QSize size) {
    QTextDocument key;
    key.setDefaultFont(smallChartFont());
    key.setDefaultTextOption(QTextOption(Qt::AlignHCenter));
    key.setHtml(keyText({figure}, Theme::Light));
    key.setTextWidth(size.width());
    size.rheight() -= qRound(key.size().height());

    QGraphicsScene scene;
    auto* drawing = new DatedDrawing(figure, Theme::Light);
    scene.addItem(drawing);
    drawing->setExtent(extent, size.width());
    drawing->setMinimumSize(1, 1);
    drawing->resize(size);
    drawing->layout()->activate();
    painter.setRenderHint(QPainter::Antialiasing);
    scene.render(&painter, QRectF({}, size), QRectF({}, size));
    QAbstractTextDocumentLayout::PaintContext onPaper;
    onPaper.palette = paletteOf(Theme::Light);
    painter.translate(0, size.height());
    key.documentLayout()->draw(&painter, onPaper);
}

} // namespace decant::ui
