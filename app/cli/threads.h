#pragma once

#include "app/cli/command.h"

namespace decant::cli {

/// The --threads option.
class Threads {
public:
    [[nodiscard]] Option option();

    /// Runs `work` on as many threads as were asked for, but no more than the machine has cores.
    void run(const std::function<void()>& work) const;

private:
    int m_count = 0;
};

} // namespace decant::cli
