#pragma once

#include "core/background/results/explaining.h"

namespace decant::background {

/// Whether two libraries lie in wells that touch, corners included.
[[nodiscard]] bool inNeighbouringWells(const io::Library& a, const io::Library& b);

/// Weakens the findings that may have leaked from a strong positive of the batch, by index hopping or between wells.
void explainByLeaks(RunResult& result, const std::vector<int>& batch);

} // namespace decant::background
