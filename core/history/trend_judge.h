#pragma once

#include "core/history/level_chart.h"
#include "core/history/trends.h"

#include <map>
#include <memory>
#include <tuple>

namespace decant::history {

/// Counts and judges the points of one measure for any number of organisms in turn.
class TrendJudge {
public:
    /// Points before `from` serve only as the baseline. For InBlanks it reads the index, so it may throw
    /// io::InputError.
    TrendJudge(const History& history, TrendMeasure measure, const std::vector<int>& libraries, QDate from,
               const numerics::Progress& progress = {});

    /// For InBlanks: all that the blanks hold.
    [[nodiscard]] const std::vector<Sighting>& inBlanks() const { return m_inBlanks; }

    /// The points from `from` on, or only those that raise an alert. A measure of an organism takes `organisms` as one,
    /// and needs their `sightings`.
    [[nodiscard]] std::vector<TrendPoint> judge(const std::vector<int>& organisms,
                                                const std::vector<Sighting>& sightings, bool alertsOnly) const;

private:
    using PointKey = std::tuple<QDate, int, int, int>;

    [[nodiscard]] PointKey keyOf(const PastLibrary& library) const;
    [[nodiscard]] double shareOfLevel(int library, qint64 reads) const;
    [[nodiscard]] double pooledCount(int point, double shares) const;
    [[nodiscard]] std::vector<BlankProfile> profiles() const;
    [[nodiscard]] std::vector<double> countsOf(const std::vector<Sighting>& sightings) const;
    [[nodiscard]] std::vector<int> clustersOf(const std::vector<Sighting>& sightings) const;
    [[nodiscard]] bool risesBeside(const PastLibrary& blank, const std::vector<int>& organisms) const;

    const History* m_history;
    TrendMeasure m_measure;
    std::vector<TrendPoint> m_points;
    std::map<PointKey, int> m_places;
    std::vector<int> m_pointOf; ///< By library; -1 for one in no point.
    std::vector<QDate> m_dates;
    std::vector<double> m_exposureBefore{0}; ///< The sum over the points before each, and over all.
    int m_first = 0;
    std::vector<Sighting> m_inBlanks;
    std::optional<LevelChart> m_levels;     ///< Unless the measure is a share.
    std::unique_ptr<TrendJudge> m_patients; ///< For InBlanks: the same runs' patients, who get the same reagents.
};

/// The libraries of a query's period and of the baseline before it.
[[nodiscard]] std::vector<int> librariesWithBaseline(const History& history, const HistoryQuery& query);

/// Whether a point has a library of the query's lot and assay.
[[nodiscard]] bool isAskedFor(const History& history, const TrendPoint& point, const HistoryQuery& query);

} // namespace decant::history
