#include "core/history/share_chart.h"

#include "core/numerics/distributions.h"

#include <algorithm>
#include <cmath>

namespace decant::history {

bool isUnusualShare(int count, int size, int usualCount, int usualSize) {
    constexpr int fewest = 3;
    constexpr double significance = 1e-4;
    const double all = size + usualSize;
    const double share = (count + usualCount) / all;
    // The exact test is slow, and finds nothing within two standard deviations.
    const double deviation = std::sqrt(size * share * (1 - share) * usualSize / all);
    return count >= fewest && usualSize > 0 && count > size * share + 2 * deviation &&
           numerics::hypergeometricMidP(count, size, count + usualCount, size + usualSize) < significance;
}

std::vector<ChartVerdict> judgeShares(const std::vector<ChartReading>& readings) {
    std::vector<ChartVerdict> verdicts(readings.size());
    for (std::size_t index = fewestInBaseline; index < readings.size(); ++index) {
        int usualCount = 0;
        int usualSize = 0;
        for (std::size_t earlier = index - std::min<std::size_t>(index, mostInBaseline); earlier < index; ++earlier) {
            const bool young = readings[earlier].date.daysTo(readings[index].date) <= baselineDays;
            usualCount += young ? static_cast<int>(readings[earlier].count) : 0;
            usualSize += young ? static_cast<int>(readings[earlier].exposure) : 0;
        }
        if (usualSize == 0) {
            continue;
        }
        const auto size = static_cast<int>(readings[index].exposure);
        int allowed = static_cast<int>(qint64(size) * usualCount / usualSize);
        while (allowed < size && !isUnusualShare(allowed + 1, size, usualCount, usualSize)) {
            ++allowed;
        }
        verdicts[index] = {
            ChartLimits{static_cast<double>(usualCount) / usualSize, static_cast<double>(allowed) / size},
            readings[index].count > allowed ? ChartSignal::Jump : ChartSignal::None};
    }
    return verdicts;
}

} // namespace decant::history
