#pragma once

#include "core/background/results/explaining.h"

namespace decant::background {

/// Weakens the findings that may have leaked from a strong positive of the batch, by index hopping or between wells.
void explainByLeaks(RunResult& result, const std::vector<int>& batch);

} // namespace decant::background
