#include "ui/common/frame/job_bar.h"

#include "ui/common/frame/job_runner.h"
#include "ui/common/look/widgets.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QTimer>

namespace decant::ui {

JobBar::JobBar(JobRunner& jobs, QWidget* parent)
    : QWidget(parent), m_jobs(jobs), m_label(plainLabel({}, TextRole::Note)), m_progress(new QProgressBar),
      m_cancel(pushButton("cancelJob", tr("Cancel"))), m_ticker(new QTimer(this)) {
    m_label->setObjectName("status");
    m_label->setWordWrap(false);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(240, 10);
    m_cancel->setShortcut(QKeySequence::Cancel);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_label, 1);
    layout->addWidget(m_progress);
    layout->addWidget(m_cancel);
    setFixedHeight(m_cancel->sizeHint().height());

    m_ticker->setInterval(80);
    connect(m_ticker, &QTimer::timeout, this, &JobBar::refresh);
    connect(m_cancel, &QPushButton::clicked, &jobs, &JobRunner::cancel);
    connect(&jobs, &JobRunner::busyChanged, this, &JobBar::refresh);
    refresh();
}

void JobBar::announce(const QString& message) {
    m_message = message;
    refresh();
}

void JobBar::refresh() {
    constexpr int steps = 1000;
    const bool busy = m_jobs.isBusy();
    m_label->setText(busy ? m_jobs.title() : m_message);
    m_progress->setMaximum(busy && m_jobs.done() == 0 ? 0 : steps);
    m_progress->setValue(static_cast<int>(m_jobs.done() * steps));
    m_progress->setVisible(busy);
    m_cancel->setVisible(busy);
    if (busy) {
        m_ticker->start();
    } else {
        m_ticker->stop();
    }
}

} // namespace decant::ui
