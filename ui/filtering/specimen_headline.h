#pragma once

#include "core/run/run_review.h"
#include "ui/common/frame/headline.h"

class QMenu;
class QPushButton;

namespace decant::ui {

class AnalysisTab;

/// The chosen specimen's result and the QC of each of its libraries, with what can be done to it as a whole.
class SpecimenHeadline : public Headline {
    Q_OBJECT

public:
    explicit SpecimenHeadline(AnalysisTab& tab, QWidget* parent = nullptr);

    void setSpecimens(const run::ReviewedRun& run, const std::vector<int>& specimens);

    /// Lets go of the run.
    void closeRun() { m_run.reset(); }

Q_SIGNALS:
    void reportRequested();

private:
    void describe(const run::ReviewedRun& run, const specimen::Specimen& specimen);
    void askForComment();
    void askForCovariate();
    void showReadsNeeded(int sample);

    AnalysisTab& m_tab;
    QPushButton* m_typeCovariate;
    QPushButton* m_comment;
    QPushButton* m_report;
    QPushButton* m_more;
    QMenu* m_menu;
    std::optional<run::ReviewedRun> m_run;
    int m_specimen = 0;
    int m_typable = -1; ///< The library that takes a typed value, if any.
};

} // namespace decant::ui
