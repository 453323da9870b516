#include "core/background/results/communities.h"

#include "core/background/filtering/run_context.h"
#include "core/background/results/other_patients.h"
#include "core/numerics/parallel.h"
#include "core/numerics/regression.h"

#include <QHash>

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
constexpr int fewestAsStrong = 2;
constexpr qint64 strongReads = 1000;

double levelOf(qint64 reads) {
    return std::log1p(static_cast<double>(reads));
}

/// Too much for a contaminant that the blanks do not show: an infection, or a spike.
bool abounds(const Finding& finding) {
    return finding.isFirm() && finding.rpm > mostContaminantRpm;
}

/// How many patients have one of the libraries that `counts`. `patientOf` is as patientNumbersOf gives it.
template <typename Counts>
int patientsWhere(const std::vector<int>& patientOf, Counts counts) {
    std::vector<char> counted(patientOf.size());
    for (int library = 0; library < std::ssize(patientOf); ++library) {
        if (counts(library)) {
            counted[patientOf[library]] = 1;
        }
    }
    return static_cast<int>(std::count(counted.begin(), counted.end(), 1));
}

/// Whether half of the patients hold a taxon. `levelIn` gives a library's level.
template <typename LevelIn>
bool isInMostPatients(const std::vector<int>& patientOf, LevelIn levelIn) {
    return 2 * patientsWhere(patientOf, [&](int library) { return levelIn(library) > 0; }) >=
           patientsWhere(patientOf, [](int) { return true; });
}

/// The levels of the batch's most widespread taxa, from which companions are drawn.
class Candidates {
public:
    Candidates(const RunResult& result, const std::vector<int>& libraries)
        : patientOf(patientNumbersOf(result.run, libraries)), abounding(result.run.taxa.size()) {
        std::vector<double> weights(result.run.taxa.size());
        std::vector<int> holders(weights.size());
        for (const int index : libraries) {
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
        for (const int index : libraries) {
            std::vector<double>& row = levels.emplace_back(taxa.size());
            for (std::size_t i = 0; i < taxa.size(); ++i) {
                row[i] = levelOf(readsOf(result.run.libraries[index], taxa[i]));
                sums[i] += row[i];
                squares[i] += row[i] * row[i];
            }
        }
        for (std::size_t i = 0; i < taxa.size(); ++i) {
            widespread.push_back(isInMostPatients(patientOf, [&](int library) { return levels[library][i]; }));
        }
    }

    std::vector<int> patientOf; ///< For each library.
    std::vector<int> abounding; ///< For each taxon of the run, the libraries in which it abounds.
    std::vector<int> taxa;
    std::vector<bool> widespread;            ///< For each candidate, whether it is in most patients.
    std::vector<std::vector<double>> levels; ///< By library, then by candidate.
    std::vector<double> sums;
    std::vector<double> squares;
};

struct Prediction {
    Explanation explanation;
    bool byUnrelated; ///< No companion is of its family.
    bool ordinary;    ///< Two other patients have as many reads.
    bool widespread;  ///< It, or a companion, is in most patients.
};

/// One taxon beside the candidates, across the batch's patients.
class Companions {
public:
    Companions(const Candidates& candidates, std::vector<double> levels)
        : m_candidates(candidates), m_levels(std::move(levels)), m_products(candidates.taxa.size()),
          m_widespread(isInMostPatients(candidates.patientOf, [this](int library) { return m_levels[library]; })) {
        for (std::size_t library = 0; library < m_levels.size(); ++library) {
            if (const double level = m_levels[library]; level > 0) {
                const std::vector<double>& row = candidates.levels[library];
                for (std::size_t i = 0; i < row.size(); ++i) {
                    m_products[i] += level * row[i];
                }
            }
        }
    }

