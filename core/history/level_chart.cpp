#include "core/history/level_chart.h"

#include "core/numerics/descriptive.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace decant::history {
namespace {

constexpr int trendLength = 4;
constexpr int mostSteps = 100;

const double leastLogFold = std::log(3.0);
const double leastLogCount = std::log1p(10.0);

/// In standard errors: what is suspected, and what a trend must keep without its strongest run.
constexpr double suspectedLimit = 3;
constexpr double supportLimit = 2;

/// Standard deviations of natural logs.
constexpr double leastSpread = 0.35;
constexpr double usualSpread = 0.6;

/// Up to `most` from the end of `candidates` that are below `end` and young enough, the newest first.
template <typename IsYoung>
std::vector<int> latestAmong(const std::vector<int>& candidates, int end, int most, IsYoung isYoung) {
    std::vector<int> chosen;
    for (auto place = std::ranges::lower_bound(candidates, end);
         place != candidates.begin() && std::ssize(chosen) < most && isYoung(*(place - 1));) {
        chosen.push_back(*--place);
    }
    return chosen;
}

/// The test for a steady trend, whose weights are those of the trend itself. `excesses` are over the mean of a baseline
/// of `size` runs, in standard deviations and the newest first. The run `without` is left out.
double trendScore(const std::vector<double>& excesses, double size, int without = -1) {
    double sum = 0;
    double weights = 0;
    double squares = 0;
    for (int age = 0; age < std::ssize(excesses); ++age) {
        const double weight = age == without ? 0 : trendLength - age;
        sum += weight * excesses[age];
        weights += weight;
        squares += weight * weight;
    }
    return weights == 0 ? 0 : sum / std::sqrt(squares + weights * weights / size);
}

ChartSignal signalOf(const std::vector<double>& excesses, double size, double jumpLimit, double trendLimit) {
    const auto strongest = static_cast<int>(std::ranges::max_element(excesses) - excesses.begin());
    if (trendScore(excesses, size) > trendLimit && trendScore(excesses, size, strongest) > supportLimit) {
        return ChartSignal::Trend;
    }
    return excesses.front() > jumpLimit * std::sqrt(1 + 1 / size) ? ChartSignal::Jump : ChartSignal::None;
}

} // namespace

LevelChart::LevelChart(std::vector<ChartReading> runs, LevelRule rule, const std::vector<BlankProfile>& profiles)
    : m_runs(std::move(runs)), m_rule(rule) {
    std::map<int, std::vector<int>> runsOfAssay;
    std::map<int, std::vector<int>> stepsOfAssay;
    std::map<std::pair<int, int>, std::vector<int>> runsOfLot;
    for (int run = 0; run < std::ssize(m_runs); ++run) {
        std::vector<int>& lot = runsOfLot[{m_runs[run].assay, m_runs[run].lot}];
        std::vector<int>& assay = runsOfAssay[m_runs[run].assay];
        std::vector<int>& steps = stepsOfAssay[m_runs[run].assay];
        if (!lot.empty()) {
            steps.push_back(static_cast<int>(m_steps.size()));
            m_steps.push_back({lot.back(), run, depthShiftOf(run, {lot.back()}),
                               profiles.empty() ? std::nullopt : shiftBetween(profiles, lot.back(), run)});
        }
        lot.push_back(run);
        assay.push_back(run);

        const QDate oldest = m_runs[run].date.addDays(-baselineDays);
        const auto isYoung = [&](int one) { return m_runs[one].date >= oldest; };
        RunWindow& window = m_windows.emplace_back(RunWindow{latestAmong(lot, run + 1, trendLength, isYoung)});
        // A rise may well go on through a change of lot.
        for (const int earlier :
             latestAmong(assay, window.recent.back(), trendLength - static_cast<int>(window.recent.size()), isYoung)) {
            window.recent.push_back(earlier);
        }
        const int end = window.recent.back();
        window.baseline = latestAmong(lot, end, mostInBaseline, isYoung);
        if (std::ssize(window.baseline) < fewestInBaseline) {
            window.baseline = latestAmong(assay, end, mostInBaseline, isYoung);
        }
        const auto firstRecent = std::ranges::lower_bound(m_steps, end, {}, &LotStep::to) - m_steps.begin();
        window.steps = latestAmong(steps, static_cast<int>(firstRecent), mostSteps,
                                   [&](int step) { return isYoung(m_steps[step].from); });
        complete(window, profiles);
    }
}

