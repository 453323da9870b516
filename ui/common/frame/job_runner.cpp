#include "ui/common/frame/job_runner.h"

#include <QCoreApplication>
#include <QEvent>
#include <QtConcurrentRun>

#include <algorithm>
#include <utility>

namespace decant::ui {

struct JobRunner::Job {
    JobOptions options;
    std::function<void()> whenDone;
    std::atomic<double> done = 0;
    std::atomic<bool> stopping = false;
    bool dropped = false;
    bool stopped = false;
    std::optional<io::Problem> problem;

    void stop(bool drop) {
        if (!options.mustFinish && !(drop && options.writes)) {
            stopping = true;
            dropped = dropped || drop;
        }
    }
};

JobRunner::JobRunner(QObject* parent) : QObject(parent) {
    // A save or export never queues behind an analysis. The analyses share out the cores among themselves.
    m_pool.setMaxThreadCount(8);
    m_pool.setStackSize(8 << 20);
}

JobRunner::~JobRunner() {
    abandon();
    // A PDF that is being written needs this thread to draw its plots.
    while (!m_pool.waitForDone(20)) {
        QCoreApplication::sendPostedEvents(QCoreApplication::instance(), QEvent::MetaCall);
    }
}

void JobRunner::cancel() {
    for (const auto& job : m_jobs) {
        job->stop(false);
    }
}

void JobRunner::abandon() {
    ++m_era;
    for (const auto& job : m_jobs) {
        job->stop(true);
    }
}

bool JobRunner::isWriting() const {
    return std::any_of(m_jobs.begin(), m_jobs.end(), [](const auto& job) { return job->options.writes; });
}

void JobRunner::afterWriting(const std::function<void()>& then) {
    if (isWriting()) {
        m_afterWriting.push_back(then);
    } else {
        then();
    }
}

QString JobRunner::title() const {
    return isBusy() ? m_jobs.back()->options.title : QString();
}

double JobRunner::done() const {
    return isBusy() ? m_jobs.back()->done.load() : 0;
}

void JobRunner::start(const JobOptions& options, std::function<void(const numerics::Progress&)> work,
                      std::function<void()> done) {
    for (const auto& earlier : m_jobs) {
        if (!options.lane.isEmpty() && earlier->options.lane == options.lane) {
            earlier->stop(true);
        }
    }
    const auto job = m_jobs.emplace_back(std::make_shared<Job>());
    job->options = options;
    job->whenDone = std::move(done);
    static_cast<void>(QtConcurrent::run(&m_pool, [this, job, work = std::move(work)] {
        try {
            work(numerics::Progress([&job = *job](double share) {
                job.done = share;
                return !job.stopping;
            }));
        } catch (const numerics::Cancelled&) {
            job->stopped = true;
        } catch (const io::InputError& error) {
            job->problem = error.problem();
        } catch (const std::exception& error) {
            job->problem = {{}, {}, tr("The job failed (%1).").arg(error.what()), {}};
        }
        QMetaObject::invokeMethod(this, [this, job] { finish(job); });
    }));
    if (m_jobs.size() == 1) {
        Q_EMIT busyChanged(true);
    }
}

void JobRunner::finish(const std::shared_ptr<Job>& job) {
    std::erase(m_jobs, job);
    if (!job->dropped) {
        if (job->problem && job->options.failed) {
            job->options.failed(*job->problem);
        } else if (job->problem) {
            Q_EMIT failed(*job->problem);
        } else if (!job->stopped) {
            job->whenDone();
        } else if (job->options.cancelled) {
            job->options.cancelled();
        }
    }
    if (job->options.writes) {
        for (const auto& then : std::exchange(m_afterWriting, {})) {
            if (!job->problem) {
                afterWriting(then);
            }
        }
    }
    if (m_jobs.empty()) {
        Q_EMIT busyChanged(false);
    }
}

} // namespace decant::ui
