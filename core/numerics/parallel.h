#pragma once

#include <functional>

namespace decant::numerics {

/// Calls `task` for 0 to `count` - 1 on the caller's oneTBB arena, and returns when all are done or one has thrown.
/// While it waits, the calling thread takes up no work from outside this loop.
void inParallel(int count, const std::function<void(int index)>& task);

/// The same for consecutive ranges of `grain` indices, whose bounds do not depend on the number of threads.
void inParallel(int count, int grain, const std::function<void(int first, int last)>& task);

} // namespace decant::numerics
