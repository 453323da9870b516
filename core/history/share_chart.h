#pragma once

#include "core/history/control_chart.h"

#include <vector>

namespace decant::history {

/// A chart of proportions, whose counts and exposures are whole numbers. Readings are in order of date.
[[nodiscard]] std::vector<ChartVerdict> judgeShares(const std::vector<ChartReading>& readings);

/// Whether `count` of `size` is three or more, and too many beside an earlier `usualCount` of `usualSize`.
[[nodiscard]] bool isUnusualShare(int count, int size, int usualCount, int usualSize);

} // namespace decant::history
