#include "core/numerics/tsne/joint_affinities.h"

#include "core/numerics/aligned_floats.h"

#include <algorithm>

namespace decant::numerics {
namespace {

constexpr int jointGrain = 512;

/// Gives every edge its joint weight, and marks those that have no reverse edge in the graph.
void pairEdges(const NeighbourGraph& graph, std::vector<float>& weights, std::vector<bool>& isOneWay,
               const Progress& progress) {
    // Points are visited in rising order, which is the order of each list, so one cursor a list finds all reverses.
    std::vector<int> cursors(graph.points);
    for (int point = 0; point < graph.points; ++point) {
        for (std::size_t edge = graph.firstEdge(point); edge < graph.firstEdge(point + 1); ++edge) {
            const int other = graph.neighbours[edge];
            const std::size_t list = graph.firstEdge(other);
            int& cursor = cursors[other];
            while (cursor < graph.degree - 1 && graph.neighbours[list + cursor] < point) {
                ++cursor;
            }
            const bool oneWay = graph.neighbours[list + cursor] != point;
            isOneWay[edge] = oneWay;
            weights[edge] = (graph.weights[edge] + (oneWay ? 0 : graph.weights[list + cursor])) / 2;
        }
        if (point % jointGrain == 0) {
            progress.checkCancelled();
        }
    }
}

} // namespace

JointAffinities jointAffinities(const NeighbourGraph& affinities, const Progress& progress) {
    std::vector<float> weights(affinities.weights.size());
    std::vector<bool> isOneWay(weights.size());
    pairEdges(affinities, weights, isOneWay, progress);

    std::vector<int> degrees(affinities.points, affinities.degree);
    for (std::size_t edge = 0; edge < weights.size(); ++edge) {
        degrees[affinities.neighbours[edge]] += isOneWay[edge] ? 1 : 0;
    }
    JointAffinities joint{{0}};
    for (const int degree : degrees) {
        joint.starts.push_back(joint.starts.back() + roundedUp(degree));
    }
    // Clearing hundreds of megabytes takes long enough to matter to Cancel.
    joint.neighbours.reserve(joint.starts.back());
    joint.weights.reserve(joint.starts.back());
    for (std::size_t point = 0; joint.weights.size() < joint.starts.back(); point += jointGrain) {
        joint.neighbours.resize(joint.starts[std::min(point, degrees.size())]);
        joint.weights.resize(joint.neighbours.size());
        progress.checkCancelled();
    }

    std::vector<std::size_t> ends = joint.starts;
    const auto add = [&](int from, int to, float weight) {
        joint.neighbours[ends[from]] = to;
        joint.weights[ends[from]++] = weight;
    };
    for (int point = 0; point < affinities.points; ++point) {
        for (std::size_t edge = affinities.firstEdge(point); edge < affinities.firstEdge(point + 1); ++edge) {
            add(point, affinities.neighbours[edge], weights[edge]);
            if (isOneWay[edge]) {
                add(affinities.neighbours[edge], point, weights[edge]);
            }
        }
        if (point % jointGrain == 0) {
            progress.checkCancelled();
        }
    }
    return joint;
}

} // namespace decant::numerics
