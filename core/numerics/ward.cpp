#include "core/numerics/ward.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace decant::numerics {
namespace {

struct WardCluster {
    double x = 0;
    double y = 0;
    double inverseSize = 1;
    int point = 0;

    [[nodiscard]] double squaredDistance(const WardCluster& other) const {
        return (x - other.x) * (x - other.x) + (y - other.y) * (y - other.y);
    }

    /// The rise in the sum of squares on joining the two.
    [[nodiscard]] double costOfJoining(const WardCluster& other) const {
        return squaredDistance(other) / (inverseSize + other.inverseSize);
    }

    void absorb(const WardCluster& other) {
        const double otherShare = inverseSize / (inverseSize + other.inverseSize);
        x += otherShare * (other.x - x);
        y += otherShare * (other.y - y);
        inverseSize *= 1 - otherShare;
    }
};

} // namespace

std::vector<Merge> wardMerges(const Plane& plane) {
    // A cluster is either free or in the chain, where each is the nearest to the one before it (Murtagh 1983).
    std::vector<WardCluster> free;
    std::vector<WardCluster> chain;
    for (const Point& point : plane) {
        free.push_back({point.x, point.y, 1, static_cast<int>(free.size())});
    }
    const auto extendChain = [&](std::size_t with) {
        chain.push_back(free[with]);
        free[with] = free.back();
        free.pop_back();
    };
    std::vector<Merge> merges;
    while (merges.size() + 1 < plane.size()) {
        if (chain.empty()) {
            extendChain(free.size() - 1);
        }
        WardCluster tip = chain.back();
        double least =
            chain.size() > 1 ? tip.costOfJoining(chain[chain.size() - 2]) : std::numeric_limits<double>::infinity();
        std::size_t nearest = free.size();
        for (std::size_t other = 0; other < free.size(); ++other) {
            if (tip.squaredDistance(free[other]) < least * (tip.inverseSize + free[other].inverseSize)) {
                least = tip.costOfJoining(free[other]);
                nearest = other;
            }
        }
        if (nearest < free.size()) {
            extendChain(nearest);
            continue;
        }
        chain.pop_back();
        merges.push_back({{tip.point, chain.back().point}, std::sqrt(2 * least)});
        tip.absorb(chain.back());
        chain.pop_back();
        free.push_back(tip);
    }
    std::ranges::stable_sort(merges, {}, &Merge::height);
    return merges;
}

std::vector<int> cutMerges(std::span<const Merge> merges, int clusters) {
    const int points = static_cast<int>(merges.size()) + 1;
    std::vector<Link> links;
    for (const Merge& merge : merges.first(std::max(0, points - clusters))) {
        links.push_back(merge.points);
    }
    return connectedComponents(points, links);
}

double daviesBouldin(const Plane& plane, std::span<const int> labels) {
    struct WardGroup {
        double size = 0, x = 0, y = 0, scatter = 0;
    };
    constexpr double worst = std::numeric_limits<double>::infinity();
    std::vector<WardGroup> groups(labels.empty() ? 0 : std::ranges::max(labels) + 1);
    for (std::size_t point = 0; point < plane.size(); ++point) {
        WardGroup& group = groups[labels[point]];
        group.size += 1;
        group.x += (plane[point].x - group.x) / group.size;
        group.y += (plane[point].y - group.y) / group.size;
    }
    for (std::size_t point = 0; point < plane.size(); ++point) {
        WardGroup& group = groups[labels[point]];
        group.scatter += std::hypot(plane[point].x - group.x, plane[point].y - group.y) / group.size;
    }
    double sum = 0;
    for (const WardGroup& group : groups) {
        double likeness = 0;
        for (const WardGroup& other : groups) {
            const double apart = std::hypot(group.x - other.x, group.y - other.y);
            if (&other != &group) {
                likeness = std::max(likeness, apart > 0 ? (group.scatter + other.scatter) / apart : worst);
            }
        }
        sum += likeness;
    }
    return groups.size() < 2 ? worst : sum / static_cast<double>(groups.size());
}

} // namespace decant::numerics
