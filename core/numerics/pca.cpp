#include "core/numerics/pca.h"

#include "core/numerics/dot_products.h"
#include "core/numerics/parallel.h"
#include "core/numerics/random.h"

#include <Eigen/Eigenvalues>

#include <algorithm>

namespace decant::numerics {
namespace {

constexpr int pcaChunk = 256;

std::vector<float> meanPoint(const PointCloud& points) {
    std::vector<double> sums(points.dimensions());
    for (int point = 0; point < points.size(); ++point) {
        std::ranges::transform(sums, points[point], sums.begin(), std::plus());
    }
    std::vector<float> mean(sums.size());
    std::ranges::transform(sums, mean.begin(), [&](double sum) { return static_cast<float>(sum / points.size()); });
    return mean;
}

/// The sums of squares and products about the mean. Single precision only ever sums one chunk.
Eigen::MatrixXd scatterMatrix(const PointCloud& points, const std::vector<float>& mean, const Progress& progress) {
    const int dimensions = points.dimensions();
    Eigen::MatrixXd scatter = Eigen::MatrixXd::Zero(dimensions, dimensions);
    AlignedFloats rows;
    for (int first = 0; first < points.size(); first += pcaChunk) {
        PointCloud axes(dimensions, std::min(pcaChunk, points.size() - first));
        for (int point = 0; point < axes.dimensions(); ++point) {
            for (int axis = 0; axis < dimensions; ++axis) {
                axes[axis][point] = points[first + point][axis] - mean[axis];
            }
        }
        const DotProducts products(axes);
        products.compute(axes, 0, dimensions, rows);
        for (int column = 0; column < dimensions; ++column) {
            for (int row = 0; row < dimensions; ++row) {
                scatter(row, column) += rows[column * products.stride() + row];
            }
        }
        progress.checkCancelled();
    }
    return scatter;
}

/// Gram-Schmidt. A column that lies in the span of those before it becomes zero.
void orthonormalise(Eigen::MatrixXd& basis) {
    for (Eigen::Index column = 0; column < basis.cols(); ++column) {
        const double length = basis.col(column).norm();
        for (Eigen::Index earlier = 0; earlier < column; ++earlier) {
            basis.col(column) -= basis.col(earlier).dot(basis.col(column)) * basis.col(earlier);
        }
        const double left = basis.col(column).norm();
        basis.col(column) *= left > 1e-7 * length ? 1 / left : 0;
    }
}

/// Eigenvectors as columns, in rising order of eigenvalue, with at least the last `count` of them.
Eigen::MatrixXd leadingEigenvectors(const Eigen::MatrixXd& scatter, int count, const Progress& progress) {
    using Solver = Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>;
    constexpr int mostSolvedWhole = 160;
    constexpr int spareColumns = 20;
    constexpr int rounds = 6;
    if (scatter.rows() <= std::max(mostSolvedWhole, count + spareColumns)) {
        return Solver(scatter).eigenvectors();
    }
    Random random(0);
    Eigen::MatrixXd basis(scatter.rows(), count + spareColumns);
    std::generate_n(basis.data(), basis.size(), [&] { return random.normal(); });
    Eigen::MatrixXd image = scatter * basis;
    for (int round = 0; round < rounds; ++round) {
        progress.checkCancelled();
        basis = image;
        orthonormalise(basis);
        image = scatter * basis;
    }
    const Eigen::MatrixXd transposed = basis.transpose();
    return basis * Solver(Eigen::MatrixXd(transposed * image)).eigenvectors();
}

PointCloud loadingsOf(const Eigen::MatrixXd& eigenvectors, int count) {
    PointCloud loadings(count, static_cast<int>(eigenvectors.rows()));
    for (int component = 0; component < count; ++component) {
        const std::span<const double> vector(&eigenvectors(0, eigenvectors.cols() - 1 - component),
                                             eigenvectors.rows());
        const auto [least, greatest] = std::ranges::minmax(vector);
        const double sign = greatest >= -least ? 1 : -1;
        std::ranges::transform(vector, loadings[component].begin(),
                               [sign](double value) { return static_cast<float>(sign * value); });
    }
    return loadings;
}

} // namespace

PointCloud principalComponents(const PointCloud& points, int count, const Progress& progress) {
    count = std::min(count, points.dimensions());
    PointCloud scores(points.size(), count);
    if (points.size() == 0 || count == 0) {
        return scores;
    }
    const std::vector<float> mean = meanPoint(points);
    const DotProducts loadings(
        loadingsOf(leadingEigenvectors(scatterMatrix(points, mean, progress), count, progress), count));
    inParallel(points.size(), pcaChunk, [&](int first, int last) {
        PointCloud centred(last - first, points.dimensions());
        for (int point = first; point < last; ++point) {
            std::ranges::transform(points[point], mean, centred[point - first].begin(), std::minus());
        }
        AlignedFloats rows;
        loadings.compute(centred, 0, centred.size(), rows);
        for (int point = first; point < last; ++point) {
            std::copy_n(&rows[(point - first) * loadings.stride()], count, scores[point].begin());
        }
        progress.advance(static_cast<double>(last - first) / points.size());
    });
    return scores;
}

} // namespace decant::numerics
