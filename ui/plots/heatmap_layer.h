#pragma once

#include "ui/plots/inks.h"

namespace decant::ui {

/// A heatmap as one image, of which only the visible cells are drawn. Unlike QCPColorMap it can have a single row or
/// column, as a run of one sample does.
class HeatmapLayer : public QCPLayerable {
public:
    HeatmapLayer(QCustomPlot& plot, const Heatmap& heatmap, const ColourScale& scale);

protected:
    QRect clipRect() const override { return mParentPlot->axisRect()->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override;

private:
    QImage m_cells;
};

} // namespace decant::ui
