#pragma once

#include "core/history/common_shift.h"
#include "core/history/control_chart.h"

#include <vector>

namespace decant::history {

/// The defaults are for a measure that stands alone. Limits are in standard errors.
struct LevelRule {
    bool watchesFalls = false; ///< Otherwise rises.
    double jumpLimit = 4.5;
    double trendLimit = 4.5;
    bool awaitsPersistence = false; ///< Whether what comes and goes signals only once it stays.
};

/// For one of hundreds of taxa. One run alone must be further out, since a single blank is often dirty.
inline constexpr LevelRule taxonInBlanks{.jumpLimit = 5.5, .trendLimit = 4.8, .awaitsPersistence = true};
inline constexpr LevelRule taxonInPatients{.jumpLimit = 5.5, .trendLimit = 4.8};

/// A chart of individual values on a log scale, by the rules in docs/history-reference.md. It is laid out once for some
/// runs, and then judges any number of series of counts in them.
class LevelChart {
public:
    /// `runs` are in order of date, and their counts are not used. `profiles`, one a run, are for a taxon in the
    /// blanks.
    LevelChart(std::vector<ChartReading> runs, LevelRule rule, const std::vector<BlankProfile>& profiles = {});

    /// A verdict for each of the runs `asked`, given a count for every run. Without `allLimits`, those that are far
    /// from a signal have no limits, which is much quicker.
    [[nodiscard]] std::vector<ChartVerdict> judge(const std::vector<double>& counts, const std::vector<int>& asked,
                                                  bool allLimits = true) const;

    /// The earliest run on which the verdict on `run` depends.
    [[nodiscard]] int firstBehind(int run) const { return m_windows[run].first; }

private:
    /// The change from one run of a lot to the next.
    struct LotStep {
        int from = 0;
        int to = 0;
        double depthShift = 0; ///< The change in log count that is due to exposure.
        std::optional<CommonShift> common;
    };

    /// The runs by which one is judged.
    struct RunWindow {
        std::vector<int> recent;    ///< The run itself, and then up to three before it.
        std::vector<double> shifts; ///< For each of those: how far a steady log count is above the baseline's mean.
        std::vector<int> baseline;  ///< Empty if there are too few.
        double depthShift = 0;      ///< The part of the run's own shift that is due to its exposure.
        std::vector<int> steps;     ///< Indices into m_steps.
        bool byCommonTaxa = false;  ///< Whether shifts are those of the common taxa, or else of exposure.
        double usualVariance = 0;
        double usualWeight = 0; ///< As that many steps.
        int first = 0;
    };

    void complete(RunWindow& window, const std::vector<BlankProfile>& profiles) const;
    [[nodiscard]] double depthShiftOf(int run, const std::vector<int>& from) const;
    [[nodiscard]] double varianceOf(const RunWindow& window, const std::vector<double>& logs) const;
    [[nodiscard]] ChartVerdict verdictOn(const RunWindow& window, const std::vector<double>& logs,
                                         bool allLimits) const;

    std::vector<ChartReading> m_runs;
    LevelRule m_rule;
    std::vector<LotStep> m_steps;
    std::vector<RunWindow> m_windows;
};

} // namespace decant::history
