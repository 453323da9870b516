#pragma once

#include <optional>
#include <vector>

/// One blank may hold ten times as much of everything as the next. What its taxa have in common is taken out before any
/// one of them is judged.
namespace decant::history {

struct TaxonLevel {
    int taxon = 0;
    float logCount = 0; ///< The natural log of one more than its reads.
};

/// The taxa of one run's blanks, each once.
using BlankProfile = std::vector<TaxonLevel>;

/// How the log counts of the common taxa differ between two profiles.
struct CommonShift {
    double median = 0;
    double variance = 0; ///< About the median, from the median absolute deviation.
};

/// Log counts by taxon, as the mean of some profiles.
class MeanProfile {
public:
    MeanProfile(const std::vector<BlankProfile>& profiles, const std::vector<int>& members);

    /// Absent where too few taxa are common to tell.
    [[nodiscard]] std::optional<CommonShift> shiftTo(const BlankProfile& profile) const;

private:
    std::vector<double> m_logCounts;
    std::vector<int> m_common;
};

/// From one profile to another, in the taxa that are common in the two together.
[[nodiscard]] std::optional<CommonShift> shiftBetween(const std::vector<BlankProfile>& profiles, int from, int to);

} // namespace decant::history
