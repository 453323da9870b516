#include "core/background/results/communities.h"

#include "core/background/filtering/run_context.h"
#include "core/numerics/parallel.h"
#include "core/numerics/regression.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace decant::background {
namespace {

constexpr std::size_t mostCandidates = 256;
constexpr int companionCount = 5;
constexpr int fewestOtherPatients = 7;
constexpr int fewestOtherHolders = 3;
constexpr double leastCorrelation = 0.7;
constexpr double leastT = 5;          ///< Student's t of that correlation, which guards small runs against chance.
constexpr double widestScatter = 1.5; ///< Like the next, in natural logarithms of the reads.
constexpr double countingNoise = 0.5;
constexpr double mostDoubtfulExcess = 30;
constexpr double mostContaminantRpm = 5000;
constexpr int fewestAbounding = 2;
constexpr qint64 mostFoldedReads = 1000;

double levelOf(qint64 reads) {
    return std::log1p(static_cast<double>(reads));
}

/// Too much for a contaminant that the blanks do not show: an infection, or a spike.
bool abounds(const Finding& finding) {
    return finding.survives() && finding.rpm > mostContaminantRpm && !finding.has(Flag::InNegativeControl);
}

/// The levels of the batch's most widespread taxa, from which companions are drawn.
class Candidates {
public:
    Candidates(const RunResult& result, const std::vector<int>& patients) : abounding(result.run.taxa.size()) {
        std::vector<double> weights(result.run.taxa.size());
        std::vector<int> holders(weights.size());
        for (const int index : patients) {
            for (const Finding& finding : result.samples[index].findings) {
                weights[finding.taxon] +=
                    finding.explanation.cause == Cause::ControlOrganism ? 0 : levelOf(finding.reads);
                ++holders[finding.taxon];
                abounding[finding.taxon] += abounds(finding) ? 1 : 0;
            }
        }
        for (int taxon = 0; taxon < std::ssize(weights); ++taxon) {
            if (holders[taxon] > fewestOtherHolders && weights[taxon] > 0) {
                taxa.push_back(taxon);
            }
        }
        std::stable_sort(taxa.begin(), taxa.end(), [&](int a, int b) { return weights[a] > weights[b]; });
        taxa.resize(std::min(taxa.size(), mostCandidates));
        sums.resize(taxa.size());
        squares.resize(taxa.size());
        for (const int index : patients) {
            std::vector<double>& row = levels.emplace_back(taxa.size());
            for (std::size_t i = 0; i < taxa.size(); ++i) {
                row[i] = levelOf(readsOf(result.run.libraries[index], taxa[i]));
                sums[i] += row[i];
                squares[i] += row[i] * row[i];
            }
        }
    }

    std::vector<int> abounding; ///< For each taxon of the run, the patients in which it abounds.
    std::vector<int> taxa;
    std::vector<std::vector<double>> levels; ///< By patient, then by candidate.
    std::vector<double> sums;
    std::vector<double> squares;
};

struct Prediction {
    Explanation explanation;
    bool byUnrelated; ///< No companion is of its family.
    bool ordinary;    ///< Two other patients have as many reads.
};

/// One taxon beside the candidates, across the batch's patients.
class Companions {
public:
    Companions(const Candidates& candidates, std::vector<double> levels)
        : m_candidates(candidates), m_levels(std::move(levels)), m_products(candidates.taxa.size()) {
        for (std::size_t patient = 0; patient < m_levels.size(); ++patient) {
            if (const double level = m_levels[patient]; level > 0) {
                const std::vector<double>& row = candidates.levels[patient];
                for (std::size_t i = 0; i < row.size(); ++i) {
                    m_products[i] += level * row[i];
                }
            }
        }
    }

