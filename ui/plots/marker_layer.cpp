#include "ui/plots/marker_layer.h"

#include <numbers>

namespace decant::ui {
namespace {

/// Corners at alternating radii, the first pointing up and then turned by `turn` of a full circle.
QPolygonF corners(QPointF centre, int count, double radius, double turn = 0, double innerShare = 1) {
    QPolygonF polygon;
    for (int corner = 0; corner < count; ++corner) {
        const double angle = 2 * std::numbers::pi * (turn + static_cast<double>(corner) / count);
        polygon << centre + radius * (corner % 2 == 0 ? 1 : innerShare) * QPointF(std::sin(angle), -std::cos(angle));
    }
    return polygon;
}

} // namespace

double pixelSizeOf(const Markers& markers, const QCustomPlot& plot) {
    constexpr double widestCell = 60;
    const auto cell = [](const QCPAxis* axis) { return std::abs(axis->coordToPixel(1) - axis->coordToPixel(0)); };
    return markers.cellShare > 0 ? markers.cellShare * std::min({widestCell, cell(plot.xAxis), cell(plot.yAxis)})
                                 : markers.size;
}

MarkerLayer::MarkerLayer(QCustomPlot& plot, Markers markers, const std::optional<ColourScale>& scale, Theme theme)
    : QCPAbstractPlottable(plot.xAxis, plot.yAxis), m_markers(std::move(markers)),
      m_outline(paletteOf(theme).color(m_markers.shape == Shape::Star ? QPalette::Text : QPalette::Base)) {
    const bool shaded = scale && !m_markers.shades.empty();
    m_colours.push_back(inkColour(shaded ? Ink::Muted : m_markers.ink, theme));
    if (shaded) {
        constexpr int steps = 48;
        QCPColorGradient gradient = scaleGradient(*scale);
        for (int step = 0; step < steps; ++step) {
            m_colours.emplace_back(gradient.color(step, {0, steps - 1}));
        }
        for (const double shade : m_markers.shades) {
            const double share =
                shade == scale->range.low ? 0 : (shade - scale->range.low) / (scale->range.high - scale->range.low);
            m_colourOf.push_back(std::isnan(share) ? 0 : 1 + qRound(std::clamp(share, 0.0, 1.0) * (steps - 1)));
        }
    }
}

void MarkerLayer::paintMarker(QPainter& painter, QPointF centre, const QColor& colour, Shape shape, double size) const {
    const double radius = size / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(size < 6 || m_markers.ink == Ink::Halo ? QPen(Qt::NoPen) : QPen(m_outline, 0.6));
    painter.setBrush(colour);
    switch (shape) {
    case Shape::Ring:
        painter.setPen(QPen(colour, 1.3));
        painter.setBrush(Qt::NoBrush);
        [[fallthrough]];
    case Shape::Disc:
        return painter.drawEllipse(centre, radius, radius);
    case Shape::Square:
        return painter.drawPolygon(corners(centre, 4, 1.25 * radius, 0.125));
    case Shape::Diamond:
        return painter.drawPolygon(corners(centre, 4, 1.3 * radius));
    case Shape::Triangle:
        return painter.drawPolygon(corners(centre, 3, 1.4 * radius));
    case Shape::TriangleDown:
        return painter.drawPolygon(corners(centre, 3, 1.4 * radius, 0.5));
    case Shape::Star:
        return painter.drawPolygon(corners(centre, 10, 1.4 * radius, 0, 0.45));
    case Shape::Cross:
        painter.setPen(QPen(colour, 1.4));
        const QPolygonF ends = corners(centre, 4, 1.1 * radius, 0.125);
        painter.drawLine(ends[0], ends[2]);
        return painter.drawLine(ends[1], ends[3]);
    }
}

std::vector<QPixmap> MarkerLayer::makeStamps(int side, double size, double pixelRatio) const {
    std::vector<QPixmap> stamps;
    for (const Shape shape : {m_markers.shape, Shape::Cross}) {
        for (const QColor& colour : m_colours) {
            QPixmap& stamp = stamps.emplace_back(QSize(side, side) * pixelRatio);
            stamp.setDevicePixelRatio(pixelRatio);
            stamp.fill(Qt::transparent);
            QPainter painter(&stamp);
            paintMarker(painter, QPointF(side, side) / 2, colour, shape, size);
        }
    }
    return stamps;
}

void MarkerLayer::draw(QCPPainter* painter) {
    const bool onScreen = !painter->modes().testFlag(QCPPainter::pmNoCaching);
    const double size = pixelSizeOf(m_markers, *mParentPlot);
    const int reach = static_cast<int>(std::ceil(0.7 * size)) + 1;
    const QRect area = clipRect().adjusted(-reach, -reach, reach, reach);
    if (m_markers.points.empty() || size == 0 || area.isEmpty()) {
        return;
    }
    const auto stamps =
        onScreen ? makeStamps(2 * reach, size, mParentPlot->bufferDevicePixelRatio()) : std::vector<QPixmap>();
    std::vector<bool> stamped(static_cast<std::size_t>(area.width() + 1) * (area.height() + 1));
    for (std::size_t index = 0; index < m_markers.points.size(); ++index) {
        const QPointF at = coordsToPixels(m_markers.points[index].x(), m_markers.points[index].y());
        if (!std::isfinite(at.x() + at.y()) || !QRectF(area).contains(at)) {
            continue;
        }
        const QPoint pixel = at.toPoint();
        const int colour = m_colourOf.empty() ? 0 : m_colourOf[index];
        const bool crossed = !m_markers.crossed.empty() && m_markers.crossed[index];
        auto taken = stamped[(pixel.y() - area.top()) * (area.width() + 1) + pixel.x() - area.left()];
        if (!onScreen) {
            paintMarker(*painter, at, m_colours[colour], crossed ? Shape::Cross : m_markers.shape, size);
        } else if (!taken) {
            taken = true;
            painter->drawPixmap(pixel - QPoint(reach, reach), stamps[colour + (crossed ? m_colours.size() : 0)]);
        }
    }
}

void MarkerLayer::drawLegendIcon(QCPPainter* painter, const QRectF& rect) const {
    paintMarker(*painter, rect.center(), m_colours[m_colours.size() / 2], m_markers.shape, 8);
}

} // namespace decant::ui
