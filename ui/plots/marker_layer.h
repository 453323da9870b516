#pragma once

#include "ui/plots/inks.h"

namespace decant::ui {

/// The size of a series' markers in pixels, at the present zoom.
[[nodiscard]] double pixelSizeOf(const Markers& markers, const QCustomPlot& plot);

/// One series of markers. On screen each is stamped from a pixmap, and at most once a pixel, which is some twenty times
/// as fast as drawing shapes.
class MarkerLayer : public QCPAbstractPlottable {
public:
    MarkerLayer(QCustomPlot& plot, Markers markers, const std::optional<ColourScale>& scale, Theme theme);

    void setPoints(std::vector<QPointF> points) { m_markers.points = std::move(points); }

    double selectTest(const QPointF&, bool, QVariant*) const override { return -1; }
    QCPRange getKeyRange(bool& found, QCP::SignDomain) const override { return noRange(found); }
    QCPRange getValueRange(bool& found, QCP::SignDomain, const QCPRange&) const override { return noRange(found); }

protected:
    void draw(QCPPainter* painter) override;
    void drawLegendIcon(QCPPainter* painter, const QRectF& rect) const override;

private:
    static QCPRange noRange(bool& found) {
        found = false;
        return {};
    }

    void paintMarker(QPainter& painter, QPointF centre, const QColor& colour, Shape shape, double size) const;

    /// One for each colour, then a cross in each.
    [[nodiscard]] std::vector<QPixmap> makeStamps(int side, double size, double pixelRatio) const;

    Markers m_markers;
    QColor m_outline;
    std::vector<QColor> m_colours;        ///< The series' own, then the steps of the colour scale.
    std::vector<std::uint8_t> m_colourOf; ///< By point; empty when all have the series' own.
};

} // namespace decant::ui
