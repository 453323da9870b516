#pragma once

#include "core/run/run_review.h"

#include <QWidget>

class QPushButton;
class QTabWidget;
class QToolButton;

namespace decant::ui {

class AnalysisTab;
class DecontamPage;
class Headline;
class HeatmapPage;
class PlotView;
class SamplePage;
class TableView;
class ValidationPage;

/// A filtered run: the answer, the banner of its model, controls and drift, and the pages of detail.
class ResultsPage : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPage(AnalysisTab& tab, QWidget* parent = nullptr);

    /// Absent empties the page.
    void setRun(const std::optional<run::ReviewedRun>& run);

    [[nodiscard]] int currentSample() const;
    [[nodiscard]] ValidationPage& validation() const { return *m_validation; }
    void showValidation();

Q_SIGNALS:
    void exportRequested();
    void releaseRequested();
    void specimenReportRequested();
    void modelRequested();
    void detailsRequested();
    void poolRequested();

private:
    [[nodiscard]] QWidget* makeChecksPage();
    [[nodiscard]] QLayout* makeBanner();
    void describeRun(const background::RunResult& result);
    void fillCurrentPage();

    Headline* m_headline;
    QPushButton* m_next;
    QList<QToolButton*> m_banner; ///< Model, controls, drift and checks.
    QTabWidget* m_book;
    SamplePage* m_samples;
    HeatmapPage* m_heatmap;
    PlotView* m_drift;
    TableView* m_checks;
    TableView* m_facts;
    QWidget* m_checksPage;
    DecontamPage* m_decontam;
    ValidationPage* m_validation;
    std::optional<run::ReviewedRun> m_run;
};

} // namespace decant::ui
