#include "core/history/common_shift.h"

#include "core/numerics/descriptive.h"

#include <algorithm>
#include <cmath>

namespace decant::history {

MeanProfile::MeanProfile(const std::vector<BlankProfile>& profiles, const std::vector<int>& members) {
    const double weight = 1 / static_cast<double>(members.size());
    for (const int member : members) {
        for (const TaxonLevel& level : profiles[member]) {
            if (level.taxon >= std::ssize(m_logCounts)) {
                m_logCounts.resize(level.taxon + 1);
            }
            m_logCounts[level.taxon] += weight * level.logCount;
        }
    }
    constexpr double commonReads = 5;
    const double least = std::log1p(commonReads);
    for (int taxon = 0; taxon < std::ssize(m_logCounts); ++taxon) {
        if (m_logCounts[taxon] >= least) {
            m_common.push_back(taxon);
        }
    }
}

std::optional<CommonShift> MeanProfile::shiftTo(const BlankProfile& profile) const {
    constexpr std::size_t fewestCommon = 5;
    if (m_common.size() < fewestCommon) {
        return {};
    }
    std::vector<double> logCounts(m_logCounts.size());
    for (const TaxonLevel& level : profile) {
        if (level.taxon < std::ssize(logCounts)) {
            logCounts[level.taxon] = level.logCount;
        }
    }
    std::vector<double> changes(m_common.size());
    std::ranges::transform(m_common, changes.begin(), [&](int taxon) { return logCounts[taxon] - m_logCounts[taxon]; });
    const double median = numerics::median(changes);
    std::ranges::for_each(changes, [&](double& change) { change = std::abs(change - median); });
    constexpr double normalScale = 1.4826;
    return CommonShift{median, std::pow(normalScale * numerics::median(changes), 2)};
}

std::optional<CommonShift> shiftBetween(const std::vector<BlankProfile>& profiles, int from, int to) {
    const std::optional<CommonShift> half = MeanProfile(profiles, {from, to}).shiftTo(profiles[to]);
    return half ? std::optional(CommonShift{2 * half->median, 4 * half->variance}) : std::nullopt;
}

} // namespace decant::history
