#pragma once

#include "core/run/run_review.h"

#include <QWidget>

class QPushButton;

namespace decant::ui {

class AnalysisTab;
class FindingPanel;
class Headline;
class TableView;

/// The list of samples, the chosen sample's findings, and the chosen finding.
class SamplePage : public QWidget {
    Q_OBJECT

public:
    explicit SamplePage(AnalysisTab& tab, QWidget* parent = nullptr);

    /// With only other decisions, the selection stays. Absent empties the page.
    void setRun(const std::optional<run::ReviewedRun>& run);

    void showSample(int sample);
    void showNextToReview();
    void showFinding(background::FindingIndex index);

    /// -1 if there is none.
    [[nodiscard]] int currentSample() const { return m_sample; }

    /// Of the chosen finding, as an index into the run's taxa.
    [[nodiscard]] std::optional<int> currentTaxon() const;

Q_SIGNALS:
    void specimenReportRequested();

private:
    void listSamples(bool keepSelection);
    void listFindings(bool keepSelection);
    void describeSample();
    void describeFindings();
    void showReadsNeeded();
    void askForCovariate();

    AnalysisTab& m_tab;
    TableView* m_samples;
    Headline* m_verdict;
    QPushButton* m_typeCovariate;
    QPushButton* m_readsNeeded;
    QPushButton* m_report;
    TableView* m_findings;
    FindingPanel* m_panel;
    std::optional<run::ReviewedRun> m_run;
    int m_sample = -1;
};

} // namespace decant::ui
