#pragma once

#include "core/run/run_review.h"

#include <QWidget>

namespace decant::ui {

class AnalysisTab;
class DecisionBar;
class FindingPanel;
class SpecimenHeadline;
class TableView;

/// The list of specimens, the findings of the chosen ones, and the chosen finding.
class SamplePage : public QWidget {
    Q_OBJECT

public:
    explicit SamplePage(AnalysisTab& tab, QWidget* parent = nullptr);

    /// With only other decisions, the selection stays. Absent empties the page.
    void setRun(const std::optional<run::ReviewedRun>& run);

    /// Shows the specimen of this library.
    void showSample(int sample);
    /// After the chosen specimen, or else from the most urgent on.
    void showNextToReview(bool afterChosen = true);
    void showFinding(background::FindingIndex index);

    /// The libraries of the chosen specimens.
    [[nodiscard]] std::vector<int> chosenSamples() const;

    /// Of the chosen finding, as an index into the run's taxa.
    [[nodiscard]] std::optional<int> currentTaxon() const;

    [[nodiscard]] FindingPanel& panel() const { return *m_panel; }

Q_SIGNALS:
    void specimenReportRequested();

private:
    [[nodiscard]] std::vector<background::FindingIndex> chosenFindings() const;
    [[nodiscard]] std::vector<int> rowsOf(const std::vector<background::FindingIndex>& findings) const;
    [[nodiscard]] std::optional<int> nextUndecidedRow() const;
    void listSpecimens(bool keepSelection);
    void listFindings(bool keepSelection);
    void followSelection();
    void moveOn();

    TableView* m_list;
    SpecimenHeadline* m_headline;
    TableView* m_findings;
    DecisionBar* m_bar;
    FindingPanel* m_panel;
    std::optional<run::ReviewedRun> m_run;
    std::vector<int> m_specimens;                 ///< The chosen ones. Not empty while there is a run.
    std::vector<background::FindingIndex> m_rows; ///< Of m_findings.
};

} // namespace decant::ui
