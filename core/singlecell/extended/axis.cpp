#include "core/singlecell/extended/axis.h"

#include <algorithm>
#include <numeric>

namespace decant::singlecell::extended {

ContrastAxis::ContrastAxis(const Survey& survey, const Cluster& cluster, const Cluster& host)
    : m_composition(&survey.composition) {
    const SignatureSpace& space = survey.space;
    const Eigen::VectorXf& hostCentre = host.centre;
    m_offset = cluster.centre - hostCentre;
    const float origin = hostCentre.dot(m_offset);
    const Eigen::ArrayXf along = (space.contigs.transpose() * m_offset).array() - origin;
    const Eigen::ArrayXf norms = (space.contigs.colwise() - hostCentre).colwise().squaredNorm().transpose();
    const Eigen::ArrayXf parts = cluster.weights / cluster.weights.sum();
    const Eigen::ArrayXf ownNoise = (norms - along).max(0.7F * signatureSize * space.noise);
    const Eigen::ArrayXf pulls = (parts - host.weights / host.weights.sum()) * ownNoise;

    m_squaredLength = std::max((parts * (along - pulls)).sum(), 0.1F * m_offset.squaredNorm() + 1e-3F);
    m_places = (along - pulls) / m_squaredLength;
    m_windows = space.project(survey.composition, m_offset).array() - origin;
    for (Eigen::Index index = 0; index < pulls.size(); ++index) {
        const ProfiledContig& contig = survey.composition.contigs[index];
        auto windows = m_windows.segment(contig.firstWindow, contig.windows);
        windows -= pulls[index] + (contig.windows == 1 ? windows[0] - along[index] : 0);
    }
    m_windows /= m_squaredLength;
    // The spread between the host's contigs stands in where too few of them have several windows.
    const float between = (host.members * m_places.square() / space.noise).sum() / (host.members.sum() + 1e-3F);
    m_hostScatter = scatterOf(host.members, between + 0.5F / m_squaredLength);
    m_clusterScatter = scatterOf(cluster.members, m_hostScatter.within);
}

Eigen::Ref<const Eigen::ArrayXf> ContrastAxis::windowsOf(int contig) const {
    return m_windows.segment(m_composition->contigs[contig].firstWindow, m_composition->contigs[contig].windows);
}

AxisScatter ContrastAxis::scatterOf(const Eigen::ArrayXf& members, double priorVariance) const {
    double freedom = 4;
    double squares = freedom * priorVariance;
    double cubes = 0;
    for (int index = 0; index < members.size(); ++index) {
        if (const ProfiledContig& contig = m_composition->contigs[index]; members[index] > 0.01F) {
            const auto kilobases = m_composition->windowKilobases.segment(contig.firstWindow, contig.windows).array();
            const Eigen::ArrayXf departures = windowsOf(index) - m_places[index];
            squares += members[index] * (kilobases * departures.square()).sum();
            cubes += members[index] * (kilobases * departures.cube()).sum();
            freedom += members[index] * static_cast<float>(contig.windows - 1);
        }
    }
    return {squares / freedom, cubes / freedom / std::pow(squares / freedom, 1.5)};
}

bool ContrastAxis::straddles(int contig) const {
    constexpr int shortestEnd = 2;
    const double variance = std::clamp(m_clusterScatter.within, m_hostScatter.within, 3 * m_hostScatter.within);
    const auto isClearly = [&](float end, float mean, Eigen::Index windows) {
        const double fromOtherEnd = end == 0 ? 1 - mean : mean;
        return fromOtherEnd > std::max(0.6, 3.5 * std::sqrt(variance * noiseOf(static_cast<double>(windows))));
    };
    const Eigen::ArrayXf windows = windowsOf(contig).max(-0.5F).min(1.5F);
    const float total = windows.sum();
    float sum = windows[0];
    for (Eigen::Index before = shortestEnd; before + shortestEnd <= windows.size(); ++before) {
        sum += windows[before - 1];
        const Eigen::Index after = windows.size() - before;
        const float left = sum / static_cast<float>(before);
        const float right = (total - sum) / static_cast<float>(after);
        const float leftEnd = left < right ? 0 : 1;
        if (isClearly(leftEnd, left, before) && isClearly(1 - leftEnd, right, after)) {
            return true;
        }
    }
    return false;
}

float dilutionOf(double kilobases) {
    return static_cast<float>(std::pow(std::clamp(kilobases, 0.1, 1.0), 0.75));
}

LookAlikes::LookAlikes(const ContrastAxis& axis, const Eigen::ArrayXf& background) {
    for (int contig = 0; contig < background.size(); ++contig) {
        const auto windows = axis.windowsOf(contig);
        for (int scale = 0; scale < scales && background[contig] > 0.5F; ++scale) {
            const Eigen::Index run = 1 << scale;
            for (Eigen::Index first = 0; windows.size() > 2 * run && first + run <= windows.size(); ++first) {
                ++m_beyond[scale][levelOf(windows.segment(first, run).mean())];
            }
        }
    }
    for (auto& counts : m_beyond) {
        std::partial_sum(counts.rbegin(), counts.rend(), counts.rbegin());
    }
}

double LookAlikes::share(double kilobases, float place) const {
    place *= dilutionOf(kilobases);
    int scale = std::clamp(static_cast<int>(std::log2(kilobases * 1.3 + 0.01)), 0, scales - 1);
    while (scale > 0 && m_beyond[scale][0] < 100) {
        --scale;
    }
    return (m_beyond[scale][levelOf(place)] + 0.5) / (m_beyond[scale][0] + 5.0);
}

int LookAlikes::levelOf(float place) {
    return static_cast<int>(std::clamp(place * 20 + 1, 0.0F, levels - 1.0F));
}

} // namespace decant::singlecell::extended
