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
};

inline constexpr int clusterDays = 21;

/// Counts and judges the points of one measure for any number of organisms in turn.
class TrendJudge {
public:
    /// Points before `from` serve only as the baseline.
    TrendJudge(const History& history, TrendMeasure measure, const std::vector<int>& libraries, QDate from);

    /// The libraries that the points are made of.
    [[nodiscard]] std::vector<int> libraries() const;

    /// The points from `from` on, or only those that raise an alert. `sightings` are the organism's, if the measure is
    /// of one.
    [[nodiscard]] std::vector<TrendPoint> judge(const std::vector<Sighting>& sightings, bool alertsOnly) const;

private:
    [[nodiscard]] std::vector<ChartReading> readingsOf(const std::vector<Sighting>& sightings) const;
    [[nodiscard]] std::vector<int> clustersOf(const std::vector<Sighting>& sightings) const;

    const History* m_history;
    TrendMeasure m_measure;
    std::vector<TrendPoint> m_points;
    std::vector<int> m_pointOf; ///< By library; -1 for one in no point.
    std::size_t m_first = 0;
};

/// The three trends of the query's organism, or else the four of the laboratory, for its lot and period. Limits come
/// from before the period too.
[[nodiscard]] std::vector<Trend> trendsOf(const History& history, const HistoryQuery& query,
                                          const numerics::Progress& progress = {});

/// The libraries of a query's period and of the baseline before it.
[[nodiscard]] std::vector<int> librariesWithBaseline(const History& history, const HistoryQuery& query);

/// Whether a point has a library of the query's lot and assay.
[[nodiscard]] bool isAskedFor(const History& history, const TrendPoint& point, const HistoryQuery& query);

} // namespace decant::history
