#pragma once

#include "core/background/results/explaining.h"

namespace decant::background {

/// Weakens the findings that the other patients of the batch predict. Contamination from collection comes as whole
/// communities, which rise and fall together; an infection, or an outbreak, comes alone. So each finding is compared
/// with its companions: the unrelated taxa that follow it most closely in the other patients.
void explainByCommunities(RunResult& result, const std::vector<int>& batch, const std::vector<Kin>& kin);

} // namespace decant::background
