#include "core/singlecell/extended/signature_space.h"

#include <Eigen/Cholesky>

#include <cmath>

namespace decant::singlecell::extended {
namespace {

constexpr int mostScatterWindows = 3000;
constexpr int regionWindows = 4; ///< Regions vary in ways that single windows hardly show.
constexpr float regionWeight = 6;

/// Sums outer products in batches.
class ScatterSum {
public:
    /// `departure` has the variance of a 1 kb window. Far outliers count for less.
    void add(const Eigen::VectorXf& departure, float weight) {
        const float excess = departure.squaredNorm() / (4 * signatureSize);
        m_batch.col(m_filled++) = departure * std::sqrt(weight / std::max(1.0F, excess));
        m_weight += weight;
        ++m_count;
        if (m_filled == m_batch.cols()) {
            flush();
        }
    }

    [[nodiscard]] int count() const { return m_count; }

    /// Only the lower triangle is filled.
    [[nodiscard]] Eigen::MatrixXf covariance() {
        flush();
        return m_sum / std::max(m_weight, 1e-3F);
    }

private:
    void flush() {
        if (m_filled > 0) {
            m_sum.selfadjointView<Eigen::Lower>().rankUpdate(m_batch.leftCols(m_filled));
        }
        m_filled = 0;
    }

    Eigen::MatrixXf m_sum = Eigen::MatrixXf::Zero(signatureSize, signatureSize);
    Eigen::MatrixXf m_batch{signatureSize, 256};
    int m_filled = 0;
    int m_count = 0;
    float m_weight = 0;
};

Eigen::VectorXf meanWindow(const Composition& composition, int first, int count) {
    const auto weights = composition.windowKilobases.segment(first, count);
    return composition.windows.middleCols(first, count) * weights / weights.sum();
}

/// Adds how runs of `run` windows depart from their contig's mean, for one run in `stride`.
void addRuns(const Composition& composition, const Eigen::MatrixXf& means, int run, float weight, ScatterSum& scatter) {
    const Eigen::Index stride = 1 + composition.windows.cols() / run / mostScatterWindows;
    Eigen::Index seen = 0;
    for (Eigen::Index index = 0; index < means.cols(); ++index) {
        const ProfiledContig& contig = composition.contigs[index];
        for (int offset = 0; contig.windows >= 2 * run && offset + run <= contig.windows; offset += run) {
            if (seen++ % stride == 0) {
                const int first = contig.firstWindow + offset;
                const double kilobases = composition.windowKilobases.segment(first, run).sum();
                const auto variance = static_cast<float>(1 / kilobases - 1 / contig.tally.kilobases);
                scatter.add((meanWindow(composition, first, run) - means.col(index)) / std::sqrt(variance), weight);
            }
        }
    }
}

} // namespace

Eigen::VectorXf SignatureSpace::project(const Composition& composition, const Eigen::VectorXf& direction) const {
    const Eigen::VectorXf weights = factor.transpose().triangularView<Eigen::Upper>().solve(direction);
    return composition.windows.transpose() * weights;
}

float noiseOf(double kilobases) {
    return static_cast<float>(1 / kilobases + 0.01);
}

SignatureSpace whiten(const Composition& composition) {
    const auto count = static_cast<Eigen::Index>(composition.contigs.size());
    SignatureSpace space{{}, Eigen::MatrixXf(signatureSize, count), Eigen::ArrayXf(count), Eigen::ArrayXf(count)};
    for (Eigen::Index index = 0; index < count; ++index) {
        const ProfiledContig& contig = composition.contigs[index];
        space.contigs.col(index) = meanWindow(composition, contig.firstWindow, contig.windows);
        space.kilobases[index] = static_cast<float>(contig.tally.kilobases);
        space.noise[index] = noiseOf(contig.tally.kilobases);
    }
    ScatterSum scatter;
    addRuns(composition, space.contigs, 1, 1, scatter);
    addRuns(composition, space.contigs, regionWindows, regionWeight, scatter);

    // The fewer windows share a contig, the more the covariance gives way to mere sampling error.
    const float trust = 0.95F * static_cast<float>(scatter.count()) / (scatter.count() + signatureSize / 2.0F);
    Eigen::MatrixXf covariance = trust * scatter.covariance();
    const float typicalVariance = covariance.diagonal().mean() + 1.5F * (1 - trust);
    covariance.diagonal().array() += (1 - trust) * typicalVariance;
    space.factor = covariance.llt().matrixL();
    space.factor.triangularView<Eigen::Lower>().solveInPlace(space.contigs);
    // The last coordinates are what codons add to tetramers. A scrap's reading frame is a guess, so it goes without.
    space.contigs.bottomRows(codonCount).array().rowwise() *=
        ((space.kilobases - 0.25F) / 0.3F).max(0).min(1).transpose();
    return space;
}

} // namespace decant::singlecell::extended
