#pragma once

#include "core/background/filtering/decontam.h"

#include <QWidget>

class QComboBox;

namespace decant::ui {

class JobRunner;
class PlotView;
class TableView;

/// decontam's scores for a batch, and the frequency plot of the chosen taxon. It needs no model.
class DecontamPage : public QWidget {
    Q_OBJECT

public:
    explicit DecontamPage(JobRunner& jobs, QWidget* parent = nullptr);

    /// Null empties the page. `taxon`, an index into the batch's taxa, is the one to show first.
    void setBatch(std::shared_ptr<const io::Cohort> batch, std::optional<int> taxon = {});

private:
    void score();
    void selectTaxon();

    JobRunner& m_jobs;
    QComboBox* m_method;
    TableView* m_table;
    PlotView* m_plot;
    std::shared_ptr<const io::Cohort> m_batch;
    background::Decontam m_scores;
    std::optional<int> m_taxon;
};

} // namespace decant::ui
