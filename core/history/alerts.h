#pragma once

#include "core/history/trends.h"

namespace decant::history {

/// A point of a trend that broke a rule.
struct HistoryAlert {
    TrendMeasure measure = TrendMeasure::BackgroundLoad;
    int organism = noOrganism;
    TrendPoint point;
    QDate since; ///< Of the first of the alerts that it stands for.
};

/// An organism of the blanks.
struct BlankRegular {
    int organism = 0;
    int blanks = 0;       ///< How many hold it.
    double medianRpm = 0; ///< In those.
};

/// What every trend of a lot and period has to say.
struct PeriodSurvey {
    std::vector<HistoryAlert> alerts; ///< The newest first.
    int blanks = 0;
    std::vector<BlankRegular> regulars; ///< The most abundant first.
};

/// Only the query's lot and period count.
[[nodiscard]] PeriodSurvey surveyOf(const History& history, const HistoryQuery& query,
                                    const numerics::Progress& progress = {});

/// A rise raises an alert in run after run. This keeps only the latest of each such spell.
[[nodiscard]] std::vector<HistoryAlert> latestOfEachSpell(const std::vector<HistoryAlert>& alerts);

/// What happened, with its numbers, in a sentence that names no patient.
[[nodiscard]] QString sentenceOf(const History& history, const HistoryAlert& alert);

/// A value of a trend with its unit.
[[nodiscard]] QString valueText(TrendMeasure measure, double value);

} // namespace decant::history
