#pragma once

#include <exception>
#include <functional>
#include <memory>

namespace decant::numerics {

/// Thrown out of a long function when its job is cancelled.
struct Cancelled : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// The one argument by which a long function reports progress and learns that it should stop.
/// A default Progress reports to nobody and never stops. Copies are cheap, and may be used from any thread.
class Progress {
public:
    /// Receives the share of the whole job that is done, from any thread. Returns false to cancel.
    using Listener = std::function<bool(double done)>;

    Progress() = default;
    explicit Progress(Listener listener);

    /// A step that makes up `share` of this one. Steps may run at the same time.
    [[nodiscard]] Progress part(double share) const;

    /// Adds `share` of this step to what is done. Throws Cancelled if the job was cancelled.
    void advance(double share) const;

    /// Throws Cancelled if the job was cancelled.
    void checkCancelled() const { advance(0); }

private:
    struct Job;
    std::shared_ptr<Job> m_job;
    double m_weight = 1;
};

} // namespace decant::numerics
