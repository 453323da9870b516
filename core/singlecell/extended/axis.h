#pragma once

#include "core/singlecell/extended/survey.h"

#include <array>

namespace decant::singlecell::extended {

/// How one end's contigs lie on an axis.
struct AxisScatter {
    double within = 0; ///< The variance of a kilobase about its own contig.
    double skew = 0;   ///< Of the same. Islands in the host give it a long tail toward their cluster.
};

/// The line from a host's centre, at 0, to a cluster's, at 1. Contigs are placed on it with themselves left out of
/// both centres, or their own noise would pull them toward their own end.
class ContrastAxis {
public:
    ContrastAxis(const Survey& survey, const Cluster& cluster, const Cluster& host);

    [[nodiscard]] const Eigen::VectorXf& offset() const { return m_offset; }
    [[nodiscard]] float squaredLength() const { return m_squaredLength; }
    [[nodiscard]] float place(int contig) const { return m_places[contig]; }
    [[nodiscard]] Eigen::Ref<const Eigen::ArrayXf> windowsOf(int contig) const;
    [[nodiscard]] const AxisScatter& hostScatter() const { return m_hostScatter; }
    [[nodiscard]] const AxisScatter& clusterScatter() const { return m_clusterScatter; }

    /// Whether one end of the contig clearly lies with the host and the other with the cluster.
    [[nodiscard]] bool straddles(int contig) const;

private:
    [[nodiscard]] AxisScatter scatterOf(const Eigen::ArrayXf& members, double priorVariance) const;

    const Composition* m_composition;
    Eigen::VectorXf m_offset;
    float m_squaredLength = 0;
    Eigen::ArrayXf m_places;
    Eigen::ArrayXf m_windows;
    AxisScatter m_hostScatter;
    AxisScatter m_clusterScatter;
};

/// How much of its distance from the host a piece shorter than a window would keep inside one. Part of a gene or a
/// spacer strays much further on its own than any window does.
[[nodiscard]] float dilutionOf(double kilobases);

/// How far a genome's own classes of genes lie from it, in standard deviations of a kilobase.
constexpr double geneClassDistance = 3;

/// Whether a cluster lies beyond those, given its distance and the share of the host's sequence that resembles it.
[[nodiscard]] inline bool isUnlikeTheHost(double distance, double lookAlikeShare) {
    return distance > geneClassDistance && lookAlikeShare < 0.005;
}

/// How often pieces from inside the background's contigs lie far along an axis. Islands and prophages also occur
/// inside the cell's long contigs, and contaminants do not.
class LookAlikes {
public:
    LookAlikes(const ContrastAxis& axis, const Eigen::ArrayXf& background);

    /// A smoothed share of the pieces of about this length that lie at `place` or beyond.
    [[nodiscard]] double share(double kilobases, float place) const;

    /// How many windows there were to look at.
    [[nodiscard]] int windows() const { return m_beyond[0][0]; }

private:
    static constexpr int scales = 4; ///< Pieces of 1, 2, 4 and 8 windows.
    static constexpr int levels = 32;

    [[nodiscard]] static int levelOf(float place);

    std::array<std::array<int, levels>, scales> m_beyond{};
};

} // namespace decant::singlecell::extended
