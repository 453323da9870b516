#include "core/numerics/pcoa.h"

#include "core/numerics/ordination_kernel.h"
#include "core/numerics/random.h"

#include <Eigen/Core>
#include <Eigen/Eigenvalues>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

namespace decant::numerics {
namespace {

using Eigen::VectorXd;

/// Turns distances into Gower's matrix, whose eigenvectors are the axes.
void doubleCentre(SymmetricMatrix& matrix) {
    const int size = matrix.size();
    VectorXd means = VectorXd::Zero(size);
    for (int i = 0; i < size; ++i) {
        Eigen::Map<VectorXd> row(matrix.row(i), i);
        row = -0.5 * row.cwiseAbs2();
        means.head(i) += row / size;
        means[i] += row.sum() / size;
    }
    const double grandMean = means.mean();
    for (int i = 0; i < size; ++i) {
        Eigen::Map<Eigen::ArrayXd>(matrix.row(i), i + 1) += grandMean - means[i] - means.head(i + 1).array();
    }
}

struct Tridiagonal {
    VectorXd diagonal;
    VectorXd beside;
};

/// Makes `u` the unit vector for which I - 2 u uᵀ takes it to its last coordinate, and returns that coordinate.
double makeReflector(Eigen::Map<VectorXd> u) {
    const double image = -std::copysign(u.norm(), u[u.size() - 1]);
    u[u.size() - 1] -= image;
    u.normalize();
    return image;
}

/// Householder's reduction, from the last row up. Row k is left holding the reflector of its step.
Tridiagonal tridiagonalise(SymmetricMatrix& matrix, const Progress& progress) {
    // The split depends on the size alone, so sums add up in one order on any number of threads.
    constexpr int mostParts = 8;
    constexpr int rowsWorthAPart = 192;
    const int size = matrix.size();
    Tridiagonal reduced{VectorXd(size), VectorXd(size - 1)};
    VectorXd v = VectorXd::Zero(size);
    VectorXd w = v;
    std::vector<VectorXd> products(mostParts, v);
    for (int k = size - 1; k >= 0; --k) {
        Eigen::Map<VectorXd> row(matrix.row(k), k + 1);
        row -= v[k] * w.head(k + 1) + w[k] * v.head(k + 1);
        reduced.diagonal[k] = row[k];
        if (k == 0) {
            break;
        }
        const Eigen::Map<VectorXd> u(row.data(), k);
        reduced.beside[k - 1] = makeReflector(u);

        const int parts = std::clamp(k / (2 * rowsWorthAPart) * 2, 1, mostParts);
        const auto multiply = [&](int part) {
            const auto edge = [&](int p) { return static_cast<int>(k * std::sqrt(double(p) / parts)); };
            products[part].head(k).setZero();
            updateAndMultiply(matrix, edge(part), edge(part + 1),
                              {v.data(), w.data(), u.data(), products[part].data()});
        };
        tbb::parallel_for(0, parts, multiply, tbb::static_partitioner());
        for (int part = 1; part < parts; ++part) {
            products[0].head(k) += products[part].head(k);
        }
        v.head(k) = u;
        w.head(k) = 2 * (products[0].head(k) - products[0].head(k).dot(u) * u);
        progress.advance(3.0 * k * k / size / size / size);
    }
    return reduced;
}

/// Inverse iteration for the largest eigenvalue whose vector is orthogonal to `known`.
VectorXd eigenvectorOf(const Tridiagonal& matrix, double eigenvalue, const VectorXd& known, Random& random) {
    const auto size = matrix.diagonal.size();
    const double leastPivot = 1e-14 * eigenvalue;
    VectorXd pivots = matrix.diagonal.array() - eigenvalue * (1 + 1e-11);
    for (int i = 0; i < size; ++i) {
        pivots[i] -= i > 0 ? matrix.beside[i - 1] * matrix.beside[i - 1] / pivots[i - 1] : 0;
        pivots[i] = std::copysign(std::max(std::abs(pivots[i]), leastPivot), pivots[i]);
    }
    VectorXd x = VectorXd::NullaryExpr(size, [&] { return random.normal(); });
    for (int round = 0; round < 4; ++round) {
        for (int i = 1; i < size; ++i) {
            x[i] -= matrix.beside[i - 1] / pivots[i - 1] * x[i - 1];
        }
        x[size - 1] /= pivots[size - 1];
        for (auto i = size - 2; i >= 0; --i) {
            x[i] = (x[i] - matrix.beside[i] * x[i + 1]) / pivots[i];
        }
        x = (x - x.dot(known) * known).normalized();
    }
    return x;
}

std::vector<double> coordinatesOf(VectorXd vector, double eigenvalue, const SymmetricMatrix& reflectors) {
    for (int k = 1; k < reflectors.size(); ++k) {
        const Eigen::Map<const VectorXd> u(reflectors.row(k), k);
        vector.head(k) -= 2 * u.dot(vector.head(k)) * u;
    }
    vector *= std::copysign(std::sqrt(eigenvalue), vector.maxCoeff() + vector.minCoeff());
    return {vector.begin(), vector.end()};
}

} // namespace

std::array<PrincipalAxis, 2> pcoa(DistanceMatrix distances, const Progress& progress) {
    const int size = distances.size();
    doubleCentre(distances);
    const Tridiagonal reduced = tridiagonalise(distances, progress);
    Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver;
    const VectorXd ascending =
        solver.computeFromTridiagonal(reduced.diagonal, reduced.beside, Eigen::EigenvaluesOnly).eigenvalues();
    const double positive = ascending.cwiseMax(0).sum();

    std::array<PrincipalAxis, 2> axes;
    Random random(0);
    VectorXd vector = VectorXd::Zero(size);
    for (int axis = 0; axis < 2; ++axis) {
        const double eigenvalue = ascending[size - 1 - axis];
        axes[axis].coordinates.resize(size);
        if (eigenvalue > 1e-12 * positive) {
            vector = eigenvectorOf(reduced, eigenvalue, vector, random);
            axes[axis] = {eigenvalue, eigenvalue / positive, coordinatesOf(vector, eigenvalue, distances)};
        }
    }
    return axes;
}

} // namespace decant::numerics
