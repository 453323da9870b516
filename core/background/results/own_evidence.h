#pragma once

#include "core/background/results/explaining.h"

namespace decant::background {

/// Gives every finding the result that its own library supports: by the reagent background, the laboratory's thresholds
/// and internal control, close relatives and stray reads.
void explainWithinLibraries(RunResult& result, const std::vector<Kin>& kin);

} // namespace decant::background
