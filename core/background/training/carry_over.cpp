#include "core/background/training/carry_over.h"

#include "core/numerics/descriptive.h"

#include <QMap>

#include <algorithm>
#include <functional>
#include <numeric>

namespace decant::background {
namespace {

// docs/background-method.md explains these constants.
constexpr double fewestCarriedReads = 5;
constexpr std::size_t fewestCarriers = 3;
constexpr double oneRunChance = 0.05;
constexpr double oneRunExcess = 10;
constexpr double undilutedExcess = 5;
constexpr double loneBlankExcess = 3;
constexpr double loneBlankReads = 10;

} // namespace

CarryOverTest::CarryOverTest(const Model& model, std::span<const Exposure> libraries) : m_kind(model.kind) {
    QMap<QString, std::vector<int>> runs;
    for (int i = 0; i < std::ssize(libraries); ++i) {
        m_reach.push_back(readsPerRpm(model.load, libraries[i]) * libraries[i].load);
        m_byReach.push_back(i);
        const io::Library& library = model.series.libraries[model.libraries[i]];
        runs[library.run.isEmpty() ? library.runDate.toString(Qt::ISODate) : library.run.toCaseFolded()].push_back(i);
    }
    m_runs.assign(runs.cbegin(), runs.cend());
    std::stable_sort(m_byReach.begin(), m_byReach.end(), [this](int a, int b) { return m_reach[a] < m_reach[b]; });
}

CarryOverSign CarryOverTest::takeOut(std::vector<double>& reads) const {
    CarryOverSign sign = CarryOverSign::None;
    for (const std::vector<int>& run : m_runs) {
        if (keepsTo(run, reads)) {
            sign = CarryOverSign::KeepsToOneRun;
            for (const int library : run) {
                reads[library] = 0;
            }
        }
    }
    if (m_kind == ModelKind::Blanks) {
        capLoneBlank(reads);
    } else if (ignoresDilution(reads)) {
        sign = CarryOverSign::IgnoresDilution;
        std::replace_if(
            reads.begin(), reads.end(), [](double count) { return count >= fewestCarriedReads; }, 0);
    }
    return sign;
}

bool CarryOverTest::keepsTo(const std::vector<int>& run, const std::vector<double>& reads) const {
    std::vector<double> levels;
    double chance = 1;
    double readsInRun = 0;
    double reachOfRun = 0;
    for (const int library : run) {
        readsInRun += reads[library];
        reachOfRun += m_reach[library];
        if (reads[library] >= fewestCarriedReads) {
            chance *=
                static_cast<double>(run.size() - levels.size()) / static_cast<double>(reads.size() - levels.size());
            levels.push_back(reads[library] / m_reach[library]);
        }
    }
    if (levels.size() < std::min(fewestCarriers, std::max<std::size_t>(run.size(), 2)) ||
        chance > oneRunChance * 1.001) {
        return false;
    }
    const double share = static_cast<double>(levels.size()) / static_cast<double>(run.size());
    const double reachElsewhere = std::accumulate(m_reach.begin(), m_reach.end(), -reachOfRun);
    const double readsElsewhere = std::accumulate(reads.begin(), reads.end(), -readsInRun);
    return share * numerics::median(std::move(levels)) * reachElsewhere >= oneRunExcess * (readsElsewhere + 1);
}

/// Compares the third of the series that a reagent reaches least with the third that it reaches most.
bool CarryOverTest::ignoresDilution(const std::vector<double>& reads) const {
    const std::size_t third = reads.size() / 3;
    std::vector<double> concentrated;
    std::vector<double> dilute;
    for (std::size_t i = 0; i < third; ++i) {
        if (const int library = m_byReach[i]; reads[library] >= fewestCarriedReads) {
            concentrated.push_back(reads[library] / m_reach[library]);
        }
        const int library = m_byReach[reads.size() - 1 - i];
        dilute.push_back((reads[library] + 1) / m_reach[library]);
    }
    if (concentrated.size() < fewestCarriers) {
        return false;
    }
    std::sort(dilute.begin(), dilute.end(), std::greater());
    dilute.resize(concentrated.size());
    return numerics::median(std::move(concentrated)) >= undilutedExcess * numerics::median(std::move(dilute));
}

/// One blank of several does not set a level, since a patient's library may have leaked into it.
void CarryOverTest::capLoneBlank(std::vector<double>& reads) const {
    if (reads.size() < 2) {
        return;
    }
    std::vector<std::pair<double, int>> levels;
    levels.reserve(reads.size());
    for (int i = 0; i < std::ssize(reads); ++i) {
        levels.emplace_back(reads[i] / m_reach[i], i);
    }
    std::partial_sort(levels.begin(), levels.begin() + 2, levels.end(), std::greater());
    const int top = levels[0].second;
    reads[top] = std::min(reads[top], std::max(loneBlankReads, loneBlankExcess * levels[1].first * m_reach[top]));
}

} // namespace decant::background
