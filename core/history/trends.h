#pragma once

#include "core/history/control_chart.h"
#include "core/history/search.h"

namespace decant::history {

enum class TrendMeasure {
    BackgroundLoad,   ///< RPM of all microbes in the blanks.
    Reads,            ///< Total reads of a patient's library.
    PositiveControls, ///< RPM of all microbes in them.
    Positives,        ///< The share of a day's patients with a detected result.
    InBlanks,         ///< RPM of an organism.
    InPatients,       ///< Likewise. Infections move it, so it raises no alert.
    Detections,       ///< The share of a day's patients in whom an organism is detected. Its alert is a cluster.
};

[[nodiscard]] io::Word wordOf(TrendMeasure value);
[[nodiscard]] bool isShare(TrendMeasure measure);
[[nodiscard]] bool isOfOrganism(TrendMeasure measure);

/// The libraries of one run, lot and assay; for a share, those of one day.
struct TrendPoint {
    std::vector<int> libraries;
    ChartReading reading;
    ChartVerdict verdict;
    int clustered = 0; ///< Of a cluster: how many patients it has.
};

struct Trend {
    TrendMeasure measure = TrendMeasure::BackgroundLoad;
    QString organism; ///< As it is to be shown.
    std::vector<TrendPoint> points;
    QDate first; ///< Of all the runs that were asked for, with or without a point.
    QDate last;

    /// Whether any point had enough runs before it to be judged.
    [[nodiscard]] bool hasLimits() const;
};

inline constexpr int clusterDays = 21;

/// The three trends of the query's organism, or else the four of the laboratory, for its lot and period. Limits come
/// from before the period too.
[[nodiscard]] std::vector<Trend> trendsOf(const History& history, const HistoryQuery& query,
                                          const numerics::Progress& progress = {});

} // namespace decant::history
