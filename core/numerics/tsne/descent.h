#pragma once

#include "core/numerics/plane.h"

namespace decant::numerics {

/// Gradient descent with momentum, and a gain for each coordinate that grows while it keeps its direction (Jacobs
/// 1988).
class Descent {
public:
    /// `rates` has a learning rate for each point.
    explicit Descent(const std::vector<float>& rates);

    void step(const Plane& gradient, float momentum, Plane& plane);

private:
    // One value for each coordinate.
    std::vector<float> m_rates;
    std::vector<float> m_gains;
    std::vector<float> m_velocities;
};

} // namespace decant::numerics
