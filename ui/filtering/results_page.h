#pragma once

#include "core/run/run_overview.h"
#include "core/run/run_review.h"
#include "ui/filtering/finding_panel.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabWidget;
class QToolButton;

namespace decant::ui {

class AnalysisTab;
class CommonPage;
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

    /// The libraries of the chosen specimens.
    [[nodiscard]] std::vector<int> chosenSamples() const;

    void showSample(int sample);
    void showFinding(background::FindingIndex index);
    [[nodiscard]] ValidationPage& validation() const { return *m_validation; }
    void showValidation();
    void showHistory(const QStringList& alerts, FindingNotes notes);

Q_SIGNALS:
    void exportRequested();
    void releaseRequested();
    void specimenReportRequested();
    void modelRequested();
    void detailsRequested();
    void blanksRequested();
    void acceptanceRequested();

private:
    [[nodiscard]] QWidget* makeChecksPage();
    [[nodiscard]] QLayout* makeBanner();
    void describeRun(const background::RunResult& result);
    void showNextStep();
    void fillCurrentPage();

    Headline* m_headline;
    QLabel* m_alerts;
    QPushButton* m_startWithCommon;
    QPushButton* m_next;
    QPushButton* m_signOff;
    QPushButton* m_release;
    QList<QToolButton*> m_banner; ///< Model, controls, drift and checks.
    QPushButton* m_acceptLot;
    QPushButton* m_useBlanks;
    QTabWidget* m_book;
    SamplePage* m_samples;
    CommonPage* m_common;
    HeatmapPage* m_heatmap;
    PlotView* m_drift;
    TableView* m_checks;
    TableView* m_facts;
    QWidget* m_checksPage;
    DecontamPage* m_decontam;
    ValidationPage* m_validation;
    std::optional<run::ReviewedRun> m_run;
    run::RunAnswer m_answer;
    int m_commonToStartWith = 0; ///< The findings to decide on m_common, until the first decision is made.
};

} // namespace decant::ui
