#pragma once

#include "core/plate/plate_curation.h"

#include <QTabWidget>

class QLabel;

namespace decant::ui {

class PlotView;
class TableView;

/// The detail of one sample: its contigs, clusters and 16S genes, and what the dip test saw.
class SampleTables : public QTabWidget {
    Q_OBJECT

public:
    explicit SampleTables(QWidget* parent = nullptr);

    void setSample(const plate::SharedCuration& sample);

    /// Marks the rows of a selection that was made elsewhere.
    void setSelected(const std::vector<int>& contigs);

    /// Shows a reason in full beneath the contigs. Empty for none.
    void explain(const QString& reason);

    /// Adds an action to the context menus of the contig and cluster tables.
    void addSelectionAction(QAction* action);

Q_SIGNALS:
    void contigsSelected(const std::vector<int>& contigs);
    void geneActivated(int gene);

private:
    void selectClusters(const std::vector<int>& clusters);

    plate::SharedCuration m_sample;
    TableView* m_contigs;
    TableView* m_clusters;
    TableView* m_genes;
    PlotView* m_distances;
    QLabel* m_reason;
    QLabel* m_unclustered;
};

} // namespace decant::ui
