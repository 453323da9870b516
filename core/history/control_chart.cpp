#include "core/history/control_chart.h"

#include "core/numerics/distributions.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace decant::history {
namespace {

constexpr int trendLength = 4;
constexpr int persistence = 4;
constexpr std::size_t fewestInBaseline = 4;
constexpr std::size_t mostInBaseline = 30;
constexpr double leastFold = 3;

/// Standard deviations of natural logs. A short baseline's is drawn to the usual, as by that many more runs.
constexpr double leastSpread = 0.35;
constexpr double usualSpread = 0.6;
constexpr double usualSpreadWeight = 4;

struct ChartBaseline {
    double mean = 0;
    double variance = 0;
    double size = 0;
    bool intermittent = false; ///< A quarter of its counts or more are zero.
};

/// The last of `candidates` before `end` that are young enough, the newest first.
std::vector<std::size_t> baselineAmong(const std::vector<std::size_t>& candidates, std::size_t end,
                                       const std::vector<ChartReading>& readings, QDate oldest) {
    std::vector<std::size_t> chosen;
    for (auto place = std::lower_bound(candidates.begin(), candidates.end(), end);
         place != candidates.begin() && chosen.size() < mostInBaseline && readings[*(place - 1)].date >= oldest;) {
        chosen.push_back(*--place);
    }
    return chosen;
}

/// The spread is that between successive runs, which a step or a slow rise within the baseline does not widen.
ChartBaseline baselineOf(const std::vector<std::size_t>& members, const std::vector<double>& logs) {
    double sum = 0;
    double squares = 0;
    for (std::size_t i = 0; i < members.size(); ++i) {
        sum += logs[members[i]];
        const double step = i == 0 ? 0 : logs[members[i]] - logs[members[i - 1]];
        squares += step * step / 2;
    }
    const auto size = static_cast<double>(members.size());
    return {sum / size, (squares + usualSpreadWeight * usualSpread * usualSpread) / (size - 1 + usualSpreadWeight),
            size};
}

/// `recent` ends with the reading to judge.
ChartVerdict verdictOn(const std::vector<const ChartReading*>& recent, const ChartBaseline& baseline, LevelRule rule) {
    const ChartReading& last = *recent.back();
    const double sign = rule.watchesFalls ? -1 : 1;
    const double usual = std::exp(baseline.mean);
    const auto expected = [&](const ChartReading& reading) { return std::max(1.0, usual * reading.exposure); };
    const auto excess = [&](const ChartReading& reading) {
        return sign * std::log((reading.count + 1) / expected(reading));
    };
    const double variance = std::max(baseline.variance, leastSpread * leastSpread + 1 / expected(last));
    const double reach = std::max(std::log(leastFold), rule.sigmas * std::sqrt(variance * (1 + 1 / baseline.size)));
    const auto valueOf = [&](double count) { return std::max(0.0, count - 1) / last.exposure; };
    ChartVerdict verdict{ChartLimits{valueOf(expected(last)), valueOf(expected(last) * std::exp(sign * reach))}};

    // The weights are those of a steady trend, which makes this the most powerful test for one.
    double sum = 0;
    double weights = 0;
    double squares = 0;
    double weight = trendLength - static_cast<double>(recent.size());
    for (const ChartReading* reading : recent) {
        weights += ++weight;
        squares += weight * weight;
        sum += weight * excess(*reading);
    }
    const bool builtUp = recent.size() > 1 && excess(*recent[recent.size() - 2]) > std::sqrt(variance);
    if (excess(last) < std::log(leastFold) || (!rule.watchesFalls && last.count < fewestAlertReads)) {
        return verdict;
    }
    // What comes and goes is far from normal when it comes, so only its staying is news.
    const auto isOut = [&](const ChartReading* reading) {
        return excess(*reading) >= std::log(leastFold) && reading->count >= fewestAlertReads;
    };
    if (baseline.intermittent &&
        !(std::ssize(recent) >= persistence && std::all_of(recent.end() - persistence, recent.end(), isOut))) {
        return verdict;
    }
    if (builtUp && sum > rule.sigmas * std::sqrt(variance * (squares + weights * weights / baseline.size))) {
        verdict.signal = ChartSignal::Trend;
    } else if (excess(last) > reach) {
        verdict.signal = ChartSignal::Jump;
    }
    return verdict;
}

} // namespace

