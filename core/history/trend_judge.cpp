#include "core/history/trend_judge.h"

#include "core/history/share_chart.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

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

LevelRule ruleOf(TrendMeasure measure) {
    return measure == TrendMeasure::InBlanks     ? taxonInBlanks
           : measure == TrendMeasure::InPatients ? taxonInPatients
                                                 : LevelRule{.watchesFalls = measure != TrendMeasure::BackgroundLoad};
}

std::vector<ChartReading> readingsAt(const std::vector<TrendPoint>& points, const std::vector<double>& counts = {}) {
    std::vector<ChartReading> readings(points.size());
    for (std::size_t index = 0; index < points.size(); ++index) {
        readings[index] = points[index].reading;
        readings[index].count = counts.empty() ? 0 : counts[index];
    }
    return readings;
}

} // namespace

TrendJudge::TrendJudge(const History& history, TrendMeasure measure, const std::vector<int>& libraries, QDate from,
                       const numerics::Progress& progress)
    : m_history(&history), m_measure(measure), m_pointOf(history.libraries().size(), -1) {
    std::vector<int> counted;
    for (const int index : libraries) {
        const PastLibrary& library = history.libraries()[index];
        if (!countsIn(measure, library)) {
            continue;
        }
        const auto [place, isNew] = m_places.try_emplace(keyOf(library), static_cast<int>(m_points.size()));
        if (isNew) {
            m_points.push_back({{}, {library.date, 0, 1, library.lotGroup, library.assayGroup}});
            m_first += library.date < from ? 1 : 0;
        }
        m_pointOf[index] = place->second;
        m_points[place->second].libraries.push_back(index);
        counted.push_back(index);
    }
    for (TrendPoint& point : m_points) {
        point.reading.exposure = exposureOf(history, measure, point.libraries);
        m_dates.push_back(point.reading.date);
        m_exposureBefore.push_back(m_exposureBefore.back() + point.reading.exposure);
    }
    if (measure == TrendMeasure::InBlanks) {
        m_inBlanks = history.sightings({counted, {}, SightingScope::Blanks}, progress);
        m_levels.emplace(readingsAt(m_points), ruleOf(measure), profiles());
        m_patients = std::make_unique<TrendJudge>(history, TrendMeasure::InPatients, libraries, from);
    } else if (!isShare(measure)) {
        m_levels.emplace(readingsAt(m_points), ruleOf(measure));
    }
}

TrendJudge::PointKey TrendJudge::keyOf(const PastLibrary& library) const {
    return isShare(m_measure) ? PointKey(library.date, 0, 0, 0)
                              : PointKey(library.date, library.pastRun, library.lotGroup, library.assayGroup);
}

// A level is the geometric mean of its libraries', each at their mean depth, so that one dirty blank hardly moves it.
double TrendJudge::shareOfLevel(int library, qint64 reads) const {
    const TrendPoint& point = m_points[m_pointOf[library]];
    const auto size = static_cast<double>(point.libraries.size());
    const double depth = m_measure == TrendMeasure::Reads ? 1 : m_history->libraries()[library].millions();
    return std::log1p(static_cast<double>(reads) / depth * point.reading.exposure / size) / size;
}

double TrendJudge::pooledCount(int point, double shares) const {
    return shares > 0 ? static_cast<double>(m_points[point].libraries.size()) * std::expm1(shares) : 0;
}

std::vector<BlankProfile> TrendJudge::profiles() const {
    std::vector<BlankProfile> all(m_points.size());
    for (const Sighting& sighting : m_inBlanks) {
        all[m_pointOf[sighting.library]].push_back(
            {sighting.taxon, static_cast<float>(shareOfLevel(sighting.library, sighting.reads))});
    }
    std::vector<double> shares(m_history->organisms().size());
    for (int point = 0; point < std::ssize(all); ++point) {
        const BlankProfile parts = std::exchange(all[point], {});
        std::ranges::for_each(parts, [&](const TaxonLevel& part) { shares[part.taxon] += part.logCount; });
        for (const TaxonLevel& part : parts) {
            if (const double count = pooledCount(point, std::exchange(shares[part.taxon], 0)); count > 0) {
                all[point].push_back({part.taxon, static_cast<float>(std::log1p(count))});
            }
        }
    }
    return all;
}

std::vector<double> TrendJudge::countsOf(const std::vector<Sighting>& sightings) const {
    std::vector<std::pair<int, qint64>> held; // A library and its reads.
    for (const Sighting& sighting : sightings) {
        if (m_pointOf[sighting.library] >= 0 &&
            (!isShare(m_measure) || sighting.finalResult() == TestResult::Detected)) {
            held.emplace_back(sighting.library, sighting.reads);
        }
    }
    for (int index = 0; !isOfOrganism(m_measure) && index < std::ssize(m_pointOf); ++index) {
        const PastLibrary& library = m_history->libraries()[index];
        if (m_pointOf[index] >= 0 && (!isShare(m_measure) || library.result == TestResult::Detected)) {
            held.emplace_back(index, m_measure == TrendMeasure::Reads ? library.totalReads : library.microbialReads);
        }
    }
    std::vector<double> counts(m_points.size());
    if (isShare(m_measure)) {
        QSet<std::pair<int, int>> persons;
        std::ranges::for_each(held, [&](const auto& one) {
            persons.insert({m_pointOf[one.first], m_history->libraries()[one.first].person});
        });
        std::ranges::for_each(persons, [&](const auto& person) { ++counts[person.first]; });
        return counts;
    }
    std::ranges::sort(held, {}, &std::pair<int, qint64>::first);
    qint64 reads = 0;
    for (auto one = held.begin(); one != held.end(); ++one) {
        reads += one->second;
        if (one + 1 == held.end() || (one + 1)->first != one->first) {
            counts[m_pointOf[one->first]] += shareOfLevel(one->first, std::exchange(reads, 0));
        }
    }
    for (int point = 0; point < std::ssize(counts); ++point) {
        counts[point] = pooledCount(point, counts[point]);
    }
    return counts;
}

