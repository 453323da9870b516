#pragma once

#include "core/io/input_error.h"
#include "core/numerics/progress.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

namespace decant::ui {

struct JobOptions {
    QString title; ///< Shown beside the progress bar, such as "Reading 72 files…".
    QString lane;  ///< A new job in a lane cancels the one before it, whose outcome is dropped. Empty is no lane.
    std::function<void(const io::Problem&)> failed; ///< Called instead of emitting JobRunner::failed.
    std::function<void()> cancelled;                ///< Called when the user's Cancel has stopped the job.
    bool mustFinish = false;                        ///< Neither cancelled nor dropped, as for a save.
    bool writes = false; ///< It is never dropped, and afterWriting waits for it. The user may still cancel it.
};

/// Runs core functions on worker threads and brings their outcomes back to the window's thread.
class JobRunner : public QObject {
    Q_OBJECT

public:
    explicit JobRunner(QObject* parent = nullptr);
    ~JobRunner() override;

    /// Runs `work(progress)` on a worker, then `done(result)` here. `work` must own all that it touches: it may
    /// outlive the widget that started it.
    template <typename Work, typename Done>
    void run(const JobOptions& options, Work work, Done done) {
        using Result = std::invoke_result_t<Work, const numerics::Progress&>;
        if constexpr (std::is_void_v<Result>) {
            start(options, std::move(work), std::move(done));
        } else {
            auto result = std::make_shared<std::optional<Result>>();
            start(
                options,
                [result, work = std::move(work)](const numerics::Progress& progress) {
                    result->emplace(work(progress));
                },
                [result, done = std::move(done)] { done(std::move(**result)); });
        }
    }

    /// A function that a job may call from any thread, to have `receive` called here with a partial result.
    /// What arrives after abandon() is dropped.
    template <typename Part>
    [[nodiscard]] std::function<void(Part)> relay(std::function<void(Part)> receive) {
        return [this, receive, era = m_era](Part part) {
            QMetaObject::invokeMethod(this, [this, receive, era, part = std::move(part)] {
                if (era == m_era) {
                    receive(part);
                }
            });
        };
    }

    /// Asks every job to stop, as the user's Cancel does.
    void cancel();

    /// Stops every job that does not write and drops all that they still deliver, as when a tab is cleared.
    void abandon();

    /// Calls `then` once no job is writing, unless one of them fails.
    void afterWriting(const std::function<void()>& then);

    [[nodiscard]] bool isWriting() const;
    [[nodiscard]] bool isBusy() const { return !m_jobs.empty(); }

    /// The newest job's title, and the share of it that is done.
    [[nodiscard]] QString title() const;
    [[nodiscard]] double done() const;

Q_SIGNALS:
    void busyChanged(bool busy);
    void failed(const decant::io::Problem& problem);

private:
    struct Job;

    void start(const JobOptions& options, std::function<void(const numerics::Progress&)> work,
               std::function<void()> done);
    void finish(const std::shared_ptr<Job>& job);

    std::vector<std::shared_ptr<Job>> m_jobs;
    std::vector<std::function<void()>> m_afterWriting;
    int m_era = 0;
    QThreadPool m_pool;
};

} // namespace decant::ui
