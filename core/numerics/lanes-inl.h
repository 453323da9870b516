// What the vector kernels share. Highway reads this header once for each instruction set, hence the unusual guard.
#if defined(DECANT_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DECANT_LANES_INL_H
#undef DECANT_LANES_INL_H
#else
#define DECANT_LANES_INL_H
#endif

#include "core/numerics/aligned_floats.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace decant::numerics::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, mostLanes>;
using Floats = hn::Vec<FloatTag>;
constexpr FloatTag floats;

HWY_INLINE int laneCount() {
    return static_cast<int>(hn::Lanes(floats));
}

HWY_INLINE float sumOf(Floats values) {
    return hn::GetLane(hn::SumOfLanes(floats, values));
}

/// Student's kernel 1 / (1 + dx² + dy²): how alike t-SNE takes two points of the plane to be.
HWY_INLINE Floats similarity(Floats dx, Floats dy) {
    const Floats one = hn::Set(floats, 1.0F);
    const Floats spread = hn::MulAdd(dx, dx, hn::MulAdd(dy, dy, one));
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return hn::ApproximateReciprocal(spread);
#else
    // Narrower estimates are coarse and differ between makers, and the divider keeps pace with the other work.
    return hn::Div(one, spread);
#endif
}

} // namespace decant::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
