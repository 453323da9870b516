#pragma once

#include "ui/plots/plot_frame.h"
#include "ui/plots/pointer_tool.h"

namespace decant::ui {

class InteractiveCanvas;

/// A Figure in the window, with hover details, wheel zoom, drag pan, reset and export. From the keyboard the arrows
/// pan, + and - zoom, and Home resets. Signals report only what the user does.
class PlotView : public PlotFrame {
    Q_OBJECT

public:
    explicit PlotView(const QString& objectName, QWidget* parent = nullptr);

    /// Shows all of another figure, with nothing selected.
    void setFigure(Figure figure);

    /// Redraws the same plane, as in other colours. Zoom and selection stay.
    void updateFigure(Figure figure);

    [[nodiscard]] const Figure& figure() const override;

    /// Marks the points of these ids. With `reveal`, pans to them if none is in view.
    void setSelected(const std::vector<int>& ids, bool reveal = false);
    [[nodiscard]] const std::vector<int>& selected() const;

    void setTool(PointerTool tool);

    void setExtent(const Extent& extent) override;
    [[nodiscard]] Extent extent() const override;

    /// Where a point of the plane is on the canvas.
    [[nodiscard]] QPointF pixelOf(QPointF point) const;

Q_SIGNALS:
    /// A click on a marker, bar or cell, or with id -1 on nothing.
    void picked(int id, Qt::KeyboardModifiers modifiers);

    /// The ids, each once, with most of their markers inside a finished lasso or rectangle.
    void enclosed(const std::vector<int>& ids, Qt::KeyboardModifiers modifiers);

    /// A click on the legend entry of Figure::markers[series].
    void legendPicked(int series, Qt::KeyboardModifiers modifiers);

private:
    InteractiveCanvas* m_canvas;
};

} // namespace decant::ui
