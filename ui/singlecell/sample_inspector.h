#pragma once

#include "core/plate/plate_curation.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace decant::ui {

class EmbeddingPane;
class Headline;
class SampleTables;
class SingleCellTab;

/// One sample's finding and embedding, the selection of its contigs, and what can be decided about them.
class SampleInspector : public QWidget {
    Q_OBJECT

public:
    /// Decisions go to `tab`. `tables` is placed by the caller, and kept in step from here.
    /// `acceptance` goes under the finding.
    SampleInspector(SingleCellTab& tab, SampleTables& tables, QWidget& acceptance);

    /// Null for none. The selection stays if it is the same screening with other decisions.
    void setSample(const plate::SharedCuration& sample);

    [[nodiscard]] const plate::SharedCuration& sample() const { return m_sample; }

    /// Contigs, in the assembly's order.
    [[nodiscard]] const std::vector<int>& selection() const { return m_selection; }

private:
    void addDecisions(QHBoxLayout* row);
    void pick(const std::vector<int>& contigs, Qt::KeyboardModifiers modifiers);
    void select(std::vector<int> contigs, bool reveal);
    void showSelection();
    void showGene(int gene);

    /// The one cluster that holds all of the selection, if there is one.
    [[nodiscard]] std::optional<int> selectedCluster() const;

    SingleCellTab& m_tab;
    SampleTables& m_tables;
    plate::SharedCuration m_sample;
    std::vector<int> m_selection;
    Headline* m_headline;
    EmbeddingPane* m_embedding;
    QLabel* m_selectionText;
    QLabel* m_cleanText;
    QList<QAction*> m_decisions;
    QAction* m_chooseCell = nullptr;
    QAction* m_removeEverywhere = nullptr;
};

} // namespace decant::ui
