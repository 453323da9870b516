#pragma once

#include "core/run/run_review.h"

#include <QWidget>

class QLabel;

namespace decant::ui {

class PlotView;

/// Further sentences on a finding.
using FindingNotes = std::function<QStringList(const run::ReviewedRun&, background::FindingIndex)>;

/// The chosen finding: its evidence in words, and its plot.
class FindingPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingPanel(QWidget* parent = nullptr);

    void setFinding(const std::optional<run::ReviewedRun>& run, std::optional<background::FindingIndex> chosen);

    void setNotes(FindingNotes notes);

Q_SIGNALS:
    /// A click on another sample's point.
    void findingPicked(decant::background::FindingIndex index);

private:
    void pickSample(int sample);

    QLabel* m_text;
    PlotView* m_plot;
    FindingNotes m_notes;
    std::optional<run::ReviewedRun> m_run;
    std::optional<background::FindingIndex> m_chosen;
};

} // namespace decant::ui
