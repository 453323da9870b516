#pragma once

#include "core/run/run_review.h"

#include <QWidget>

class QLabel;

namespace decant::ui {

class AnalysisTab;
class PlotView;

/// The chosen finding: its reason in words, the decisions open to the reviewer, and its plot.
class FindingPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingPanel(AnalysisTab& tab, QWidget* parent = nullptr);

    /// Decisions apply to all of `chosen`; the first is the one described.
    void setFindings(const std::optional<run::ReviewedRun>& run, std::vector<background::FindingIndex> chosen);

    /// Report, dismiss, dismiss for the whole run, and withdraw.
    [[nodiscard]] QList<QAction*> decisionActions() const {
        return {m_report, m_dismiss, m_dismissEverywhere, m_withdraw};
    }

Q_SIGNALS:
    /// A click on another sample's point.
    void findingPicked(decant::background::FindingIndex index);

private:
    QAction* addDecision(const QString& objectName, const QString& text, const QKeySequence& key,
                         void (FindingPanel::*ask)());
    [[nodiscard]] std::vector<review::Decision> decisions(run::Standing standing) const;
    [[nodiscard]] QString chosenNames() const;
    [[nodiscard]] QString description() const;
    void report();
    void dismiss();
    void dismissEverywhere();
    void withdraw();
    void pickSample(int sample);

    AnalysisTab& m_tab;
    QLabel* m_text;
    PlotView* m_plot;
    QAction* m_report;
    QAction* m_dismiss;
    QAction* m_dismissEverywhere;
    QAction* m_withdraw;
    std::optional<run::ReviewedRun> m_run;
    std::vector<background::FindingIndex> m_chosen;
};

} // namespace decant::ui