    /// What the others predict for `patient`, if its level fits that. `own` are its libraries, itself included.
    /// Only unrelated taxa can show that it belongs to a community, since relatives may be its own misassigned reads.
    /// Once they have, other genera of its family may give the level.
    [[nodiscard]] std::optional<Prediction> predict(int patient, const std::vector<int>& own, int taxon,
                                                    const std::vector<Kin>& kin) const {
        std::vector<int> others;
        std::vector<double> y;
        for (int other = 0; other < std::ssize(m_levels); ++other) {
            if (std::find(own.begin(), own.end(), other) == own.end()) {
                others.push_back(other);
                y.push_back(m_levels[other]);
            }
        }
        const auto holders =
            static_cast<int>(std::count_if(y.begin(), y.end(), [](double level) { return level > 0; }));
        if (std::ssize(y) < fewestOtherPatients || holders < fewestOtherHolders) {
            return std::nullopt;
        }
        std::vector<int> companions =
            closest(y, own, [&](int other) { return other == taxon || kin[taxon].isRelatedTo(kin[other]); });
        const auto infects = [this](int companion) {
            return m_candidates.abounding[m_candidates.taxa[companion]] >= 2;
        };
        if (companions.empty() || std::any_of(companions.begin(), companions.end(), infects)) {
            return std::nullopt;
        }
        std::optional<double> reads = readsBeside(companions, patient, others, y);
        const bool byUnrelated = reads.has_value();
        if (!reads) {
            const Kin genus{kin[taxon].genus};
            companions = closest(y, own, [&](int other) { return other == taxon || genus.isRelatedTo(kin[other]); });
            reads = companions.empty() ? std::nullopt : readsBeside(companions, patient, others, y);
        }
        if (!reads) {
            return std::nullopt;
        }
        return Prediction{
            {Cause::Community, m_candidates.taxa[companions.front()], holders, static_cast<float>(*reads)},
            byUnrelated,
            std::count_if(y.begin(), y.end(), [&](double level) { return level >= m_levels[patient]; }) >= 2};
    }

private:
    /// By the line through the other patients. Absent where they scatter too widely, or this one lies above them.
    [[nodiscard]] std::optional<double> readsBeside(const std::vector<int>& companions, int patient,
                                                    const std::vector<int>& others,
                                                    const std::vector<double>& y) const {
        const auto community = [&](int of) {
            double sum = 0;
            for (const int companion : companions) {
                sum += m_candidates.levels[of][companion];
            }
            return sum / companionCount;
        };
        std::vector<double> x(others.size());
        std::transform(others.begin(), others.end(), x.begin(), community);
        const std::optional<numerics::LineFit> line = numerics::fitLine(x, y);
        if (!line) {
            return std::nullopt;
        }
        double squares = 0;
        for (std::size_t i = 0; i < x.size(); ++i) {
            squares += std::pow(y[i] - line->intercept - line->slope * x[i], 2);
        }
        const double scatter = std::sqrt(squares / static_cast<double>(x.size() - 2));
        const double level = line->intercept + line->slope * community(patient);
        if (scatter > widestScatter || m_levels[patient] - level > zLimit * std::hypot(scatter, countingNoise)) {
            return std::nullopt;
        }
        return std::max(std::expm1(level), 0.0);
    }

    /// Indices into the candidates, the closest first. Empty unless they follow the taxon beyond chance.
    [[nodiscard]] std::vector<int> closest(const std::vector<double>& y, const std::vector<int>& own,
                                           const std::function<bool(int taxon)>& isRelative) const {
        const auto n = static_cast<double>(y.size());
        const double sumY = std::accumulate(y.begin(), y.end(), 0.0);
        const double spreadY = std::inner_product(y.begin(), y.end(), y.begin(), 0.0) - sumY * sumY / n;
        std::vector<std::pair<double, int>> correlations;
        for (int i = 0; i < std::ssize(m_products); ++i) {
            double sum = m_candidates.sums[i];
            double squares = m_candidates.squares[i];
            double products = m_products[i];
            for (const int patient : own) {
                const double level = m_candidates.levels[patient][i];
                sum -= level;
                squares -= level * level;
                products -= level * m_levels[patient];
            }
            if (const double spreads = spreadY * (squares - sum * sum / n);
                spreads > 1e-6 && !isRelative(m_candidates.taxa[i])) {
                correlations.emplace_back((products - sum * sumY / n) / std::sqrt(spreads), i);
            }
        }
        if (std::ssize(correlations) < companionCount) {
            return {};
        }
        std::partial_sort(correlations.begin(), correlations.begin() + companionCount, correlations.end(),
                          std::greater());
        std::vector<int> companions;
        double mean = 0;
        for (int i = 0; i < companionCount; ++i) {
            mean += correlations[i].first / companionCount;
            companions.push_back(correlations[i].second);
        }
        const double least = std::max(leastCorrelation, leastT / std::sqrt(leastT * leastT + n - 2));
        return mean >= least ? companions : std::vector<int>();
    }

