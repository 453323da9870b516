#include "ui/plots/canvas.h"

#include "ui/plots/axis_ticker.h"
#include "ui/plots/heatmap_layer.h"
#include "ui/plots/marker_layer.h"

#include <algorithm>

namespace decant::ui {
namespace {

std::pair<QVector<double>, QVector<double>> coordinates(const std::vector<QPointF>& points) {
    std::pair<QVector<double>, QVector<double>> both;
    for (const QPointF point : points) {
        both.first << point.x();
        both.second << point.y();
    }
    return both;
}

} // namespace

Canvas::Canvas(QWidget* parent) : QCustomPlot(parent) {
    setAutoAddPlottableToLegend(false);
    // The legend goes under the plot, where it hides no point.
    auto* foot = new QCPLayoutGrid;
    plotLayout()->addElement(1, 0, foot);
    foot->addElement(0, 0, legend);
    foot->setMargins({8, 0, 8, 2});
    plotLayout()->setRowStretchFactor(1, 0.001);
    plotLayout()->setRowSpacing(0);
    legend->setBorderPen(Qt::NoPen);
    legend->setBrush(Qt::NoBrush);
    legend->setIconSize(18, 12);
    legend->setIconTextPadding(3);
    legend->setRowSpacing(0);
    legend->setMargins({});
    legend->setVisible(true);
    // An empty legend would otherwise allow the column that it shares with the plot no width.
    legend->setMaximumSize(QWIDGETSIZE_MAX / 2, QWIDGETSIZE_MAX / 2);
}

Canvas::~Canvas() = default;

void Canvas::setFigure(Figure figure, Theme theme) {
    m_figure = std::move(figure);
    m_theme = theme;
    clearPlottables();
    clearItems();
    m_markerLayers.clear();
    m_heatmap.reset();
    setBackground(paletteOf(theme).base());
    styleAxis(*xAxis, m_figure.x);
    styleAxis(*yAxis, m_figure.y);
    addAreas();
    addLines();
    for (const Markers& markers : m_figure.markers) {
        m_markerLayers.push_back(new MarkerLayer(*this, markers, m_figure.colourScale, theme));
        list(m_markerLayers.back(), markers.points.empty() ? QString() : markers.name, markers.italic);
    }
    addArrows();
    addColourScale();
    wrapLegend(width());
    replot(rpQueuedReplot);
}

void Canvas::styleAxis(QCPAxis& drawn, const Axis& axis) const {
    const QPalette colours = paletteOf(m_theme);
    const bool categorical = !axis.categories.isEmpty();
    QFont small = font();
    small.setPointSizeF(0.9 * small.pointSizeF());
    small.setItalic(axis.italic);
    drawn.setVisible(!m_figure.isEmpty());
    drawn.setLabel(axis.title);
    drawn.setLabelFont(font());
    drawn.setLabelColor(colours.color(QPalette::Text));
    drawn.setLabelPadding(3);
    drawn.setTickLabelFont(small);
    drawn.setTickLabelColor(colours.color(categorical ? QPalette::Text : QPalette::PlaceholderText));
    const bool wordy = std::ranges::any_of(axis.categories, [](const QString& label) { return label.size() > 2; });
    drawn.setTickLabelRotation(wordy && drawn.orientation() == Qt::Horizontal ? -60 : 0);
    if (drawn.orientation() == Qt::Horizontal) {
        // A slanted label that reaches past the left edge is not drawn.
        int left = 8;
        for (const QString& label : axis.categories.mid(0, wordy ? 3 : 0)) {
            left = std::max(left, QFontMetrics(small).size(0, label).width() / 2 + 8);
        }
        axisRect()->setMinimumMargins({left, 10, 12, 4});
    }
    drawn.setRangeReversed(categorical && drawn.orientation() == Qt::Vertical);
    drawn.setScaleType(axis.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    drawn.setTicker(QSharedPointer<AxisTicker>::create(drawn, axis));
    drawn.setNumberFormat("g");
    drawn.setTickLength(0, 3);
    drawn.setBasePen(colours.color(QPalette::Dark));
    drawn.setTickPen(colours.color(QPalette::Dark));
    drawn.grid()->setPen(categorical && !m_figure.heatmap ? QPen(Qt::NoPen) : QPen(colours.color(QPalette::Midlight)));
    drawn.grid()->setZeroLinePen(Qt::NoPen);
}

void Canvas::addAreas() {
    if (m_figure.heatmap) {
        m_heatmap =
            std::make_unique<HeatmapLayer>(*this, *m_figure.heatmap, m_figure.colourScale.value_or(ColourScale()));
    }
    for (const Band& band : m_figure.bands) {
        QCPGraph* lower = addLine(band.lower, Qt::NoPen);
        QCPGraph* upper = addLine(band.upper, Qt::NoPen);
        upper->setBrush(inkColour(band.ink, m_theme, 0.16));
        upper->setChannelFillGraph(lower);
        list(upper, band.name);
    }
    for (const Bars& bars : m_figure.bars) {
        auto* drawn = new QCPBars(xAxis, yAxis);
        const auto [x, y] = coordinates(bars.tops);
        drawn->setData(x, y);
        drawn->setWidth(bars.width);
        drawn->setBaseValue(m_figure.y.logarithmic ? wholeExtent(m_figure).y.low : 0);
        drawn->setAntialiased(false);
        drawn->setPen(inkColour(bars.ink, m_theme));
        drawn->setBrush(inkColour(bars.ink, m_theme, 0.6));
        list(drawn, bars.tops.empty() ? QString() : bars.name);
    }
}

void Canvas::addLines() {
    for (const Rule& rule : m_figure.rules) {
        const QPen pen(inkColour(rule.ink, m_theme), 1, Qt::DashLine);
        auto* line = new QCPItemStraightLine(this);
        const bool level = rule.orientation == Qt::Horizontal;
        line->point1->setCoords(level ? QPointF(1, rule.position) : QPointF(rule.position, 1));
        line->point2->setCoords(level ? QPointF(2, rule.position) : QPointF(rule.position, 2));
        line->setPen(pen);
        list(addLine({}, pen), rule.name);
    }
    for (const Curve& curve : m_figure.curves) {
        // Qt draws a line wider than a pixel far more slowly, which tells on a long one.
        const double width = curve.points.size() > 500 || curve.dashed ? 1 : 1.8;
        list(addLine(curve.points,
                     QPen(inkColour(curve.ink, m_theme), width, curve.dashed ? Qt::DashLine : Qt::SolidLine)),
             curve.name);
    }
}

void Canvas::addArrows() {
    const QPen pen(inkColour(Ink::Text, m_theme), 1.2);
    for (const QLineF& line : m_figure.arrows.lines) {
        auto* arrow = new QCPItemLine(this);
        arrow->start->setCoords(line.p1());
        arrow->end->setCoords(line.p2());
        arrow->setPen(pen);
        arrow->setHead({QCPLineEnding::esFlatArrow, 4, 4});
    }
    if (!m_figure.arrows.lines.empty()) {
        list(addLine({}, pen), m_figure.arrows.name);
    }
}

QCPGraph* Canvas::addLine(const std::vector<QPointF>& points, const QPen& pen) {
    QCPGraph* graph = addGraph();
    const auto [x, y] = coordinates(points);
    graph->setData(x, y, std::is_sorted(x.begin(), x.end()));
    graph->setPen(pen);
    return graph;
}

void Canvas::addColourScale() {
    if (m_colourScale != nullptr) {
        plotLayout()->remove(std::exchange(m_colourScale, nullptr));
        plotLayout()->simplify();
    }
    if (!m_figure.colourScale) {
        return;
    }
    const ColourScale& scale = *m_figure.colourScale;
    m_colourScale = new QCPColorScale(this);
    plotLayout()->addElement(0, 1, m_colourScale);
    m_colourScale->setBarWidth(10);
    m_colourScale->setGradient(scaleGradient(scale));
    m_colourScale->setDataRange({scale.range.low, scale.range.high});
    m_colourScale->setRangeDrag(false);
    m_colourScale->setRangeZoom(false);
    m_colourScale->setMinimumMargins({0, 10, 4, 10});
    styleAxis(*m_colourScale->axis(), {scale.title});
}

void Canvas::list(QCPAbstractPlottable* series, const QString& name, bool italic) {
    if (name.isEmpty()) {
        return;
    }
    QFont font = xAxis->tickLabelFont();
    font.setItalic(italic);
    constexpr int widest = 300;
    series->setName(QFontMetrics(font).elidedText(name, Qt::ElideRight, widest));
    auto* item = new QCPPlottableLegendItem(legend, series);
    item->setFont(font);
    item->setTextColor(paletteOf(m_theme).color(QPalette::Text));
    legend->addItem(item);
}

void Canvas::wrapLegend(int width) {
    std::vector<int> widths;
    for (int index = 0; index < legend->itemCount(); ++index) {
        if (const QCPLayoutElement* item = legend->item(index)) {
            widths.push_back(item->minimumOuterSizeHint().width() + legend->columnSpacing());
        }
    }
    const auto widthIn = [&](std::size_t columns) {
        std::vector<int> widest(columns);
        for (std::size_t index = 0; index < widths.size(); ++index) {
            widest[index % columns] = std::max(widest[index % columns], widths[index]);
        }
        return std::accumulate(widest.begin(), widest.end(), 16);
    };
    std::size_t columns = std::max<std::size_t>(1, widths.size());
    while (columns > 1 && widthIn(columns) > width) {
        --columns;
    }
    legend->setWrap(static_cast<int>(columns));
    legend->setFillOrder(QCPLegend::foColumnsFirst, true);
}

void Canvas::resizeEvent(QResizeEvent* event) {
    wrapLegend(width());
    QCustomPlot::resizeEvent(event);
}

void Canvas::setExtent(const Extent& extent) {
    xAxis->setRange(extent.x.low, extent.x.high);
    yAxis->setRange(extent.y.low, extent.y.high);
    replot(rpQueuedReplot);
}

Extent Canvas::extent() const {
    return {{xAxis->range().lower, xAxis->range().upper}, {yAxis->range().lower, yAxis->range().upper}};
}

int Canvas::legendSeriesAt(QPointF pixel) const {
    for (int series = 0; series < std::ssize(m_markerLayers); ++series) {
        const QCPPlottableLegendItem* item = legend->itemWithPlottable(m_markerLayers[series]);
        if (item != nullptr && item->outerRect().contains(pixel.toPoint())) {
            return series;
        }
    }
    return -1;
}

} // namespace decant::ui
