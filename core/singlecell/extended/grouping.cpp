#include "core/singlecell/extended/grouping.h"

#include "core/singlecell/extended/contrast.h"

#include <algorithm>
#include <memory>
#include <tuple>

namespace decant::singlecell::extended {
namespace {

constexpr float leastSuspicion = 0.2F; ///< A cluster that is less likely to be another organism is part of its host.

/// In log odds. The classifier is fitted to cells that are given far more foreign plasmids than real ones have, which
/// keeps plasmids safe but makes it too shy of a second chromosome.
constexpr float chromosomeBonus = 1;

struct Suspect {
    int cluster = 0;
    float logOdds = 0;
    double kilobases = 0;
    std::unique_ptr<Contrast> contrast;
    int group = 0;

    [[nodiscard]] float probability() const { return probabilityOf(logOdds); }
    [[nodiscard]] double distance() const { return 1 / std::sqrt(contrast->axis().hostScatter().within); }
};

/// The suspect that makes the best case for a contig.
struct Claim {
    float foreign = 0;
    int group = 0;
    float fit = 0;
    bool straddles = false;
};

class ClusterJudge {
public:
    ClusterJudge(const Survey& survey, const FittedConstants& constants, int host)
        : m_survey(survey), m_constants(constants), m_host(host) {
        findSuspects();
        for (Suspect& suspect : m_suspects) {
            join(suspect);
        }
    }

    /// A cluster of the largest organism. Among three or more, the central one need not be the largest.
    [[nodiscard]] int rightfulHost() const {
        std::vector<double> sizes(m_leaders.size() + 1);
        sizes[0] = m_survey.composition.windowKilobases.sum();
        for (const Suspect& suspect : m_suspects) {
            if (suspect.logOdds > 0 && !m_survey.clusters[suspect.cluster].secondCopy) {
                sizes[suspect.group] += suspect.kilobases;
                sizes[0] -= suspect.kilobases;
            }
        }
        const auto largest = std::max_element(sizes.begin(), sizes.end()) - sizes.begin();
        return largest == 0 ? m_host : m_leaders[largest - 1]->cluster;
    }

    [[nodiscard]] Grouping result() const {
        Grouping grouping{groups(), {}, m_strongest};
        for (const Claim& claim : claims()) {
            const double share = claim.group == 0 ? 0 : claim.foreign / grouping.groups[claim.group].probability;
            const double membership = std::min(1.0, share);
            Placement& placement = grouping.contigs.emplace_back(
                membership > 0.5 ? Placement{claim.group, membership, 0} : Placement{0, 1 - membership, claim.group});
            placement.flags.possibleChimera = claim.straddles;
        }
        return grouping;
    }

private:
    /// Sorts them so that a group's leader comes before the rest: accepted before doubtful, then large before small,
    /// and the second copy after its equals.
    void findSuspects() {
        for (int cluster = 0; cluster < std::ssize(m_survey.clusters); ++cluster) {
            if (cluster != m_host) {
                auto contrast = std::make_unique<Contrast>(m_survey, cluster, m_host);
                const float logOdds = m_constants.cluster.logOdds(contrast->clusterFeatures()) - contrast->handicap() +
                                      (contrast->isAnotherChromosome() ? chromosomeBonus : 0);
                const double kilobases = m_survey.tallyOf(cluster).kilobases;
                m_strongest.consider(logOdds, kilobases);
                if (probabilityOf(logOdds) >= leastSuspicion) {
                    m_suspects.push_back({cluster, logOdds, kilobases, std::move(contrast)});
                }
            }
        }
        const auto rank = [&](const Suspect& suspect) {
            return std::tuple(suspect.logOdds > 0, !m_survey.clusters[suspect.cluster].secondCopy, suspect.kilobases);
        };
        std::stable_sort(m_suspects.begin(), m_suspects.end(),
                         [&](const Suspect& left, const Suspect& right) { return rank(left) > rank(right); });
    }

