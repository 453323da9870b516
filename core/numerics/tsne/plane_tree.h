#pragma once

#include "core/numerics/plane.h"

#include <span>

namespace decant::numerics {

/// Points of the plane, or groups of them at their centre.
struct Mass {
    Point centre;
    float points = 0;
};

/// A k-d tree over moving points, for Barnes-Hut sums (van der Maaten 2014). One walk serves a block of points that lie
/// together, so that the sum itself is a plain vector loop.
class PlaneTree {
public:
    static constexpr int blockSize = 32;

    /// Takes the points' new places. The tree stays valid as they move, and is regrouped now and then to stay tight.
    void update(const Plane& plane);

    [[nodiscard]] int blocks() const { return (static_cast<int>(m_members.size()) + blockSize - 1) / blockSize; }

    struct Member {
        Point place;
        int point = 0;
    };

    [[nodiscard]] std::span<const Member> block(int index) const;

    /// Makes `masses` stand for all points, the block's own included, as seen from that block.
    void massesAround(int index, std::vector<Mass>& masses) const;

private:
    struct Box {
        Point low, high;

        void include(const Box& other);
    };

    /// In depth-first order, so a node's first child follows it.
    struct PlaneNode {
        Mass mass;
        float reach = 0; ///< The squared distance from which its centre may stand for it.
        int first = 0;   ///< Its first member.
        int next = 0;    ///< The node after its descendants.
    };

    static Box boxOf(std::span<const Member> members);
    void regroup(int first, int last);
    Box measure(int first, int last);

    std::vector<Member> m_members;
    std::vector<PlaneNode> m_nodes;
    int m_updates = 0;
};

} // namespace decant::numerics
