#pragma once

#include "core/numerics/neighbours.h"

#include <memory>

namespace decant::numerics {

/// The gradient of t-SNE's cost (van der Maaten and Hinton 2008), up to a constant factor.
///
/// With p(i,j) = (p(j|i) + p(i|j)) / 2 and q(i,j) = 1 / (1 + |y(i) - y(j)|²), point i's gradient is the sum over j of
/// (p(i,j) - repulsion × q(i,j)) × q(i,j) × (y(i) - y(j)). Plain t-SNE has repulsion = points / (the sum of all q).
class Forces {
public:
    virtual ~Forces() = default;

    /// Fills `gradient`, which is as long as `plane`, and returns the sum of q over all ordered pairs.
    virtual double evaluate(const Plane& plane, float repulsion, Plane& gradient) = 0;
};

/// Visits every pair, once: the faster way up to a few thousand points.
[[nodiscard]] std::unique_ptr<Forces> exactForces(const NeighbourGraph& affinities);

/// Exact attraction, and repulsion by Barnes-Hut to about one part in a hundred.
[[nodiscard]] std::unique_ptr<Forces> treeForces(const NeighbourGraph& affinities, const Progress& progress = {});

} // namespace decant::numerics
