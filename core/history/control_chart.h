#pragma once

#include <QDate>

#include <optional>

/// What the control charts share. A point is judged by earlier points only, so its verdict stands as the history grows.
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
    ChartSignal suspected = ChartSignal::None; ///< What the signal would be if other libraries bore it out.
};

inline constexpr int baselineDays = 365;
inline constexpr int fewestInBaseline = 4;
inline constexpr int mostInBaseline = 30;

} // namespace decant::history
