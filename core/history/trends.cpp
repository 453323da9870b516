#include "core/history/trends.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace decant::history {
namespace {

using background::TestResult;

bool countsIn(TrendMeasure measure, const PastLibrary& library) {
    if (isShare(measure)) {
        return library.isPatient() && library.result != TestResult::Invalid;
    }
    const bool ofBlanks = measure == TrendMeasure::BackgroundLoad || measure == TrendMeasure::InBlanks;
    return library.totalReads > 0 &&
           library.type == (ofBlanks                                    ? io::LibraryType::NegativeControl
                            : measure == TrendMeasure::PositiveControls ? io::LibraryType::PositiveControl
                                                                        : io::LibraryType::Sample);
}

double exposureOf(const History& history, TrendMeasure measure, const std::vector<int>& libraries) {
    double millions = 0;
    QSet<int> persons;
    for (const int library : libraries) {
        millions += history.libraries()[library].millions();
        persons << history.libraries()[library].person;
    }
    if (isShare(measure)) {
        return static_cast<double>(persons.size());
    }
    return measure == TrendMeasure::Reads ? static_cast<double>(libraries.size()) : millions;
}

} // namespace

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

bool isShare(TrendMeasure measure) {
    return measure == TrendMeasure::Positives || measure == TrendMeasure::Detections;
}

bool isOfOrganism(TrendMeasure measure) {
    return measure >= TrendMeasure::InBlanks;
}

TrendJudge::TrendJudge(const History& history, TrendMeasure measure, const std::vector<int>& libraries, QDate from)
    : m_history(&history), m_measure(measure), m_pointOf(history.libraries().size(), -1) {
    std::map<std::tuple<QDate, int, int, int>, int> places;
    for (const int index : libraries) {
        const PastLibrary& library = history.libraries()[index];
        if (!countsIn(measure, library)) {
            continue;
        }
        const auto key = isShare(measure)
                             ? std::tuple(library.date, 0, 0, 0)
                             : std::tuple(library.date, library.pastRun, library.lotGroup, library.assayGroup);
        const auto [place, isNew] = places.try_emplace(key, static_cast<int>(m_points.size()));
        if (isNew) {
            m_points.push_back({{}, {library.date, 0, 1, std::get<2>(key), std::get<3>(key)}});
            m_first += library.date < from ? 1 : 0;
        }
        m_pointOf[index] = place->second;
        m_points[place->second].libraries.push_back(index);
    }
    for (TrendPoint& point : m_points) {
        point.reading.exposure = exposureOf(history, measure, point.libraries);
    }
}

std::vector<int> TrendJudge::libraries() const {
    std::vector<int> all;
    for (const TrendPoint& point : m_points) {
        all.insert(all.end(), point.libraries.begin(), point.libraries.end());
    }
    return all;
}

// A level is the geometric mean of its libraries', each at their mean depth, so that one dirty blank hardly moves it.
std::vector<ChartReading> TrendJudge::readingsOf(const std::vector<Sighting>& sightings) const {
    QHash<int, qint64> counts;
    for (const Sighting& sighting : sightings) {
        if (m_pointOf[sighting.library] >= 0) {
            const bool counted = !isShare(m_measure) || sighting.finalResult() == TestResult::Detected;
            counts[sighting.library] += counted ? sighting.reads : 0;
        }
    }
    const auto countOf = [&](int index) {
        const PastLibrary& library = m_history->libraries()[index];
        return isOfOrganism(m_measure)                ? counts.value(index)
               : m_measure == TrendMeasure::Positives ? qint64(library.result == TestResult::Detected)
               : m_measure == TrendMeasure::Reads     ? library.totalReads
                                                      : library.microbialReads;
    };
    std::vector<ChartReading> readings;
    readings.reserve(m_points.size());
    for (const TrendPoint& point : m_points) {
        ChartReading& reading = readings.emplace_back(point.reading);
        const auto size = static_cast<double>(point.libraries.size());
        QSet<int> persons;
        double logs = 0;
        for (const int index : point.libraries) {
            const PastLibrary& library = m_history->libraries()[index];
            const auto count = static_cast<double>(countOf(index));
            if (count > 0 && isShare(m_measure)) {
                persons << library.person;
            } else if (count > 0) {
                const double depth = m_measure == TrendMeasure::Reads ? 1 : library.millions();
                logs += std::log1p(count / depth * reading.exposure / size);
            }
        }
        reading.count = isShare(m_measure) ? static_cast<double>(persons.size()) : size * std::expm1(logs / size);
    }
    return readings;
}

