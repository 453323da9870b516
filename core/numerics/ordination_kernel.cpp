#include "core/numerics/ordination_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/ordination_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <algorithm>

HWY_BEFORE_NAMESPACE();
namespace decant::numerics::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::CappedTag<double, groupingsAtOnce / 4>;
using Vector = hn::Vec<Doubles>;

/// Row i from column `from` to its diagonal.
HWY_INLINE void finishRow(double* row, int i, int from, const HouseholderStep& step) {
    double dot = 0;
    for (int j = from; j < i; ++j) {
        row[j] -= step.v[i] * step.w[j] + step.w[i] * step.v[j];
        dot += row[j] * step.u[j];
        step.product[j] += row[j] * step.u[i];
    }
    row[i] -= 2 * step.v[i] * step.w[i];
    step.product[i] += dot + row[i] * step.u[i];
}

/// One vector of a row, given the step's vectors at its columns. `own` holds v, w and u at its row.
HWY_INLINE void updateVector(double* entries, const double* own, Vector v, Vector w, Vector u, Vector& dot,
                             Vector& product) {
    const Doubles d;
    const Vector a = hn::NegMulAdd(hn::Set(d, own[0]), w, hn::NegMulAdd(hn::Set(d, own[1]), v, hn::LoadU(d, entries)));
    hn::StoreU(a, d, entries);
    dot = hn::MulAdd(a, u, dot);
    product = hn::MulAdd(a, hn::Set(d, own[2]), product);
}

void updateAndMultiplyRows(SymmetricMatrix& matrix, int first, int last, const HouseholderStep& given) {
    const HouseholderStep step = given;
    const Doubles d;
    const int lanes = static_cast<int>(hn::Lanes(d));
    int i = first;
    for (; i + 4 <= last; i += 4) {
        double* rows[4];
        double own[4][3];
        for (int r = 0; r < 4; ++r) {
            rows[r] = matrix.row(i + r);
            own[r][0] = step.v[i + r];
            own[r][1] = step.w[i + r];
            own[r][2] = step.u[i + r];
        }
        Vector dot0 = hn::Zero(d), dot1 = dot0, dot2 = dot0, dot3 = dot0;
        int j = 0;
        for (; j + lanes <= i; j += lanes) {
            const Vector v = hn::LoadU(d, step.v + j);
            const Vector w = hn::LoadU(d, step.w + j);
            const Vector u = hn::LoadU(d, step.u + j);
            Vector product = hn::LoadU(d, step.product + j);
            updateVector(rows[0] + j, own[0], v, w, u, dot0, product);
            updateVector(rows[1] + j, own[1], v, w, u, dot1, product);
            updateVector(rows[2] + j, own[2], v, w, u, dot2, product);
            updateVector(rows[3] + j, own[3], v, w, u, dot3, product);
            hn::StoreU(product, d, step.product + j);
        }
        step.product[i] += hn::GetLane(hn::SumOfLanes(d, dot0));
        step.product[i + 1] += hn::GetLane(hn::SumOfLanes(d, dot1));
        step.product[i + 2] += hn::GetLane(hn::SumOfLanes(d, dot2));
        step.product[i + 3] += hn::GetLane(hn::SumOfLanes(d, dot3));
        for (int r = 0; r < 4; ++r) {
            finishRow(rows[r], i + r, j, step);
        }
    }
    for (; i < last; ++i) {
        finishRow(matrix.row(i), i, 0, step);
    }
}

/// Each lane is a grouping, so every sum adds its terms in one order on any processor.
void sumWithinGroups(const DistanceMatrix& distances, const double* labels, const double* weights, double* sums) {
    const Doubles d;
    const std::size_t lanes = hn::Lanes(d);
    std::fill_n(sums, groupingsAtOnce, 0.0);
    for (int i = 1; i < distances.size(); ++i) {
        const double* row = distances.row(i);
        const double* own = labels + static_cast<std::size_t>(i) * groupingsAtOnce;
        double rowSums[groupingsAtOnce];
        for (std::size_t g = 0; g < groupingsAtOnce; g += 4 * lanes) {
            const Vector own0 = hn::LoadU(d, own + g), own1 = hn::LoadU(d, own + g + lanes);
            const Vector own2 = hn::LoadU(d, own + g + 2 * lanes), own3 = hn::LoadU(d, own + g + 3 * lanes);
            Vector sum0 = hn::Zero(d), sum1 = sum0, sum2 = sum0, sum3 = sum0;
            const double* other = labels + g;
            for (int j = 0; j < i; ++j, other += groupingsAtOnce) {
                const Vector square = hn::Set(d, row[j] * row[j]);
                sum0 = hn::Add(sum0, hn::IfThenElseZero(hn::Eq(own0, hn::LoadU(d, other)), square));
                sum1 = hn::Add(sum1, hn::IfThenElseZero(hn::Eq(own1, hn::LoadU(d, other + lanes)), square));
                sum2 = hn::Add(sum2, hn::IfThenElseZero(hn::Eq(own2, hn::LoadU(d, other + 2 * lanes)), square));
                sum3 = hn::Add(sum3, hn::IfThenElseZero(hn::Eq(own3, hn::LoadU(d, other + 3 * lanes)), square));
            }
            hn::StoreU(sum0, d, rowSums + g);
            hn::StoreU(sum1, d, rowSums + g + lanes);
            hn::StoreU(sum2, d, rowSums + g + 2 * lanes);
            hn::StoreU(sum3, d, rowSums + g + 3 * lanes);
        }
        for (int g = 0; g < groupingsAtOnce; ++g) {
            sums[g] += rowSums[g] * weights[static_cast<int>(own[g])];
        }
    }
}

} // namespace decant::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decant::numerics {

HWY_EXPORT(updateAndMultiplyRows);
HWY_EXPORT(sumWithinGroups);

void updateAndMultiply(SymmetricMatrix& matrix, int first, int last, const HouseholderStep& step) {
    HWY_DYNAMIC_DISPATCH(updateAndMultiplyRows)(matrix, first, last, step);
}

void withinGroupSquares(const DistanceMatrix& distances, std::span<const double> labels,
                        std::span<const double> weights, std::span<double, groupingsAtOnce> sums) {
    HWY_DYNAMIC_DISPATCH(sumWithinGroups)(distances, labels.data(), weights.data(), sums.data());
}

} // namespace decant::numerics
#endif
