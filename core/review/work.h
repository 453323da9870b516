#pragma once

#include "core/io/input_error.h"
#include "core/numerics/progress.h"

#include <functional>
#include <optional>

namespace decant::review {

/// A change to a document. It runs on the document's thread.
using Step = std::function<void()>;

/// Hands a step to the document's thread, from any other.
using Relay = std::function<void(Step)>;

/// Something slow that a document needs done.
struct Work {
    enum class Urgency {
        Cancellable,
        MustFinish,
        Saves, ///< It must finish, and the program waits for it before it closes.
    };

    QString title; ///< Such as "Filtering…".

    /// Runs on any thread, so it owns what it reads. It may relay partial results, and returns the last step.
    std::function<Step(const numerics::Progress&, const Relay&)> run;

    /// Called on the document's thread in place of the last step: with the problem, or with none after a Cancel.
    std::function<void(const std::optional<io::Problem>&)> stopped;

    Urgency urgency = Urgency::Cancellable;
    QString lane; ///< Later work of the same lane makes this needless. Empty is no lane.
};

/// Does a document's work, now or later.
using Executor = std::function<void(const Work&)>;

/// Does the work before it returns. What the work throws is thrown on, after Work::stopped.
[[nodiscard]] Executor atOnce(const numerics::Progress& progress = {});

} // namespace decant::review