std::vector<int> TrendJudge::clustersOf(const std::vector<Sighting>& sightings) const {
    std::vector<int> detected;
    for (const Sighting& sighting : sightings) {
        if (m_pointOf[sighting.library] >= 0 && sighting.finalResult() == TestResult::Detected) {
            detected.push_back(sighting.library);
        }
    }
    std::sort(detected.begin(), detected.end());
    const std::vector<PastLibrary>& libraries = m_history->libraries();
    std::vector<int> sizes(m_points.size());
    for (auto last = detected.begin(); last != detected.end(); ++last) {
        const int point = m_pointOf[*last];
        if (point < static_cast<int>(m_first) || (last + 1 != detected.end() && m_pointOf[*(last + 1)] == point)) {
            continue;
        }
        const auto age = [&](QDate date) { return date.daysTo(libraries[*last].date); };
        QSet<int> recent;
        QSet<int> usual;
        QSet<int> runs;
        for (auto one = last + 1; one != detected.begin() && age(libraries[*(one - 1)].date) <= baselineDays;) {
            const PastLibrary& library = libraries[*--one];
            (age(library.date) < clusterDays ? recent : usual) << library.person;
            if (age(library.date) < clusterDays) {
                runs << library.pastRun;
            }
        }
        int recentSize = 0;
        int usualSize = 0;
        for (int one = point; one >= 0 && age(m_points[one].reading.date) <= baselineDays; --one) {
            const ChartReading& reading = m_points[one].reading;
            (age(reading.date) < clusterDays ? recentSize : usualSize) += static_cast<int>(reading.exposure);
        }
        const auto count = static_cast<int>(recent.size());
        if (runs.size() > 1 && isUnusualShare(count, recentSize, static_cast<int>(usual.size()), usualSize)) {
            sizes[point] = count;
        }
    }
    return sizes;
}

std::vector<TrendPoint> TrendJudge::judge(const std::vector<Sighting>& sightings, bool alertsOnly) const {
    std::vector<int> clusters(m_points.size());
    if (m_measure == TrendMeasure::Detections) {
        clusters = clustersOf(sightings);
        if (alertsOnly && std::all_of(clusters.begin(), clusters.end(), [](int size) { return size == 0; })) {
            return {};
        }
    }
    const std::vector<ChartReading> readings = readingsOf(sightings);
    const LevelRule rule{m_measure == TrendMeasure::Reads || m_measure == TrendMeasure::PositiveControls,
                         isOfOrganism(m_measure) ? taxonSigmas : measureSigmas};
    const std::vector<ChartVerdict> verdicts = isShare(m_measure) && !isOfOrganism(m_measure) ? judgeShares(readings)
                                               : isShare(m_measure) ? std::vector<ChartVerdict>(readings.size())
                                                                    : judgeLevels(readings, rule, m_first);
    std::vector<TrendPoint> points;
    for (std::size_t index = m_first; index < m_points.size(); ++index) {
        ChartVerdict verdict = verdicts[index];
        verdict.signal = clusters[index] > 0                     ? ChartSignal::Trend
                         : m_measure == TrendMeasure::InPatients ? ChartSignal::None
                                                                 : verdict.signal;
        if (!alertsOnly || verdict.signal != ChartSignal::None) {
            points.push_back({m_points[index].libraries, readings[index], verdict, clusters[index]});
        }
    }
    return points;
}

std::vector<int> librariesWithBaseline(const History& history, const HistoryQuery& query) {
    return librariesMatching(history, {.from = query.from.addDays(-baselineDays), .to = query.to});
}

bool isAskedFor(const History& history, const TrendPoint& point, const HistoryQuery& query) {
    return std::any_of(point.libraries.begin(), point.libraries.end(),
                       [&](int library) { return query.admits(history.libraries()[library]); });
}

std::vector<Trend> trendsOf(const History& history, const HistoryQuery& query, const numerics::Progress& progress) {
    const std::vector<int> libraries = librariesWithBaseline(history, query);
    QString organism = query.organism.simplified();
    std::vector<Sighting> sightings;
    if (!organism.isEmpty()) {
        const std::vector<int> organisms =
            query.exactly ? std::vector{*query.exactly} : organismsMatching(history, organism);
        organism = organisms.size() == 1 ? history.organisms()[organisms.front()].label() : organism;
        sightings = history.sightings({libraries, organisms}, progress);
    }
    std::vector<Trend> trends;
    for (const TrendMeasure measure : io::valuesOf<TrendMeasure>()) {
        if (isOfOrganism(measure) == organism.isEmpty()) {
            continue;
        }
        // A day's patients may be of several lots, so a share of one lot is a chart of its own.
        std::vector<int> counted = libraries;
        std::erase_if(counted,
                      [&](int library) { return isShare(measure) && !query.admits(history.libraries()[library]); });
        std::vector<TrendPoint> points = TrendJudge(history, measure, counted, query.from).judge(sightings, false);
        std::erase_if(points, [&](const TrendPoint& point) { return !isAskedFor(history, point, query); });
        trends.push_back({measure, organism, std::move(points)});
    }
    return trends;
}

} // namespace decant::history