    const Candidates& m_candidates;
    std::vector<double> m_levels;
    std::vector<double> m_products;
};

/// Whether a finding has ten times the reads of all else in its library, its own genus aside.
bool standsAlone(const SampleResult& sample, const Finding& finding, const std::vector<Kin>& kin) {
    double others = 0;
    for (const Finding& other : sample.findings) {
        const int genus = kin[other.taxon].genus;
        if (&other != &finding && (genus < 0 || genus != kin[finding.taxon].genus)) {
            others += static_cast<double>(other.reads);
            if (clearExcess * others > static_cast<double>(finding.reads)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

void explainByCommunities(RunResult& result, const std::vector<int>& batch, const std::vector<Kin>& kin) {
    const std::vector<int> patients = scoredPatientsIn(result, batch);
    if (std::ssize(patients) <= fewestOtherPatients) {
        return;
    }
    const Candidates candidates(result, patients);
    std::vector<std::vector<int>> ownLibraries(patients.size());
    std::vector<std::vector<std::pair<int, Finding*>>> open(result.run.taxa.size());
    for (int patient = 0; patient < std::ssize(patients); ++patient) {
        for (int other = 0; other < std::ssize(patients); ++other) {
            if (ofOnePatient(result.run.libraries[patients[patient]], result.run.libraries[patients[other]])) {
                ownLibraries[patient].push_back(other);
            }
        }
        for (Finding& finding : result.samples[patients[patient]].findings) {
            if (isOpenToExplanation(finding)) {
                open[finding.taxon].emplace_back(patient, &finding);
            }
        }
    }
    std::vector<int> infections; // Or spikes. What rises and falls with one came with it.
    for (int taxon = 0; taxon < std::ssize(open); ++taxon) {
        if (candidates.abounding[taxon] >= fewestAbounding) {
            infections.push_back(taxon);
        }
    }
    const auto isOfAnInfection = [&](int companion) {
        return std::any_of(infections.begin(), infections.end(),
                           [&](int taxon) { return taxon == companion || kin[taxon].isRelatedTo(kin[companion]); });
    };
    numerics::inParallel(static_cast<int>(open.size()), [&](int taxon) {
        if (open[taxon].empty() || candidates.abounding[taxon] >= fewestAbounding) {
            return;
        }
        std::vector<double> levels(patients.size());
        std::transform(patients.begin(), patients.end(), levels.begin(),
                       [&](int index) { return levelOf(readsOf(result.run.libraries[index], taxon)); });
        const Companions companions(candidates, std::move(levels));
        for (const auto& [patient, finding] : open[taxon]) {
            const std::optional<Prediction> found = companions.predict(patient, ownLibraries[patient], taxon, kin);
            if (!found || abounds(*finding) || isOfAnInfection(found->explanation.source) ||
                standsAlone(result.samples[patients[patient]], *finding, kin)) {
                continue;
            }
            const double excess = static_cast<double>(finding->reads) / found->explanation.level;
            const bool present = found->explanation.level >= 1;
            const bool fits = (found->byUnrelated && excess <= clearExcess) || (present && found->ordinary);
            if (fits || excess <= (present ? mostDoubtfulExcess : clearExcess)) {
                explain(*finding, found->explanation, fits && finding->reads < mostFoldedReads);
            }
        }
    });
}

} // namespace decant::background
