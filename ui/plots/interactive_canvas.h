#pragma once

#include "ui/plots/canvas.h"
#include "ui/plots/pointer_tool.h"

namespace decant::ui {

class MarkerLayer;

/// A canvas under the mouse and keyboard: pan, zoom, hover, click, lasso and rectangle. PlotView documents its signals.
class InteractiveCanvas : public Canvas {
    Q_OBJECT

public:
    explicit InteractiveCanvas(QWidget* parent = nullptr);

    void present(Figure figure);
    void setTool(PointerTool tool);
    void setSelected(std::vector<int> ids);
    [[nodiscard]] const std::vector<int>& selected() const { return m_selected; }
    [[nodiscard]] QPointF pixelOf(QPointF point) const;

    /// Pans to the selection if none of it is in view.
    void revealSelection();

Q_SIGNALS:
    void picked(int id, Qt::KeyboardModifiers modifiers);
    void enclosed(const std::vector<int>& ids, Qt::KeyboardModifiers modifiers);
    void legendPicked(int series, Qt::KeyboardModifiers modifiers);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] int idAt(QPointF pixel) const;
    [[nodiscard]] std::vector<int> idsInside(const QPolygonF& outline) const;

    /// Where the markers, bars and cells of these sorted ids are.
    [[nodiscard]] std::vector<QPointF> placesOf(const std::vector<int>& ids) const;

    void hover(int id, QPoint onScreen);
    void ringSelection();
    void drawOutline();
    void redrawOverlay();

    PointerTool m_tool = PointerTool::Pan;
    std::optional<QPointF> m_pressedAt;
    bool m_dragged = false;
    QPolygonF m_outline; ///< Of the lasso or rectangle being drawn, in pixels.
    std::vector<int> m_selected;
    int m_hovered = -1;
    MarkerLayer* m_selectionMarks = nullptr;
    MarkerLayer* m_finderRings = nullptr; ///< Wide, so that a lone point is found in a crowd.
    MarkerLayer* m_hoverRings = nullptr;
    QCPCurve* m_outlineCurve = nullptr;
};

} // namespace decant::ui