    /// What the other patients predict for `library`, if its level fits that.
    /// Only unrelated taxa can show that it belongs to a community, since relatives may be its own misassigned reads.
    /// Once they have, other genera of its family may give the level.
    [[nodiscard]] std::optional<Prediction> predict(int library, int taxon, const std::vector<Kin>& kin) const {
        const std::vector<int>& patientOf = m_candidates.patientOf;
        const auto othersWith = [&](double level) {
            return patientsWhere(patientOf, [&](int other) {
                return patientOf[other] != patientOf[library] && m_levels[other] >= level;
            });
        };
        const int holders = othersWith(levelOf(1));
        if (holders < fewestOtherHolders) {
            return std::nullopt;
        }
        std::vector<int> own;
        std::vector<int> others;
        std::vector<double> y;
        for (int other = 0; other < std::ssize(m_levels); ++other) {
            if (patientOf[other] == patientOf[library]) {
                own.push_back(other);
            } else {
                others.push_back(other);
                y.push_back(m_levels[other]);
            }
        }
        std::vector<int> companions =
            closest(y, own, [&](int other) { return other == taxon || kin[taxon].isRelatedTo(kin[other]); });
        const auto infects = [this](int companion) {
            return m_candidates.abounding[m_candidates.taxa[companion]] >= fewestAbounding;
        };
        if (companions.empty() || std::any_of(companions.begin(), companions.end(), infects)) {
            return std::nullopt;
        }
        std::optional<double> reads = readsBeside(companions, library, others, y);
        const bool byUnrelated = reads.has_value();
        if (!reads) {
            const Kin genus{kin[taxon].genus};
            companions = closest(y, own, [&](int other) { return other == taxon || genus.isRelatedTo(kin[other]); });
            reads = companions.empty() ? std::nullopt : readsBeside(companions, library, others, y);
        }
        if (!reads) {
            return std::nullopt;
        }
        return Prediction{
            {Cause::Community, m_candidates.taxa[companions.front()], holders, static_cast<float>(*reads)},
            byUnrelated,
            othersWith(m_levels[library]) >= fewestAsStrong,
            m_widespread || std::any_of(companions.begin(), companions.end(),
                                        [this](int companion) { return m_candidates.widespread[companion]; })};
    }

private:
    /// By the line through the other patients. Absent where they scatter too widely, or this one lies above them.
    [[nodiscard]] std::optional<double> readsBeside(const std::vector<int>& companions, int library,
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
        const double level = line->intercept + line->slope * community(library);
        if (scatter > widestScatter || m_levels[library] - level > zLimit * std::hypot(scatter, countingNoise)) {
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
            for (const int library : own) {
                const double level = m_candidates.levels[library][i];
                sum -= level;
                squares -= level * level;
                products -= level * m_levels[library];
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
    bool m_widespread;
};

/// A library's reads that are neither background nor the internal control.
class ReadsAboveBackground {
public:
    ReadsAboveBackground(const SampleResult& sample, const std::vector<Kin>& kin) : m_kin(kin) {
        for (const Finding& finding : sample.findings) {
            if (finding.survives() && finding.explanation.cause != Cause::ControlOrganism) {
                m_all += finding.reads;
                m_byGenus[kin[finding.taxon].genus] += finding.reads;
            }
        }
    }

    /// Whether a finding has ten times the reads of all the rest, its own genus aside. Its companions are then more
    /// likely its own misassigned reads than a community.
    [[nodiscard]] bool areRuledBy(const Finding& finding) const {
        const int genus = m_kin[finding.taxon].genus;
        const qint64 rest = m_all - (genus < 0 ? finding.reads : m_byGenus.value(genus));
        return clearExcess * static_cast<double>(rest) <= static_cast<double>(finding.reads);
    }

private:
    const std::vector<Kin>& m_kin;
    qint64 m_all = 0;
    QHash<int, qint64> m_byGenus;
};

struct CommunityVerdict {
    bool doubtful; ///< The community could explain the finding.
    bool folds;
};

/// A community in a minority of the patients may be a mixed infection that they share, as of anaerobes in abscesses.
/// So it explains less.
CommunityVerdict verdictOn(const Finding& finding, const Prediction& found) {
    const double excess = static_cast<double>(finding.reads) / found.explanation.level;
    const bool present = found.explanation.level >= 1;
    const bool fits = (found.byUnrelated && excess <= clearExcess) || (present && found.ordinary);
    const bool inReach = fits || excess <= (present ? mostDoubtfulExcess : clearExcess);
    return {inReach && (found.widespread || finding.reads < strongReads),
            fits && finding.reads < (found.widespread ? strongReads : weakReads)};
}

} // namespace

void explainByCommunities(RunResult& result, const std::vector<int>& batch, const std::vector<Kin>& kin) {
    const std::vector<int> libraries = scoredPatientsIn(result, batch);
    const Candidates candidates(result, libraries);
    if (patientsWhere(candidates.patientOf, [](int) { return true; }) <= fewestOtherPatients) {
        return;
    }
    std::vector<std::vector<std::pair<int, Finding*>>> open(result.run.taxa.size());
    std::vector<int> detected(open.size());
    for (int library = 0; library < std::ssize(libraries); ++library) {
        const ReadsAboveBackground reads(result.samples[libraries[library]], kin);
        for (Finding& finding : result.samples[libraries[library]].findings) {
            detected[finding.taxon] += finding.isFirm() ? 1 : 0;
            if (isOpenToExplanation(finding) && !abounds(finding) && !reads.areRuledBy(finding)) {
                open[finding.taxon].emplace_back(library, &finding);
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
        std::vector<double> levels(libraries.size());
        std::transform(libraries.begin(), libraries.end(), levels.begin(),
                       [&](int index) { return levelOf(readsOf(result.run.libraries[index], taxon)); });
        const Companions companions(candidates, std::move(levels));
        std::vector<std::pair<Finding*, Explanation>> toFold;
        for (const auto& [library, finding] : open[taxon]) {
            const std::optional<Prediction> found = companions.predict(library, taxon, kin);
            if (!found || isOfAnInfection(found->explanation.source)) {
                continue;
            }
            if (const CommunityVerdict verdict = verdictOn(*finding, *found); verdict.doubtful) {
                detected[taxon] -= finding->isFirm() ? 1 : 0;
                explain(*finding, found->explanation, false);
                if (verdict.folds) {
                    toFold.emplace_back(finding, found->explanation);
                }
            }
        }
        // The weakest cases of an outbreak stay listed beside the others.
        for (const auto& [finding, explanation] : toFold) {
            explain(*finding, explanation, detected[taxon] < fewestInAnOutbreak);
        }
    });
}

} // namespace decant::background
