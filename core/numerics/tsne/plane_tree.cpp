#include "core/numerics/tsne/plane_tree.h"

#include "core/numerics/parallel.h"

#include <algorithm>
#include <bit>

namespace decant::numerics {
namespace {

constexpr int treeLeafSize = 8;
constexpr int updatesBetweenRegroupings = 4;

/// The greatest angle at which a node counts as one mass: its diagonal over its distance from the block's nearest edge.
constexpr float openingAngle = 0.9F;

/// Splits at a power of two, so that every block is one node.
int splitOf(int first, int last) {
    return first + static_cast<int>(std::bit_floor(static_cast<unsigned>(last - first - 1)));
}

} // namespace

inline void PlaneTree::Box::include(const Box& other) {
    low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
    high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
}

PlaneTree::Box PlaneTree::boxOf(std::span<const Member> members) {
    Box box{members.front().place, members.front().place};
    for (const Member& member : members) {
        box.include({member.place, member.place});
    }
    return box;
}

void PlaneTree::update(const Plane& plane) {
    const int count = static_cast<int>(plane.size());
    for (int point = static_cast<int>(m_members.size()); point < count; ++point) {
        m_members.push_back({{}, point});
    }
    for (Member& member : m_members) {
        member.place = plane[member.point];
    }
    if (m_updates++ % updatesBetweenRegroupings == 0) {
        regroup(0, count);
    }
    m_nodes.clear();
    measure(0, count);
}

void PlaneTree::regroup(int first, int last) {
    if (last - first <= treeLeafSize) {
        return;
    }
    const std::span members = std::span(m_members).subspan(first, last - first);
    const Box box = boxOf(members);
    const auto axis = box.high.x - box.low.x > box.high.y - box.low.y ? &Point::x : &Point::y;
    const int split = splitOf(first, last);
    std::nth_element(members.begin(), members.begin() + (split - first), members.end(),
                     [axis](const Member& a, const Member& b) { return a.place.*axis < b.place.*axis; });
    const auto regroupHalf = [&](int half) { half == 0 ? regroup(first, split) : regroup(split, last); };
    if (members.size() > 1024) {
        inParallel(2, regroupHalf);
    } else {
        regroupHalf(0);
        regroupHalf(1);
    }
}

PlaneTree::Box PlaneTree::measure(int first, int last) {
    const std::size_t node = m_nodes.size();
    m_nodes.emplace_back();
    Box box;
    Point sum;
    if (last - first <= treeLeafSize) {
        const std::span members = std::span(m_members).subspan(first, last - first);
        box = boxOf(members);
        for (const Member& member : members) {
            sum = {sum.x + member.place.x, sum.y + member.place.y};
        }
    } else {
        box = measure(first, splitOf(first, last));
        box.include(measure(splitOf(first, last), last));
        for (const Mass& child : {m_nodes[node + 1].mass, m_nodes[m_nodes[node + 1].next].mass}) {
            sum = {sum.x + child.centre.x * child.points, sum.y + child.centre.y * child.points};
        }
    }
    const auto points = static_cast<float>(last - first);
    const Point size{box.high.x - box.low.x, box.high.y - box.low.y};
    // Student's kernel is flat within about one unit, so a much smaller node is one mass from any distance.
    const float reach = (size.x * size.x + size.y * size.y) / (openingAngle * openingAngle) - 0.25F;
    m_nodes[node] = {{{sum.x / points, sum.y / points}, points}, reach, first, static_cast<int>(m_nodes.size())};
    return box;
}

std::span<const PlaneTree::Member> PlaneTree::block(int index) const {
    const std::span rest = std::span(m_members).subspan(static_cast<std::size_t>(index) * blockSize);
    return rest.first(std::min<std::size_t>(blockSize, rest.size()));
}

void PlaneTree::massesAround(int index, std::vector<Mass>& masses) const {
    const Box box = boxOf(block(index));
    masses.clear();
    for (int at = 0; at < static_cast<int>(m_nodes.size());) {
        const PlaneNode& node = m_nodes[at];
        const Point centre = node.mass.centre;
        const float dx = centre.x - std::min(std::max(centre.x, box.low.x), box.high.x);
        const float dy = centre.y - std::min(std::max(centre.y, box.low.y), box.high.y);
        if (dx * dx + dy * dy >= node.reach) {
            masses.push_back(node.mass);
            at = node.next;
        } else if (node.next == ++at) {
            for (const Member& member : std::span(m_members).subspan(node.first, static_cast<int>(node.mass.points))) {
                masses.push_back({member.place, 1});
            }
        }
    }
}

} // namespace decant::numerics
