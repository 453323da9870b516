#include "ui/plots/heatmap_layer.h"

namespace decant::ui {

HeatmapLayer::HeatmapLayer(QCustomPlot& plot, const Heatmap& heatmap, const ColourScale& scale)
    : QCPLayerable(&plot, "main"), m_cells(heatmap.columns, heatmap.rows, QImage::Format_ARGB32_Premultiplied) {
    QCPColorGradient gradient = scaleGradient(scale);
    const QCPRange range(scale.range.low, std::max(scale.range.high, scale.range.low + 1e-9));
    for (int row = 0; row < m_cells.height(); ++row) {
        auto* line = reinterpret_cast<QRgb*>(m_cells.scanLine(row));
        for (int column = 0; column < heatmap.columns; ++column) {
            const double value = heatmap.values[static_cast<std::size_t>(row) * heatmap.columns + column];
            line[column] = std::isnan(value) ? 0 : gradient.color(std::clamp(value, range.lower, range.upper), range);
        }
    }
}

void HeatmapLayer::draw(QCPPainter* painter) {
    const QCPAxis& x = *mParentPlot->xAxis;
    const QCPAxis& y = *mParentPlot->yAxis;
    const auto cell = [](double coordinate, int count) { return qRound(std::clamp(coordinate, 0.0, count - 1.0)); };
    if (m_cells.isNull()) {
        return;
    }
    const QRect visible(QPoint(cell(x.range().lower, m_cells.width()), cell(y.range().lower, m_cells.height())),
                        QPoint(cell(x.range().upper, m_cells.width()), cell(y.range().upper, m_cells.height())));
    const QRectF target(QPointF(x.coordToPixel(visible.left() - 0.5), y.coordToPixel(visible.top() - 0.5)),
                        QPointF(x.coordToPixel(visible.right() + 0.5), y.coordToPixel(visible.bottom() + 0.5)));
    if (painter->modes().testFlag(QCPPainter::pmVectorized)) {
        // Viewers of PDF and SVG smooth an image as they enlarge it, which would blur the cells into each other.
        constexpr int pixels = 2000;
        const QSize enlarged(visible.width() * std::max(1, pixels / visible.width()),
                             visible.height() * std::max(1, pixels / visible.height()));
        painter->drawImage(target, m_cells.copy(visible).scaled(enlarged));
    } else {
        painter->setRenderHint(QPainter::SmoothPixmapTransform, false);
        painter->drawImage(target, m_cells, visible);
    }
}

} // namespace decant::ui
