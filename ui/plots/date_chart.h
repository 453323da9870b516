#pragma once

#include "ui/plots/plot_frame.h"

class QPainter;

/// Figures whose x axis is dates: their markers, curves, bars and rules. All use of Qt Charts is in date_chart.cpp.
namespace decant::ui {

/// Such a figure in the window, with the hover, keys and export of a PlotView. The wheel zooms in time. It has
/// no key, so that several can share one: see keyText.
class DateChart : public PlotFrame {
    Q_OBJECT

public:
    explicit DateChart(const QString& objectName, QWidget* parent = nullptr);

    void setFigure(Figure figure);
    [[nodiscard]] const Figure& figure() const override;

    void setExtent(const Extent& extent) override;
    [[nodiscard]] Extent extent() const override;

    /// Where a point of the plane is on the canvas.
    [[nodiscard]] QPointF pixelOf(QPointF point) const;

Q_SIGNALS:
    /// A click on a marker or bar.
    void picked(int id);

private:
    class Surface;

    Surface* m_chart;
};

/// Draws such a figure for paper, with its key but without its title and note.
void paintDateChart(QPainter& painter, const Figure& figure, const Extent& extent, QSize size);

} // namespace decant::ui
