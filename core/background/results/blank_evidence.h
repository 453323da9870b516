#pragma once

#include "core/background/results/explaining.h"

namespace decant::background {

/// Whether a control's finding is more than its model accounts for.
[[nodiscard]] bool exceedsBackground(const Finding& finding);

/// Weighs each finding of a batch's patients against its negative controls, and checks those against the other patients
/// of its lot and protocol. It can list a finding that only doubtful blanks made background.
void explainByBlanks(RunResult& result, const std::vector<int>& batch);

/// Calls for caution in each patient that lists an organism which a negative control holds above the background.
void noteFindingsInBlanks(RunResult& result, const std::vector<int>& batch);

} // namespace decant::background
