#include "core/singlecell/extended/contrast.h"

#include <algorithm>

namespace decant::singlecell::extended {
namespace {

/// `values` without the part that the second copy claims, if `cluster` is that.
Eigen::ArrayXf outside(const Cluster& cluster, const Eigen::ArrayXf& values) {
    return cluster.secondCopy ? Eigen::ArrayXf(values * (1.001F - cluster.members)) : values;
}

Cluster hostOutside(const Cluster& cluster, Cluster host, const SignatureSpace& space) {
    host.members = outside(cluster, host.members).min(1);
    host.weights = outside(cluster, host.weights);
    if (cluster.secondCopy) {
        host.findCentre(space);
    }
    return host;
}

Eigen::ArrayXf backgroundOf(const Survey& survey, int cluster, int host) {
    Eigen::ArrayXf background = survey.clusters[host].members;
    for (int other = 0; other < std::ssize(survey.clusters); ++other) {
        if (other != host && !survey.clusters[other].secondCopy &&
            survey.gap(other, host) < survey.gap(other, cluster)) {
            background += survey.clusters[other].members;
        }
    }
    return outside(survey.clusters[cluster], background);
}

/// Each contig's misfit against what its length leads one to expect, as a log.
auto logMisfits(const Cluster& cluster, const SignatureSpace& space) {
    return (cluster.misfits / (signatureSize * space.noise) + 0.1F).log();
}

float meanOver(const Cluster& cluster, const Eigen::ArrayXf& values) {
    return (cluster.members * values).sum() / (cluster.members.sum() + 1e-3F);
}

double codingShare(const SequenceTally& tally) {
    return tally.codingBases / (1000 * tally.kilobases + 1);
}

double geneLength(const SequenceTally& tally) {
    return (tally.codingBases + 2000) / (tally.genes + 3);
}

float logOddsOfMember(float member) {
    return logRatio(member, 1 - member, 1e-3);
}

} // namespace

Contrast::Contrast(const Survey& survey, int cluster, int host)
    : m_survey(survey), m_cluster(survey.clusters[cluster]),
      m_host(hostOutside(m_cluster, survey.clusters[host], survey.space)),
      m_background(backgroundOf(survey, cluster, host)), m_tally(survey.tallyOf(cluster)),
      m_hostTally(survey.composition.tallyOf(m_background)), m_axis(survey, m_cluster, m_host),
      m_lookAlikes(m_axis, m_background), m_ties(tiesOf()),
      m_redundantShare((m_cluster.members * m_ties.basesOutside).sum() / (m_tally.bases + 3000)),
      m_dilution(dilutionOf((m_cluster.members * survey.space.kilobases.min(1) * survey.space.kilobases).sum() /
                            (m_tally.kilobases + 1e-3))) {}

float Contrast::handicap() const {
    constexpr float forScraps = 3.5F;
    const float scraps = dilutionOf(0.4);
    const float contigs = dilutionOf(0.6);
    return forScraps * std::clamp((contigs - m_dilution) / (contigs - scraps), 0.0F, 1.0F);
}

bool Contrast::hasChromosomalGenes() const {
    return m_tally.housekeepingGenes >= fewestTellingGenes && 3 * m_tally.housekeepingGenes > expectedHousekeeping();
}

bool Contrast::isAnotherChromosome() const {
    return hasChromosomalGenes() &&
           isUnlikeTheHost(m_dilution / std::sqrt(m_axis.hostScatter().within), lookAlikeShare());
}

double Contrast::redundantShare() const {
    return std::min(1.0, m_redundantShare);
}

Contrast::Ties Contrast::tiesOf() const {
    const Eigen::ArrayXf zero = Eigen::ArrayXf::Zero(m_background.size());
    const Eigen::ArrayXf& shares = m_survey.redundancy.shares;
    Ties ties{zero, zero, zero, zero, zero, zero, zero, zero, zero, zero};
    for (const HomologueLink& link : m_survey.redundancy.links) {
        const float background = m_background[link.partner];
        const float member = m_cluster.members[link.partner];
        if (link.identical) {
            ties.repeatsOutside[link.contig] += background;
            ties.repeatsInside[link.contig] += member;
        } else {
            ties.basesOutside[link.contig] += link.apart * link.bases * background;
            ties.basesInside[link.contig] += link.apart * link.bases * member;
            ties.pairsOutside[link.contig] += link.apart * link.apart * background;
            ties.paralogues[link.contig] += (1 - link.apart) * background;
            ties.surplus[link.contig] += link.apart * (shares[link.contig] - shares[link.partner]);
            ties.markersOutside[link.contig] += link.doubledMarkers * background;
            ties.markersInside[link.contig] += link.doubledMarkers * member;
            ties.genesOutside[link.contig] += link.doubledGene() * background;
        }
    }
    return ties;
}

Features Contrast::clusterFeatures() const {
    const double elsewhere = m_survey.composition.windowKilobases.sum() - m_hostTally.kilobases;
    Features features{{"size", logRatio(m_tally.kilobases, 0, 1)},
                      {"contigs", logRatio((m_cluster.members * m_survey.space.kilobases.min(1)).sum(), 0, 0.5)},
                      {"host_size", logRatio(m_hostTally.kilobases, 0, 1)},
                      {"host_windows", logRatio(m_lookAlikes.windows(), 0, 20)},
                      {"rest_over_size", logRatio(std::max(elsewhere, m_tally.kilobases), m_tally.kilobases, 1)},
                      {"share_of_host", m_tally.kilobases / (m_tally.kilobases + m_hostTally.kilobases + 1)},
                      {"second_copy", m_cluster.secondCopy ? 1.0 : 0.0},
                      {"window_size", m_survey.composition.windowBases / 1000.0},
                      {"dilution", m_dilution}};
    for (const Features& more : {signatureFeatures(), lookAlikeFeatures(), geneFeatures(), markerFeatures()}) {
        features.insert(features.end(), more.begin(), more.end());
    }
    return features;
}

/// How far the cluster is, in what direction, and whether it is as tight as a genome.
Features Contrast::signatureFeatures() const {
    const Eigen::VectorXf& offset = m_axis.offset();
    const SignatureSpace& space = m_survey.space;
    const double gcChange = m_dilution * (m_tally.gc() - m_hostTally.gc());
    return {
        {"distance", std::log(m_axis.squaredLength() * m_dilution * m_dilution)},
        {"distance_over_scatter", logRatio(m_dilution * m_dilution, m_axis.hostScatter().within, 0)},
        {"scatter_ratio", logRatio(m_axis.clusterScatter().within, m_axis.hostScatter().within, 0)},
        {"looseness", meanOver(m_cluster, logMisfits(m_cluster, space)) - meanOver(m_host, logMisfits(m_host, space))},
        {"usual_direction", logRatio((space.factor * offset).squaredNorm(), offset.squaredNorm(), 1e-6)},
        {"gc_change", softened(20 * gcChange)},
        {"gc_distance", softened(20 * std::abs(gcChange))},
        {"host_gc", m_hostTally.gc()}};
}

/// Whether the cluster's kind of sequence is joined to the host's within contigs.
Features Contrast::lookAlikeFeatures() const {
    double windows = 0;
    double hostLike = 0;
    for (int contig = 0; contig < m_background.size(); ++contig) {
        windows += m_cluster.members[contig] * static_cast<double>(m_axis.windowsOf(contig).size());
        hostLike += m_cluster.members[contig] * static_cast<double>((m_axis.windowsOf(contig) < 0.4F).count());
    }
    return {{"enrichment_halfway", enrichment(0.5F)},
            {"enrichment_at_centre", enrichment(0.85F)},
            {"look_alike_share", logRatio(lookAlikeShare(), 1, 0)},
            {"long_look_alike_share", logRatio(m_lookAlikes.share(4, 0.4F * m_dilution), 1, 0)},
            {"host_skew", softened(m_axis.hostScatter().skew)},
            {"host_like_windows", logRatio(hostLike, windows, 0.5)}};
}

/// The members at `place` or beyond, over the number that the background's own sequence would put there.
float Contrast::enrichment(float place) const {
    double expected = 0;
    double found = 0;
    for (int index = 0; index < m_background.size(); ++index) {
        const ProfiledContig& contig = m_survey.composition.contigs[index];
        const double weight = std::min(contig.tally.kilobases, std::sqrt(contig.tally.kilobases));
        expected += weight * m_lookAlikes.share(contig.tally.kilobases, place);
        found += m_axis.place(index) >= place ? weight * m_cluster.members[index] : 0;
    }
    return logRatio(found, expected, 0.3);
}

/// Whether the cluster's genes are a second set of the host's, or share its repeats.
Features Contrast::geneFeatures() const {
    const auto rateAgainstHost = [&](const Eigen::ArrayXf& counts) {
        const double expected = (m_background * counts.min(2)).sum() * m_tally.kilobases / (m_hostTally.kilobases + 1);
        return logRatio((m_cluster.members * counts.min(2)).sum(), expected, 0.5);
    };
    return {{"coding_change", softened(10 * m_dilution * (codingShare(m_tally) - codingShare(m_hostTally)))},
            {"gene_length_ratio", m_dilution * logRatio(geneLength(m_tally), geneLength(m_hostTally), 0)},
            {"housekeeping_genes", softened(m_tally.housekeepingGenes)},
            {"expected_housekeeping_genes", softened(expectedHousekeeping())},
            {"housekeeping_ratio", housekeepingRatio()},
            {"redundant_share", softened(20 * redundantShare())},
            {"pairs_with_host", softened(2 * (m_cluster.members * m_ties.pairsOutside).sum())},
            {"repeat_rate", rateAgainstHost(m_ties.repeatsOutside)},
            {"paralogue_rate", rateAgainstHost(m_ties.paralogues)},
            {"repeats_with_host", softened(10 * meanOver(m_cluster, m_ties.repeatsOutside.min(1)))},
            {"repeats_within", softened(10 * meanOver(m_cluster, m_ties.repeatsInside.min(1)))}};
}

/// Another organism's housekeeping genes are a second copy of the host's, as far as the host is complete. Those in a
/// part of the host's own genome are the only copy.
Features Contrast::markerFeatures() const {
    constexpr double conservedShare = 0.12; // About the least that two unrelated genomes have in common.
    const double doubled = (m_cluster.members * m_ties.markersOutside).sum();
    const double couldBe = m_tally.markers * hostCompleteness();
    const double byParalogues =
        m_tally.markers * (m_background * m_ties.markersOutside).sum() / (m_hostTally.markers + 1);
    return {{"doubled_markers", softened(doubled / 3)},
            {"doubled_genes", softened(2 * (m_cluster.members * m_ties.genesOutside).sum())},
            {"doubled_share", logRatio(doubled, conservedShare * couldBe, 2)},
            {"doubled_surplus", softened((doubled - conservedShare * couldBe) / 4)},
            {"doubled_over_paralogues", logRatio(doubled, byParalogues, 2)},
            {"host_completeness", hostCompleteness()}};
}

/// A rough measure, since genomes have from about 150 to 500 housekeeping genes.
double Contrast::hostCompleteness() const {
    return std::min(1.0, m_hostTally.housekeepingGenes / 250);
}

/// How many housekeeping genes the cluster would have if it were as much of the host.
double Contrast::expectedHousekeeping() const {
    return m_hostTally.housekeepingGenes * m_tally.kilobases / (m_hostTally.kilobases + 1);
}

float Contrast::housekeepingRatio() const {
    return logRatio(m_tally.housekeepingGenes, expectedHousekeeping(), 1);
}

std::vector<int> Contrast::candidates() const {
    std::vector<int> contigs;
    for (int contig = 0; contig < m_background.size(); ++contig) {
        if (m_cluster.members[contig] > 0.02F || m_cluster.fits[contig] > m_host.fits[contig]) {
            contigs.push_back(contig);
        }
    }
    return contigs;
}

Features Contrast::contigFeatures(int contig) const {
    const ProfiledContig& profiled = m_survey.composition.contigs[contig];
    const float place = m_axis.place(contig);
    const float noise = m_survey.space.noise[contig];
    const float fit = m_cluster.fits[contig];
    float bestFit = fit;
    for (const Cluster& other : m_survey.clusters) {
        bestFit = std::max(bestFit, other.fits[contig]);
    }
    const double inContig = m_tally.housekeepingGenes * profiled.tally.kilobases / (m_tally.kilobases + 1);
    return {{"fit_over_host", softened((fit - m_host.fits[contig]) / 3)},
            {"fit_over_best", softened((fit - bestFit) / 3)},
            {"membership", logOddsOfMember(m_cluster.members[contig])},
            {"host_membership", logOddsOfMember(m_host.members[contig])},
            {"place", softened(2 * place)},
            {"place_over_noise", softened((place - 0.5) / (3 * m_axis.hostScatter().within * noise))},
            {"separation", logRatio(1, m_axis.hostScatter().within, 0)},
            {"look_alike_share", logRatio(m_lookAlikes.share(profiled.tally.kilobases, std::min(place, 1.0F)), 1, 0)},
            {"cluster_over_host", logRatio(m_tally.kilobases, m_hostTally.kilobases, 1)},
            {"noise", std::log(noise)},
            {"misfit", logMisfits(m_cluster, m_survey.space)[contig]},
            {"coding_share", codingShare(profiled.tally)},
            {"housekeeping_genes", softened(profiled.tally.housekeepingGenes)},
            {"housekeeping_ratio", logRatio(profiled.tally.housekeepingGenes, inContig, 0.5)},
            {"cluster_housekeeping_ratio", housekeepingRatio()},
            {"share_with_host", softened(4 * m_ties.basesOutside[contig] / profiled.tally.bases)},
            {"bases_with_host", softened(m_ties.basesOutside[contig] / 500)},
            {"bases_with_cluster", softened(m_ties.basesInside[contig] / 500)},
            {"markers", softened(profiled.tally.markers * hostCompleteness() / 5)},
            {"markers_with_host", softened(m_ties.markersOutside[contig] / 2)},
            {"markers_with_cluster", softened(m_ties.markersInside[contig] / 2)},
            {"surplus", softened(3 * m_ties.surplus[contig])},
            {"repeats_with_host", softened(2 * m_ties.repeatsOutside[contig])},
            {"repeats_with_cluster", softened(2 * m_ties.repeatsInside[contig])},
            {"paralogues", softened(2 * m_ties.paralogues[contig])},
            {"cluster_redundant_share", softened(20 * redundantShare())},
            {"second_copy", m_cluster.secondCopy ? 1.0 : 0.0}};
}

} // namespace decant::singlecell::extended
