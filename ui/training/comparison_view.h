#pragma once

#include "ui/figures/background/model_figures.h"

#include <QWidget>

class QLabel;
class QSplitter;

namespace decant::ui {

class JobRunner;
class PlotView;
class TableView;

/// The open model beside another: which contaminants they share, and how alike their libraries are.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonView(JobRunner& jobs, QWidget* parent = nullptr);

    /// With `sameSeries` the comparison is made again, and otherwise forgotten.
    void setModel(const SharedModel& model, bool sameSeries);
    void compareWith(const QString& path);

    /// The file of the other model; empty if there is none.
    [[nodiscard]] QString otherPath() const { return m_otherPath; }

Q_SIGNALS:
    void otherModelRequested();

private:
    void compare(const QString& path, const SharedModel& loaded);
    void showComparison();
    void showTaxon(int row);

    JobRunner& m_jobs;
    SharedModel m_model;
    QString m_otherPath;
    std::shared_ptr<const background::ModelComparison> m_comparison;
    QLabel* m_summary;
    TableView* m_table;
    PlotView* m_regressions;
    PlotView* m_sharing;
    PlotView* m_pcoa;
    QSplitter* m_results = nullptr;
};

} // namespace decant::ui
