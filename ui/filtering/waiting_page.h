#pragma once

#include "core/run/run_document.h"

#include <QWidget>

class QPushButton;

namespace decant::ui {

class DecontamPage;
class Headline;
class JobRunner;
class TableView;

/// A run that has been read but not filtered, with why, and the ways on.
class WaitingPage : public QWidget {
    Q_OBJECT

public:
    explicit WaitingPage(JobRunner& jobs, QWidget* parent = nullptr);

    /// Shows the obstacle that the document's request has met.
    void showObstacle(const run::RunDocument& document);

Q_SIGNALS:
    void modelRequested();
    void blanksRequested();
    void detailsRequested();
    void acceptanceRequested();
    void retryRequested();
    void earlierResultRequested();

private:
    /// Meanwhile it shows what decontam makes of the run.
    void showMissingModel(std::shared_ptr<const io::Cohort> run);
    void showMismatch(const std::vector<background::Check>& checks);
    void showInterrupted();
    void showOnly(const QWidgetList& parts);

    Headline* m_headline;
    QPushButton* m_accept;
    QPushButton* m_details;
    QPushButton* m_useBlanks;
    QPushButton* m_retry;
    QPushButton* m_back;
    TableView* m_checks;
    DecontamPage* m_decontam;
};

} // namespace decant::ui
