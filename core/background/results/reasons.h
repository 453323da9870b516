#pragma once

#include "core/background/filtering/run_result.h"

namespace decant::background {

/// What a finding was compared with, and how it came out, in a sentence with numbers.
[[nodiscard]] QString reasonFor(const Finding& finding, const RunResult& result);

} // namespace decant::background
