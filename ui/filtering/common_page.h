#pragma once

#include "core/background/results/common_taxa.h"
#include "core/run/run_review.h"

#include <QWidget>

namespace decant::ui {

class AnalysisTab;
class JobRunner;
class TableView;

/// What many patients of the run hold, to be decided once for all of them.
class CommonPage : public QWidget {
    Q_OBJECT

public:
    explicit CommonPage(AnalysisTab& tab, QWidget* parent = nullptr);

    /// With only other decisions, the selection stays. Absent empties the page.
    void setRun(const std::optional<run::ReviewedRun>& run);

    [[nodiscard]] int taxonCount() const { return static_cast<int>(m_taxa.size()); }

    /// The findings that a decision on all its taxa would cover.
    [[nodiscard]] int undecidedCount() const;

    /// Whether a taxon is detected in so many patients that it may be an outbreak.
    [[nodiscard]] bool showsOutbreak() const { return !m_taxa.empty() && !m_taxa.front().likeContamination; }

Q_SIGNALS:
    void findingPicked(decant::background::FindingIndex index);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] std::vector<int> allTaxa() const;
    [[nodiscard]] std::vector<int> chosenTaxa() const;
    void listTaxa();
    void listPatients();

    JobRunner& m_jobs;
    TableView* m_table;
    TableView* m_patients;
    QList<QAction*> m_decisions;
    std::optional<run::ReviewedRun> m_run;
    std::vector<background::CommonTaxon> m_taxa;
    std::vector<background::FindingIndex> m_rows; ///< Of m_patients.
};

} // namespace decant::ui
