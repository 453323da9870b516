#include "core/history/alerts.h"

#include "core/history/trend_judge.h"
#include "core/io/tr.h"
#include "core/numerics/descriptive.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace decant::history {
namespace {

std::vector<std::vector<Sighting>> byOrganism(const History& history, const std::vector<Sighting>& sightings) {
    std::vector<std::vector<Sighting>> grouped(history.organisms().size());
    for (const Sighting& sighting : sightings) {
        grouped[sighting.taxon].push_back(sighting);
    }
    return grouped;
}

void addRegulars(PeriodSurvey& survey, const History& history, const HistoryQuery& query,
                 const std::vector<std::vector<Sighting>>& inBlanks) {
    std::vector<bool> counted(history.libraries().size());
    for (const int library : librariesMatching(history, query.lotAndPeriod())) {
        counted[library] = history.libraries()[library].isBlank() && history.libraries()[library].totalReads > 0;
        survey.blanks += counted[library] ? 1 : 0;
    }
    for (int organism = 0; organism < std::ssize(inBlanks); ++organism) {
        std::vector<double> levels;
        for (const Sighting& sighting : inBlanks[organism]) {
            if (counted[sighting.library]) {
                levels.push_back(static_cast<double>(sighting.reads) /
                                 history.libraries()[sighting.library].millions());
            }
        }
        if (!levels.empty()) {
            survey.regulars.push_back({organism, static_cast<int>(levels.size()), numerics::median(levels)});
        }
    }
    std::stable_sort(survey.regulars.begin(), survey.regulars.end(), [](const BlankRegular& a, const BlankRegular& b) {
        return a.blanks * std::log1p(a.medianRpm) > b.blanks * std::log1p(b.medianRpm);
    });
}

} // namespace

PeriodSurvey surveyOf(const History& history, const HistoryQuery& query, const numerics::Progress& progress) {
    PeriodSurvey survey;
    const std::vector<int> libraries = librariesWithBaseline(history, query);
    for (const TrendMeasure measure : io::valuesOf<TrendMeasure>()) {
        if (measure == TrendMeasure::InPatients) {
            continue;
        }
        const TrendJudge judge(history, measure, libraries, query.from, progress.part(0.1));
        const auto add = [&](int organism, const std::vector<Sighting>& sightings) {
            for (const TrendPoint& point : judge.judge({organism}, sightings, true)) {
                if (isAskedFor(history, point, query)) {
                    survey.alerts.push_back({measure, organism, point, point.reading.date});
                }
            }
        };
        if (!isOfOrganism(measure)) {
            add(noOrganism, {});
            continue;
        }
        const bool ofBlanks = measure == TrendMeasure::InBlanks;
        const auto grouped =
            ofBlanks
                ? byOrganism(history, judge.inBlanks())
                : byOrganism(history, history.sightings({libraries, {}, SightingScope::Listed}, progress.part(0.1)));
        const auto couldAlert = [&](const Sighting& sighting) {
            return query.covers(history.libraries()[sighting.library].date);
        };
        for (int organism = 0; organism < std::ssize(grouped); ++organism) {
            progress.advance(0.35 / static_cast<double>(grouped.size()));
            if (std::any_of(grouped[organism].begin(), grouped[organism].end(), couldAlert)) {
                add(organism, grouped[organism]);
            }
        }
        if (ofBlanks) {
            addRegulars(survey, history, query, grouped);
        }
    }
    const auto rank = [&](const HistoryAlert& alert) {
        return std::tuple(-history.libraries()[alert.point.libraries.back()].pastRun, alert.measure,
                          -alert.point.reading.value());
    };
    std::stable_sort(survey.alerts.begin(), survey.alerts.end(),
                     [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
    return survey;
}

std::vector<HistoryAlert> latestOfEachSpell(const std::vector<HistoryAlert>& alerts) {
    constexpr int longestPause = 21;
    std::vector<HistoryAlert> latest;
    std::map<std::tuple<TrendMeasure, int, int>, std::size_t> spells;
    for (const HistoryAlert& alert : alerts) {
        const std::tuple key(alert.measure, alert.organism, isShare(alert.measure) ? 0 : alert.point.reading.assay);
        if (const auto spell = spells.find(key);
            spell != spells.end() && alert.since.daysTo(latest[spell->second].since) <= longestPause) {
            latest[spell->second].since = alert.since;
        } else {
            spells[key] = latest.size();
            latest.push_back(alert);
        }
    }
    return latest;
}

QString valueText(TrendMeasure measure, double value) {
    if (isShare(measure)) {
        return io::displayText(value, io::Look::Percent);
    }
    return measure == TrendMeasure::Reads ? Tr::tr("%1 reads").arg(io::displayText(qint64(std::llround(value))))
                                          : Tr::tr("%1 RPM").arg(io::displayText(value));
}

QString sentenceOf(const History& history, const HistoryAlert& alert) {
    const TrendPoint& point = alert.point;
    const QString name = alert.organism == noOrganism ? QString() : history.organisms()[alert.organism].label();
    if (alert.measure == TrendMeasure::Detections) {
        return Tr::tr("%1 was detected in %2 patients of different runs within %3 days, far more than is usual here.")
            .arg(name, QString::number(point.clustered), QString::number(clusterDays));
    }
    const QString usual = valueText(alert.measure, point.verdict.limits.value_or(ChartLimits()).centre);
    const QString now = valueText(alert.measure, point.reading.value());
    if (alert.measure == TrendMeasure::InBlanks) {
        return (point.verdict.signal == ChartSignal::Jump ? Tr::tr("%1 has jumped in the blanks, from %2 to %3.")
                                                          : Tr::tr("%1 has been rising in the blanks, from %2 to %3."))
            .arg(name, usual, now);
    }
    return Tr::tr("%1: %2, where %3 is usual.").arg(io::termOf(alert.measure).label, now, usual);
}

} // namespace decant::history