std::vector<int> TrendJudge::clustersOf(const std::vector<Sighting>& sightings) const {
    std::vector<int> detected;
    for (const Sighting& sighting : sightings) {
        if (m_pointOf[sighting.library] >= 0 && sighting.finalResult() == TestResult::Detected) {
            detected.push_back(sighting.library);
        }
    }
    std::ranges::sort(detected);
    const std::vector<PastLibrary>& libraries = m_history->libraries();
    // Patients are counted by their last library within a span, which is the one whose next lies beyond it.
    std::vector<int> nextOfPerson(detected.size(), static_cast<int>(detected.size()));
    QHash<int, int> lastOfPerson;
    for (int index = 0; index < std::ssize(detected); ++index) {
        const int person = libraries[detected[index]].person;
        if (lastOfPerson.contains(person)) {
            nextOfPerson[lastOfPerson[person]] = index;
        }
        lastOfPerson[person] = index;
    }
    const auto personsIn = [&](int begin, int end) {
        return static_cast<int>(std::count_if(nextOfPerson.begin() + begin, nextOfPerson.begin() + end,
                                              [end](int next) { return next >= end; }));
    };
    const auto detectedBefore = [&](QDate date) {
        return static_cast<int>(
            std::ranges::lower_bound(detected, date, {}, [&](int library) { return libraries[library].date; }) -
            detected.begin());
    };
    const auto testedBefore = [&](QDate date) {
        return static_cast<int>(m_exposureBefore[std::ranges::lower_bound(m_dates, date) - m_dates.begin()]);
    };
    std::vector<int> sizes(m_points.size());
    for (int last = 0; last < std::ssize(detected); ++last) {
        const PastLibrary& library = libraries[detected[last]];
        const int point = m_pointOf[detected[last]];
        if (point < m_first || (last + 1 < std::ssize(detected) && m_pointOf[detected[last + 1]] == point)) {
            continue;
        }
        const QDate oldest = library.date.addDays(-baselineDays);
        const QDate since = library.date.addDays(1 - clusterDays);
        const int first = detectedBefore(since);
        const int before = testedBefore(since);
        const int count = personsIn(first, last + 1);
        if (libraries[detected[first]].pastRun != library.pastRun &&
            isUnusualShare(count, static_cast<int>(m_exposureBefore[point + 1]) - before,
                           personsIn(detectedBefore(oldest), first), before - testedBefore(oldest))) {
            sizes[point] = count;
        }
    }
    return sizes;
}

// Patients' counts are most of the index, so they are read only where the blanks have raised a suspicion.
bool TrendJudge::risesBeside(const PastLibrary& blank, const std::vector<int>& organisms) const {
    const auto place = m_places.find(keyOf(blank));
    if (place == m_places.end() || !m_levels) {
        return false;
    }
    SightingRequest request{{}, organisms};
    for (int point = m_levels->firstBehind(place->second); point <= place->second; ++point) {
        const std::vector<int>& libraries = m_points[point].libraries;
        request.libraries.insert(request.libraries.end(), libraries.begin(), libraries.end());
    }
    return m_levels->judge(countsOf(m_history->sightings(request)), {place->second}).front().signal !=
           ChartSignal::None;
}

std::vector<TrendPoint> TrendJudge::judge(const std::vector<int>& organisms, const std::vector<Sighting>& sightings,
                                          bool alertsOnly) const {
    const std::vector<int> clusters =
        m_measure == TrendMeasure::Detections ? clustersOf(sightings) : std::vector<int>(m_points.size());
    if (alertsOnly && m_measure == TrendMeasure::Detections &&
        std::ranges::count(clusters, 0) == std::ssize(clusters)) {
        return {};
    }
    const std::vector<double> counts = countsOf(sightings);
    std::vector<int> asked(m_points.size() - m_first);
    std::iota(asked.begin(), asked.end(), m_first);
    std::vector<ChartVerdict> verdicts(asked.size());
    if (m_levels) {
        verdicts = m_levels->judge(counts, asked, !alertsOnly);
    } else if (m_measure == TrendMeasure::Positives) {
        verdicts = judgeShares(readingsAt(m_points, counts));
        verdicts.erase(verdicts.begin(), verdicts.begin() + m_first);
    }
    std::vector<TrendPoint> points;
    for (const int index : asked) {
        const TrendPoint& point = m_points[index];
        ChartVerdict& verdict = verdicts[index - m_first];
        if (m_measure == TrendMeasure::InPatients) {
            verdict.signal = ChartSignal::None;
        } else if (clusters[index] > 0) {
            verdict.signal = ChartSignal::Trend;
        } else if (m_patients && verdict.signal == ChartSignal::None && verdict.suspected != ChartSignal::None &&
                   m_patients->risesBeside(m_history->libraries()[point.libraries.front()], organisms)) {
            verdict.signal = verdict.suspected;
        }
        if (!alertsOnly || verdict.signal != ChartSignal::None) {
            points.push_back({point.libraries, point.reading, verdict, clusters[index]});
            points.back().reading.count = counts[index];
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

} // namespace decant::history
