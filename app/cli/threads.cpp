#include "app/cli/threads.h"

#include "core/io/tr.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>

#include <algorithm>

namespace decant::cli {

Option Threads::option() {
    return {.name = "--threads",
            .help = Tr::tr("The most threads to use. 0 uses every core. The result is the same."),
            .value = &m_count,
            .range = {{0, 4096}}};
}

void Threads::run(const std::function<void()>& work) const {
    const int cores = tbb::info::default_concurrency();
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                    m_count > 0 ? std::min(m_count, cores) : cores);
    work();
}

} // namespace decant::cli
