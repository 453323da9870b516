#pragma once

#include "ui/figures/background/model_figures.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace decant::ui {

class JobRunner;
class PlotView;
class TableView;

/// The libraries of the series, and whether its runs, or other groups, agree.
class LibrariesView : public QWidget {
    Q_OBJECT

public:
    explicit LibrariesView(JobRunner& jobs, QWidget* parent = nullptr);

    /// With `sameSeries` the chosen library and grouping stay.
    void setModel(const SharedModel& model, bool sameSeries);

Q_SIGNALS:
    void leaveOutRequested(const QString& library);
    void putBackRequested(const QString& library);
    void taxonPicked(int taxon);

private:
    void compareGroups();
    void showOrdination();
    void showSelection();
    void selectPoint(int point);

    /// The name of the selected library; empty if there is none.
    [[nodiscard]] QString selectedLibrary() const;

    JobRunner& m_jobs;
    SharedModel m_model;
    background::Ordination m_ordination;
    TableView* m_table;
    PlotView* m_pcoa;
    PlotView* m_slopes;
    QComboBox* m_grouping;
    QCheckBox* m_shading;
    QAction* m_leaveOut;
    QAction* m_putBack;
};

} // namespace decant::ui
