#pragma once

#include "core/validation/assessment.h"

#include <QTabWidget>

namespace decant::ui {

class PlotView;
class TableView;

/// A dossier's agreement, limits of detection, replicates and runs.
class DossierViews : public QTabWidget {
    Q_OBJECT

public:
    explicit DossierViews(QWidget* parent = nullptr);

    void setDossier(const validation::Dossier& dossier, const validation::Assessment& assessment);

Q_SIGNALS:
    /// An index into Assessment::samples.
    void sampleActivated(int sample);

    /// An index into Dossier::runs.
    void removalRequested(int run);

private:
    void showSeries();

    TableView* m_contingency;
    TableView* m_measures;
    TableView* m_samples;
    TableView* m_limits;
    TableView* m_levels;
    PlotView* m_curve;
    TableView* m_replicates;
    TableView* m_runs;
    std::vector<validation::SpikedSeries> m_series;
};

} // namespace decant::ui
