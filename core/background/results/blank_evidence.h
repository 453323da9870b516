#pragma once

#include "core/background/results/explaining.h"

namespace decant::background {

/// Whether a control's finding is more than its model accounts for.
[[nodiscard]] bool exceedsBackground(const Finding& finding);

/// Weakens the findings of a batch's patients that its negative controls hold at a like level, beyond the background.
void explainByBlanks(RunResult& result, const std::vector<int>& batch);

/// Calls for caution in each patient that lists an organism which a negative control holds above the background.
void noteFindingsInBlanks(RunResult& result, const std::vector<int>& batch);

} // namespace decant::background
