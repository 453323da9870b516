#include "core/numerics/parallel.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <cfenv>

namespace decant::numerics {

void inParallel(int count, const std::function<void(int)>& task) {
    if (count == 1) {
        task(0);
        return;
    }
    // A loop in its parent's context would return early, half done and without throwing, when a sibling throws.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    // On Windows a new thread has a lower x87 precision, with which MinGW's exp and log give other last digits.
    std::fenv_t environment;
    std::fegetenv(&environment);
    const auto asTheCaller = [&](int index) {
        std::fesetenv(&environment);
        task(index);
    };
    tbb::this_task_arena::isolate(
        [&] { tbb::parallel_for(0, count, asTheCaller, tbb::simple_partitioner(), context); });
}

void inParallel(int count, int grain, const std::function<void(int, int)>& task) {
    inParallel((count + grain - 1) / grain,
               [&](int range) { task(range * grain, std::min(count, (range + 1) * grain)); });
}

} // namespace decant::numerics
