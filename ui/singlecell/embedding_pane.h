#pragma once

#include "ui/figures/singlecell/embedding_figure.h"

#include <QWidget>

class QComboBox;

namespace decant::ui {

class PlotView;

/// A sample's embedding, with the choice of plane, colours, clustering and pointer. It speaks of whole contigs.
class EmbeddingPane : public QWidget {
    Q_OBJECT

public:
    explicit EmbeddingPane(QWidget* parent = nullptr);

    /// The zoom stays if it is the same screening with other decisions.
    void setSample(const plate::SharedCuration& sample);
    void setSelected(const std::vector<int>& contigs, bool reveal);

Q_SIGNALS:
    /// By a click, a lasso, a rectangle or the legend.
    void contigsPicked(const std::vector<int>& contigs, Qt::KeyboardModifiers modifiers);
    void genePicked(int gene);
    void clusteringChosen(decant::plate::ClusteringChoice choice);

private:
    void addPointerTools();
    void draw(bool samePlane);
    void pick(const std::vector<int>& ids, Qt::KeyboardModifiers modifiers);

    plate::SharedCuration m_sample;
    PlotView* m_plot;
    QWidget* m_clusteringBox; ///< Shown only while the colours are the clusters'.
    QComboBox* m_projection;
    QComboBox* m_colouring;
    QComboBox* m_clustering;
};

} // namespace decant::ui
