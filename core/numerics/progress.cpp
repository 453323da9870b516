#include "core/numerics/progress.h"

#include <algorithm>
#include <atomic>
#include <cstdint>

namespace decant::numerics {

struct Progress::Job {
    static constexpr double ticksInWhole = 1e15;
    Listener listener;
    std::atomic<std::int64_t> ticks = 0;
};

Progress::Progress(Listener listener) : m_job(std::make_shared<Job>()) {
    m_job->listener = std::move(listener);
}

Progress Progress::part(double share) const {
    Progress step = *this;
    step.m_weight *= share;
    return step;
}

void Progress::advance(double share) const {
    if (!m_job) {
        return;
    }
    const std::int64_t ticks = m_job->ticks += static_cast<std::int64_t>(share * m_weight * Job::ticksInWhole);
    if (!m_job->listener(std::min(1.0, static_cast<double>(ticks) / Job::ticksInWhole))) {
        throw Cancelled();
    }
}

} // namespace decant::numerics