std::vector<ChartVerdict> judgeLevels(const std::vector<ChartReading>& readings, LevelRule rule, std::size_t first) {
    std::vector<ChartVerdict> verdicts(readings.size());
    std::vector<double> logs;
    std::map<int, std::vector<std::size_t>> ofAssay;
    std::map<std::pair<int, int>, std::vector<std::size_t>> ofLot;
    for (std::size_t index = 0; index < readings.size(); ++index) {
        const ChartReading& reading = readings[index];
        logs.push_back(std::log((reading.count + 1) / reading.exposure));
        std::vector<std::size_t>& lot = ofLot[{reading.assay, reading.lot}];
        lot.push_back(index);
        ofAssay[reading.assay].push_back(index);
        if (index < first) {
            continue;
        }
        const QDate oldest = reading.date.addDays(-baselineDays);
        std::vector<std::size_t> latest = baselineAmong(lot, index + 1, readings, oldest);
        latest.resize(std::min<std::size_t>(latest.size(), trendLength));
        const std::vector<std::size_t> own = baselineAmong(lot, latest.back(), readings, oldest);
        const std::vector<std::size_t> all = baselineAmong(ofAssay[reading.assay], latest.back(), readings, oldest);
        if (all.size() >= fewestInBaseline) {
            ChartBaseline baseline = baselineOf(all, logs);
            if (own.size() >= fewestInBaseline && own != all) {
                // A young lot has its own level long before it can tell its own spread.
                const double shared = baseline.variance;
                baseline = baselineOf(own, logs);
                baseline.variance =
                    own.size() < mostInBaseline / 2 ? std::min(baseline.variance, shared) : baseline.variance;
            }
            const std::vector<std::size_t>& members = own.size() >= fewestInBaseline ? own : all;
            const auto isZero = [&](std::size_t one) { return readings[one].count == 0; };
            baseline.intermittent =
                !rule.watchesFalls && 4 * std::count_if(members.begin(), members.end(), isZero) >= std::ssize(members);
            std::vector<const ChartReading*> recent;
            std::for_each(latest.rbegin(), latest.rend(), [&](std::size_t one) { recent.push_back(&readings[one]); });
            verdicts[index] = verdictOn(recent, baseline, rule);
        }
    }
    return verdicts;
}

bool isUnusualShare(int count, int size, int usualCount, int usualSize) {
    constexpr int fewest = 3;
    return count >= fewest && qint64(count) * usualSize > qint64(usualCount) * size &&
           numerics::hypergeometricMidP(count, size, count + usualCount, size + usualSize) < shareSignificance;
}

std::vector<ChartVerdict> judgeShares(const std::vector<ChartReading>& readings) {
    std::vector<ChartVerdict> verdicts(readings.size());
    for (std::size_t index = fewestInBaseline; index < readings.size(); ++index) {
        int usualCount = 0;
        int usualSize = 0;
        for (std::size_t earlier = index - std::min(index, mostInBaseline); earlier < index; ++earlier) {
            const bool young = readings[earlier].date.daysTo(readings[index].date) <= baselineDays;
            usualCount += young ? static_cast<int>(readings[earlier].count) : 0;
            usualSize += young ? static_cast<int>(readings[earlier].exposure) : 0;
        }
        if (usualSize == 0) {
            continue;
        }
        const auto size = static_cast<int>(readings[index].exposure);
        int allowed = static_cast<int>(qint64(size) * usualCount / usualSize);
        while (allowed < size && !isUnusualShare(allowed + 1, size, usualCount, usualSize)) {
            ++allowed;
        }
        verdicts[index] = {
            ChartLimits{static_cast<double>(usualCount) / usualSize, static_cast<double>(allowed) / size},
            readings[index].count > allowed ? ChartSignal::Jump : ChartSignal::None};
    }
    return verdicts;
}

} // namespace decant::history
