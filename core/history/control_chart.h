#pragma once

#include <QDate>

#include <optional>
#include <vector>

/// The rules of the control charts, as docs/history.md gives them. A point is judged by earlier points only, so its
/// verdict stands as the history grows.
namespace decant::history {

/// A count, such as reads, in an amount that was looked at, such as millions of reads.
struct ChartReading {
    QDate date;
    double count = 0;
    double exposure = 1; ///< Positive.
    int lot = 0;
    int assay = 0; ///< Readings of different assays are never compared.

    [[nodiscard]] double value() const { return count / exposure; }
};

enum class ChartSignal { None, Jump, Trend };

/// In the units of ChartReading::value.
struct ChartLimits {
    double centre = 0;
    double limit = 0;
};

struct ChartVerdict {
    std::optional<ChartLimits> limits; ///< Absent until there is a baseline.
    ChartSignal signal = ChartSignal::None;
};

struct LevelRule {
    bool watchesFalls = false; ///< Otherwise rises.
    double sigmas = 0;
};

/// For one of hundreds of taxa, and for a measure that stands alone.
inline constexpr double taxonSigmas = 5.5;
inline constexpr double measureSigmas = 4.5;

inline constexpr int baselineDays = 365;
inline constexpr double fewestAlertReads = 10;

/// A share is unusual when chance would give it less often than this.
inline constexpr double shareSignificance = 1e-4;

/// A chart of individual values on a log scale. Readings are in order of date. Those before `first` are not judged.
[[nodiscard]] std::vector<ChartVerdict> judgeLevels(const std::vector<ChartReading>& readings, LevelRule rule,
                                                    std::size_t first = 0);

/// A chart of proportions, whose counts and exposures are whole numbers.
[[nodiscard]] std::vector<ChartVerdict> judgeShares(const std::vector<ChartReading>& readings);

/// Whether `count` of `size` is three or more, and too many beside an earlier `usualCount` of `usualSize`.
[[nodiscard]] bool isUnusualShare(int count, int size, int usualCount, int usualSize);

} // namespace decant::history
