#pragma once

#include "core/run/run_review.h"

#include <QWidget>

#include <map>

namespace decant::ui {

class AnalysisTab;

/// The decisions that are open on the chosen findings and specimens. Its actions have the keys.
class DecisionBar : public QWidget {
    Q_OBJECT

public:
    explicit DecisionBar(AnalysisTab& tab, QWidget* parent = nullptr);

    void setChosen(const std::optional<run::ReviewedRun>& run, std::vector<int> specimens,
                   std::vector<background::FindingIndex> findings);

    [[nodiscard]] const QList<QAction*>& decisionActions() const { return m_actions; }

Q_SIGNALS:
    /// The chosen findings, or the rest, have been reported or dismissed.
    void decided();

private:
    QAction* addDecision(const QString& objectName, const QString& text, const QString& purpose,
                         const QKeySequence& key);
    void signAsNegative();

    AnalysisTab& m_tab;
    QList<QAction*> m_actions;
    std::map<run::Standing, QAction*> m_standings;
    QAction* m_dismissRest = nullptr;
    QAction* m_signNegative = nullptr;
    std::optional<run::ReviewedRun> m_run;
    std::vector<int> m_specimens;
    std::vector<background::FindingIndex> m_findings;
};

} // namespace decant::ui