    /// A contaminant has gene classes and islands too. They join it unless they stand apart from it as well.
    void join(Suspect& suspect) {
        for (const Suspect* leader : m_leaders) {
            if (m_survey.gap(suspect.cluster, leader->cluster) < m_survey.gap(suspect.cluster, m_host) &&
                (m_survey.clusters[suspect.cluster].secondCopy || !standsApart(suspect.cluster, leader->cluster))) {
                suspect.group = leader->group;
                return;
            }
        }
        m_leaders.push_back(&suspect);
        suspect.group = static_cast<int>(m_leaders.size());
    }

    /// Two contaminants that pass for one may together rival the cell, and then neither is removed.
    [[nodiscard]] bool standsApart(int cluster, int host) const {
        const Contrast contrast(m_survey, cluster, host);
        const float bonus = contrast.hasChromosomalGenes() ? chromosomeBonus : 0;
        return m_constants.cluster.logOdds(contrast.clusterFeatures()) + bonus > 0;
    }

    /// The second copy holds some of the host's side of each duplicated gene. Where the signature alone sets the
    /// organism apart, it says better which contigs are whose.
    [[nodiscard]] bool isSuperseded(const Suspect& suspect) const {
        const Suspect& leader = *m_leaders[suspect.group - 1];
        return m_survey.clusters[suspect.cluster].secondCopy && &leader != &suspect && leader.logOdds > 0 &&
               leader.distance() > geneClassDistance;
    }

    [[nodiscard]] std::vector<Group> groups() const {
        std::vector<Group> groups(1);
        for (const Suspect* leader : m_leaders) {
            groups.push_back({.distance = leader->distance(),
                              .lookAlikeShare = leader->contrast->lookAlikeShare(),
                              .redundantShare = leader->contrast->redundantShare()});
        }
        for (const Suspect& suspect : m_suspects) {
            double& probability = groups[suspect.group].probability;
            probability = std::max<double>(probability, suspect.probability());
        }
        return groups;
    }

    [[nodiscard]] std::vector<Claim> claims() const {
        std::vector<Claim> claims(m_survey.composition.contigs.size());
        for (const Suspect& suspect : m_suspects) {
            if (isSuperseded(suspect)) {
                continue;
            }
            for (const int contig : suspect.contrast->candidates()) {
                const Features features = suspect.contrast->contigFeatures(contig);
                const float foreign = suspect.probability() * m_constants.contig.probability(features);
                const float fit = m_survey.clusters[suspect.cluster].fits[contig];
                Claim& claim = claims[contig];
                // A contig that is foreign on either count goes to the organism that it fits better.
                if (std::min(foreign, claim.foreign) > 0.5F ? fit > claim.fit : foreign > claim.foreign) {
                    claim.group = suspect.group;
                    claim.fit = fit;
                }
                claim.foreign = std::max(claim.foreign, foreign);
            }
        }
        for (int contig = 0; contig < std::ssize(claims); ++contig) {
            claims[contig].straddles = std::any_of(m_leaders.begin(), m_leaders.end(), [&](const Suspect* leader) {
                const bool concerned = claims[contig].foreign < 0.5F || claims[contig].group == leader->group;
                return leader->logOdds > 0 && concerned && leader->contrast->axis().straddles(contig);
            });
        }
        return claims;
    }

    const Survey& m_survey;
    const FittedConstants& m_constants;
    int m_host;
    StrongestCluster m_strongest;
    std::vector<Suspect> m_suspects;
    std::vector<const Suspect*> m_leaders; ///< One for each group after the first.
};

} // namespace

Grouping groupClusters(const Survey& survey, const FittedConstants& constants) {
    const int central = centralCluster(survey.clusters, survey.space);
    const ClusterJudge judge(survey, constants, central);
    const int host = judge.rightfulHost();
    return host == central ? judge.result() : ClusterJudge(survey, constants, host).result();
}

} // namespace decant::singlecell::extended
