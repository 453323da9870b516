#include "core/review/work.h"

#include <mutex>

namespace decant::review {

Executor atOnce(const numerics::Progress& progress) {
    return [progress](const Work& work) {
        std::mutex oneAtATime;
        Step last;
        try {
            last = work.run(progress, [&](const Step& step) {
                const std::lock_guard lock(oneAtATime);
                step();
            });
        } catch (const io::InputError& error) {
            work.stopped(error.problem());
            throw;
        } catch (const numerics::Cancelled&) {
            work.stopped(std::nullopt);
            throw;
        }
        last();
    };
}

} // namespace decant::review
