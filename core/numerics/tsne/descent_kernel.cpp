#include "core/numerics/tsne/descent.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/tsne/descent_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace decant::numerics::HWY_NAMESPACE {
namespace {

template <typename Tag>
HWY_INLINE void moveLanes(Tag tag, const float* slopes, const float* rates, float momentum, float* gains,
                          float* velocities, float* places) {
    constexpr float gainRise = 0.3F, gainFall = 0.8F, leastGain = 0.01F, longestStep = 5;
    const auto slope = hn::LoadU(tag, slopes);
    auto velocity = hn::LoadU(tag, velocities);
    auto gain = hn::LoadU(tag, gains);
    gain = hn::IfThenElse(hn::Lt(hn::Mul(slope, velocity), hn::Zero(tag)), hn::Add(gain, hn::Set(tag, gainRise)),
                          hn::Max(hn::Mul(gain, hn::Set(tag, gainFall)), hn::Set(tag, leastGain)));
    velocity = hn::NegMulAdd(hn::Mul(gain, hn::LoadU(tag, rates)), slope, hn::Mul(velocity, hn::Set(tag, momentum)));
    velocity = hn::Min(hn::Max(velocity, hn::Set(tag, -longestStep)), hn::Set(tag, longestStep));
    hn::StoreU(gain, tag, gains);
    hn::StoreU(velocity, tag, velocities);
    hn::StoreU(hn::Add(hn::LoadU(tag, places), velocity), tag, places);
}

void moveAll(int count, const float* slopes, const float* rates, float momentum, float* gains, float* velocities,
             float* places) {
    int at = 0;
    for (; at + laneCount() <= count; at += laneCount()) {
        moveLanes(floats, slopes + at, rates + at, momentum, gains + at, velocities + at, places + at);
    }
    for (; at < count; ++at) {
        moveLanes(hn::CappedTag<float, 1>(), slopes + at, rates + at, momentum, gains + at, velocities + at,
                  places + at);
    }
}

} // namespace
} // namespace decant::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decant::numerics {

HWY_EXPORT(moveAll);

Descent::Descent(const std::vector<float>& rates) : m_gains(2 * rates.size(), 1), m_velocities(m_gains.size()) {
    for (const float rate : rates) {
        m_rates.insert(m_rates.end(), 2, rate);
    }
}

void Descent::step(const Plane& gradient, float momentum, Plane& plane) {
    HWY_DYNAMIC_DISPATCH(moveAll)
    (static_cast<int>(m_rates.size()), &gradient.front().x, m_rates.data(), momentum, m_gains.data(),
     m_velocities.data(), &plane.front().x);
}

} // namespace decant::numerics
#endif
