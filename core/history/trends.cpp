#include "core/history/trends.h"

#include "core/history/trend_judge.h"

#include <algorithm>

namespace decant::history {

io::Word wordOf(TrendMeasure value) {
    switch (value) {
    case TrendMeasure::BackgroundLoad:
        return {"background_load", QT_TRANSLATE_NOOP("Tr", "Background in the blanks")};
    case TrendMeasure::Reads:
        return {"reads", QT_TRANSLATE_NOOP("Tr", "Reads of a patient’s library")};
    case TrendMeasure::PositiveControls:
        return {"positive_controls", QT_TRANSLATE_NOOP("Tr", "Positive controls")};
    case TrendMeasure::Positives:
        return {"positives", QT_TRANSLATE_NOOP("Tr", "Rate of positives")};
    case TrendMeasure::InBlanks:
        return {"in_blanks", QT_TRANSLATE_NOOP("Tr", "Level in the blanks")};
    case TrendMeasure::InPatients:
        return {"in_patients", QT_TRANSLATE_NOOP("Tr", "Level in patients")};
    case TrendMeasure::Detections:
        return {"detections", QT_TRANSLATE_NOOP("Tr", "Detected in patients")};
    }
    return {};
}

bool Trend::hasLimits() const {
    return std::ranges::any_of(points, [](const TrendPoint& point) { return point.verdict.limits.has_value(); });
}

bool isShare(TrendMeasure measure) {
    return measure == TrendMeasure::Positives || measure == TrendMeasure::Detections;
}

bool isOfOrganism(TrendMeasure measure) {
    return measure >= TrendMeasure::InBlanks;
}

std::vector<Trend> trendsOf(const History& history, const HistoryQuery& query, const numerics::Progress& progress) {
    const std::vector<int> libraries = librariesWithBaseline(history, query);
    QString organism = query.organism.simplified();
    std::vector<int> organisms;
    std::vector<Sighting> sightings;
    if (!organism.isEmpty()) {
        organisms = query.exactly ? std::vector{*query.exactly} : organismsMatching(history, organism);
        organism = organisms.size() == 1 ? history.organisms()[organisms.front()].label() : organism;
        sightings = history.sightings({libraries, organisms}, progress.part(0.5));
    }
    const std::vector<int> shown = librariesMatching(history, query.lotAndPeriod());
    const QDate first = shown.empty() ? QDate() : history.libraries()[shown.front()].date;
    const QDate last = shown.empty() ? QDate() : history.libraries()[shown.back()].date;
    std::vector<Trend> trends;
    for (const TrendMeasure measure : io::valuesOf<TrendMeasure>()) {
        if (isOfOrganism(measure) == organism.isEmpty()) {
            continue;
        }
        // A day's patients may be of several lots, so a share of one lot is a chart of its own.
        std::vector<int> counted = libraries;
        std::erase_if(counted,
                      [&](int library) { return isShare(measure) && !query.admits(history.libraries()[library]); });
        std::vector<TrendPoint> points =
            TrendJudge(history, measure, counted, query.from, progress.part(0.1)).judge(organisms, sightings, false);
        std::erase_if(points, [&](const TrendPoint& point) { return !isAskedFor(history, point, query); });
        trends.push_back({measure, organism, std::move(points), first, last});
    }
    return trends;
}

} // namespace decant::history
