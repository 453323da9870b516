#pragma once

#include "core/background/filtering/heatmap.h"
#include "core/run/run_review.h"
#include "ui/plots/plot_view.h"

class QComboBox;

namespace decant::ui {

class JobRunner;

/// The run at a glance: samples by taxa, before or after filtering.
class HeatmapPage : public PlotView {
    Q_OBJECT

public:
    explicit HeatmapPage(JobRunner& jobs, QWidget* parent = nullptr);

    void setRun(const std::optional<run::ReviewedRun>& run, std::vector<background::DiagnosedCall> diagnosed);

Q_SIGNALS:
    void findingPicked(decant::background::FindingIndex index);

private:
    QComboBox* addChoice(const QString& objectName, const QString& title, const QStringList& labels);
    void draw();

    JobRunner& m_jobs;
    QComboBox* m_stage;
    QComboBox* m_value;
    QComboBox* m_taxa;
    std::optional<run::ReviewedRun> m_run;
    std::vector<background::DiagnosedCall> m_diagnosed;
    std::shared_ptr<const background::RunHeatmap> m_cells; ///< Of the figure shown.
};

} // namespace decant::ui
