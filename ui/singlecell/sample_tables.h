#pragma once

#include "core/review/plate_curation.h"

#include <QTabWidget>

namespace decant::ui {

class PlotView;
class TableView;

/// The detail of one sample: its contigs, clusters and 16S genes, and what the dip test saw.
class SampleTables : public QTabWidget {
    Q_OBJECT

public:
    explicit SampleTables(QWidget* parent = nullptr);

    void setSample(const review::SharedCuration& sample);

    /// Marks the rows of a selection that was made elsewhere.
    void setSelected(const std::vector<int>& contigs);

    /// Adds an action to the context menus of the contig and cluster tables.
    void addSelectionAction(QAction* action);

Q_SIGNALS:
    void contigsSelected(const std::vector<int>& contigs);
    void geneActivated(int gene);

private:
    void selectClusters(const std::vector<int>& clusters);

    review::SharedCuration m_sample;
    TableView* m_contigs;
    TableView* m_clusters;
    TableView* m_genes;
    PlotView* m_distances;
};

} // namespace decant::ui
