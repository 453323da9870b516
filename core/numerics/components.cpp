#include "core/numerics/components.h"

#include <nanoflann.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>

namespace decant::numerics {
namespace {

/// Finds neighbours in the plane. The functions named in snake case are those that nanoflann calls.
class PlaneIndex {
public:
    explicit PlaneIndex(const Plane& plane) : m_plane(plane), m_tree(2, *this) {}

    void findNearest(Point place, std::span<std::uint32_t> points) {
        const std::array<float, 2> query{place.x, place.y};
        m_squares.resize(points.size());
        m_tree.knnSearch(query.data(), points.size(), points.data(), m_squares.data());
    }

    [[nodiscard]] std::size_t kdtree_get_point_count() const { return m_plane.size(); }
    [[nodiscard]] float kdtree_get_pt(std::size_t point, std::size_t axis) const {
        return axis == 0 ? m_plane[point].x : m_plane[point].y;
    }
    template <typename Box>
    bool kdtree_get_bbox(Box& /*box*/) const {
        return false;
    }

private:
    const Plane& m_plane;
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, PlaneIndex>, PlaneIndex, 2, std::uint32_t>
        m_tree;
    std::vector<float> m_squares;
};

} // namespace

std::vector<int> connectedComponents(int count, std::span<const Link> links) {
    std::vector<int> parents(count);
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](int point) {
        while (parents[point] != point) {
            parents[point] = parents[parents[point]];
            point = parents[point];
        }
        return point;
    };
    for (const Link& link : links) {
        const int from = rootOf(link.from);
        const int to = rootOf(link.to);
        parents[std::max(from, to)] = std::min(from, to);
    }
    std::vector<int> labels(count);
    int components = 0;
    for (int point = 0; point < count; ++point) {
        labels[point] = parents[point] == point ? components++ : labels[parents[point]];
    }
    return labels;
}

std::vector<Link> mutualNeighbours(const Plane& plane, int count) {
    std::vector<Link> links;
    if (plane.empty()) {
        return links;
    }
    const std::size_t withSelf = std::min<std::size_t>(count + 1, plane.size());
    std::vector<std::uint32_t> lists(plane.size() * withSelf);
    const auto listOf = [&](std::size_t point) { return std::span(lists).subspan(point * withSelf, withSelf); };
    PlaneIndex index(plane);
    for (std::uint32_t point = 0; point < plane.size(); ++point) {
        index.findNearest(plane[point], listOf(point));
        for (const std::uint32_t other : listOf(point)) {
            if (plane[other] == plane[point] || (other < point && std::ranges::count(listOf(other), point) > 0)) {
                links.push_back({static_cast<int>(other), static_cast<int>(point)});
            }
        }
    }
    return links;
}

std::vector<int> nearestLandmarks(const Plane& landmarks, const Plane& queries) {
    PlaneIndex index(landmarks);
    std::vector<int> nearest;
    nearest.reserve(queries.size());
    for (const Point& query : queries) {
        std::array<std::uint32_t, 1> landmark{};
        index.findNearest(query, landmark);
        nearest.push_back(static_cast<int>(landmark.front()));
    }
    return nearest;
}

} // namespace decant::numerics
