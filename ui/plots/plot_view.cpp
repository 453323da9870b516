#include "ui/plots/plot_view.h"

#include "ui/plots/interactive_canvas.h"

namespace decant::ui {

PlotView::PlotView(const QString& objectName, QWidget* parent)
    : PlotFrame(objectName, new InteractiveCanvas, parent), m_canvas(static_cast<InteractiveCanvas*>(&canvas())) {
    connect(m_canvas, &InteractiveCanvas::picked, this, &PlotView::picked);
    connect(m_canvas, &InteractiveCanvas::enclosed, this, &PlotView::enclosed);
    connect(m_canvas, &InteractiveCanvas::legendPicked, this, &PlotView::legendPicked);
}

void PlotView::setFigure(Figure figure) {
    const Extent whole = wholeExtent(figure);
    m_canvas->setSelected({});
    updateFigure(std::move(figure));
    setExtent(whole);
}

void PlotView::updateFigure(Figure figure) {
    showHeading(figure);
    m_canvas->present(std::move(figure));
}

const Figure& PlotView::figure() const {
    return m_canvas->figure();
}

void PlotView::setSelected(const std::vector<int>& ids, bool reveal) {
    m_canvas->setSelected(ids);
    if (reveal) {
        m_canvas->revealSelection();
    }
}

const std::vector<int>& PlotView::selected() const {
    return m_canvas->selected();
}

void PlotView::setTool(PointerTool tool) {
    m_canvas->setTool(tool);
}

void PlotView::setExtent(const Extent& extent) {
    m_canvas->setExtent(extent);
}

Extent PlotView::extent() const {
    return m_canvas->extent();
}

QPointF PlotView::pixelOf(QPointF point) const {
    return m_canvas->pixelOf(point);
}

} // namespace decant::ui