void LevelChart::complete(RunWindow& window, const std::vector<BlankProfile>& profiles) const {
    window.first = window.recent.back();
    if (std::ssize(window.baseline) < fewestInBaseline) {
        window.baseline.clear();
        return;
    }
    window.first = window.baseline.back();
    window.depthShift = depthShiftOf(window.recent.front(), window.baseline);
    const auto mean = profiles.empty() ? std::nullopt : std::optional(MeanProfile(profiles, window.baseline));
    for (const int run : window.recent) {
        const auto common = mean ? mean->shiftTo(profiles[run]) : std::nullopt;
        window.byCommonTaxa = common.has_value();
        window.shifts.push_back(common ? common->median : depthShiftOf(run, window.baseline));
    }
    std::vector<double> variances;
    for (const int step : window.steps) {
        window.first = std::min(window.first, m_steps[step].from);
        if (const auto& common = m_steps[step].common; common && window.byCommonTaxa) {
            variances.push_back(common->variance / 2);
        }
    }
    // The laboratory's other taxa say more of a taxon's scatter than a figure for all laboratories does.
    window.usualVariance = variances.empty() ? usualSpread * usualSpread : numerics::mean(variances);
    window.usualWeight = variances.empty() ? 4 : 10;
}

double LevelChart::depthShiftOf(int run, const std::vector<int>& from) const {
    double sum = 0;
    for (const int earlier : from) {
        sum += std::log(m_runs[run].exposure / m_runs[earlier].exposure);
    }
    return sum / static_cast<double>(from.size());
}

// Unlike the scatter about a mean, that between successive runs is not widened by an earlier step or slow rise.
double LevelChart::varianceOf(const RunWindow& window, const std::vector<double>& logs) const {
    double squares = window.usualWeight * window.usualVariance;
    double weight = window.usualWeight;
    for (const int index : window.steps) {
        const LotStep& step = m_steps[index];
        if (logs[step.from] + logs[step.to] > 0 && (step.common || !window.byCommonTaxa)) {
            const double shift = step.common && window.byCommonTaxa ? step.common->median : step.depthShift;
            const double change = logs[step.to] - logs[step.from] - shift;
            squares += change * change / 2;
            ++weight;
        }
    }
    return squares / weight;
}

ChartVerdict LevelChart::verdictOn(const RunWindow& window, const std::vector<double>& logs, bool allLimits) const {
    const int run = window.recent.front();
    const auto hasReads = [&](int one) { return m_rule.watchesFalls || logs[one] >= leastLogCount; };
    if (window.baseline.empty() || (!allLimits && !hasReads(run))) {
        return {};
    }
    const auto size = static_cast<double>(window.baseline.size());
    double mean = 0;
    double present = 0;
    for (const int one : window.baseline) {
        mean += logs[one] / size;
        present += logs[one] > 0 ? 1 : 0;
    }
    const double sign = m_rule.watchesFalls ? -1 : 1;
    const double usual = std::max(0.0, mean + window.depthShift);
    const auto expected = [&](int age) { return std::max(0.0, mean + window.shifts[age]); };
    const auto excess = [&](int age) { return sign * (logs[window.recent[age]] - expected(age)); };
    int streak = 0;
    while (streak < std::ssize(window.recent) && hasReads(window.recent[streak]) && excess(streak) >= leastLogFold) {
        ++streak;
    }
    const bool changed = streak > 0 && sign * (logs[run] - usual) >= leastLogFold;
    if (!allLimits && !changed) {
        return {};
    }

    const double spread =
        std::sqrt(std::max(varianceOf(window, logs), leastSpread * leastSpread + std::exp(-expected(0))));
    const double reach = std::max(leastLogFold, m_rule.jumpLimit * spread * std::sqrt(1 + 1 / size));
    const double limit = sign * std::max(sign * expected(0) + reach, sign * usual + leastLogFold);
    const auto valueOf = [&](double log) { return std::max(0.0, std::expm1(log)) / m_runs[run].exposure; };
    ChartVerdict verdict{ChartLimits{valueOf(usual), valueOf(limit)}};
    if (!changed) {
        return verdict;
    }
    std::vector<double> excesses(window.recent.size());
    for (int age = 0; age < std::ssize(excesses); ++age) {
        excesses[age] = excess(age) / spread;
    }
    verdict.signal = signalOf(excesses, size, m_rule.jumpLimit, m_rule.trendLimit);
    verdict.suspected = signalOf(excesses, size, suspectedLimit, suspectedLimit);
    // What comes and goes is far from normal when it comes, so only its staying is news.
    if (m_rule.awaitsPersistence && present <= 0.75 * size) {
        constexpr double unlikely = 0.002;
        const bool stays = streak > 1 && std::pow((present + 0.5) / (size + 1), streak) < unlikely;
        verdict.suspected = stays ? ChartSignal::Trend : ChartSignal::None;
        verdict.signal = streak == trendLength ? verdict.signal : ChartSignal::None;
    }
    return verdict;
}

std::vector<ChartVerdict> LevelChart::judge(const std::vector<double>& counts, const std::vector<int>& asked,
                                            bool allLimits) const {
    std::vector<double> logs(counts.size());
    std::ranges::transform(counts, logs.begin(), [](double count) { return count > 0 ? std::log1p(count) : 0; });
    std::vector<ChartVerdict> verdicts(asked.size());
    std::ranges::transform(asked, verdicts.begin(),
                           [&](int run) { return verdictOn(m_windows[run], logs, allLimits); });
    return verdicts;
}

} // namespace decant::history
