#pragma once

#include "ui/plots/figure_extent.h"
#include "ui/plots/inks.h"

#include <memory>

namespace decant::ui {

class HeatmapLayer;

/// Draws a Figure, without its title and note.
class Canvas : public QCustomPlot {
    Q_OBJECT

public:
    explicit Canvas(QWidget* parent = nullptr);
    ~Canvas() override;

    /// Replaces what is drawn. The extent stays as it is.
    void setFigure(Figure figure, Theme theme);
    [[nodiscard]] const Figure& figure() const { return m_figure; }

    void setExtent(const Extent& extent);
    [[nodiscard]] Extent extent() const;

    /// The index in Figure::markers of the series whose legend entry is at `pixel`, or -1.
    [[nodiscard]] int legendSeriesAt(QPointF pixel) const;

    /// Lays the legend out for this width.
    void wrapLegend(int width);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void styleAxis(QCPAxis& drawn, const Axis& axis) const;
    void addAreas();
    void addLines();
    void addArrows();
    void addColourScale();
    QCPGraph* addLine(const std::vector<QPointF>& points, const QPen& pen);
    void list(QCPAbstractPlottable* series, const QString& name, bool italic = false);

    Figure m_figure;
    Theme m_theme = Theme::Light;
    std::unique_ptr<HeatmapLayer> m_heatmap;
    QCPColorScale* m_colourScale = nullptr;
    std::vector<QCPAbstractPlottable*> m_markerLayers;
};

} // namespace decant::ui
