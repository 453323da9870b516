#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QTimer;

namespace decant::ui {

class JobRunner;

/// The line at the foot of a tab: a job's progress with Cancel, or else the last thing that was done.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(JobRunner& jobs, QWidget* parent = nullptr);

    void announce(const QString& message);

private:
    void refresh();

    JobRunner& m_jobs;
    QString m_message;
    QLabel* m_label;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QTimer* m_ticker;
};

} // namespace decant::ui
