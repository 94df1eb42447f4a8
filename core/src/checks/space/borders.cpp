#include "checks/space/borders.h"

#include <random>

namespace carom {
namespace {

/// The barrier's walls, cut where links meet them, and its links.
struct BarrierGraph {
    using Index = FloorPlan::Index;
    std::vector<Vec2> nodes;
    std::vector<std::array<Index, 2>> edges;
};

BarrierGraph graphOf(const Barrier& barrier, Pace& pace) {
    using Index = BarrierGraph::Index;
    const FloorPlan& plan = barrier.plan();
    BarrierGraph graph;
    for (const FloorPlan::Corner& corner : plan.corners())
        graph.nodes.push_back(corner.position);

    std::vector<std::tuple<Index, double, Index>> stops; // Wall, way along it, node.
    const auto nodeOn = [&](Index wall, Vec2 point) {
        const auto [from, to] = plan.segments()[wall];
        if (point == from || point == to)
            return plan.cornersOf(wall)[point == from ? 0 : 1];
        const auto node = static_cast<Index>(graph.nodes.size());
        graph.nodes.push_back(point);
        stops.emplace_back(wall, dot(point - from, to - from), node);
        return node;
    };
    for (const Gap& link : barrier.links()) {
        pace.tick();
        graph.edges.push_back({nodeOn(link.fromWall, link.across.from), nodeOn(link.toWall, link.across.to)});
    }
    std::ranges::sort(stops, [&](const auto& a, const auto& b) {
        pace.tick();
        return a < b;
    });

    auto stop = stops.begin();
    for (Index wall = 0; wall < plan.segments().size(); ++wall) {
        Index last = plan.cornersOf(wall)[0];
        for (; stop != stops.end() && std::get<0>(*stop) == wall; ++stop)
            graph.edges.push_back({std::exchange(last, std::get<2>(*stop)), std::get<2>(*stop)});
        graph.edges.push_back({last, plan.cornersOf(wall)[1]});
    }
    return graph;
}

/// Each edge outside a spanning forest gets a random label. The forest's edges, from its leaves inwards, then
/// get the labels that make those at every node XOR to zero, which makes each bit a set of cycles.
std::vector<std::uint64_t> cycleLabels(const BarrierGraph& graph, Pace& pace) {
    using Index = BarrierGraph::Index;
    struct Junction {
        std::uint64_t label = 0; ///< The XOR of its edges' known labels.
        Index openEdges = 0;     ///< The XOR of the other edges' numbers.
        Index openCount = 0;
    };
    std::vector<Junction> nodes(graph.nodes.size());
    std::vector<std::uint64_t> labels(graph.edges.size());
    ParitySets forest(nodes.size());
    std::mt19937_64 random;

    for (Index edge = 0; edge < graph.edges.size(); ++edge) {
        pace.tick();
        const bool open = forest.join(graph.edges[edge][0], graph.edges[edge][1]) == ParitySets::Joined::Sets;
        labels[edge] = open ? 0 : random();
        for (const Index end : graph.edges[edge]) {
            nodes[end].label ^= labels[edge];
            nodes[end].openEdges ^= open ? edge : 0;
            nodes[end].openCount += open ? 1 : 0;
        }
    }
    for (Index first = 0; first < nodes.size(); ++first) {
        for (Index leaf = first; nodes[leaf].openCount == 1;) {
            pace.tick();
            const Index edge = nodes[leaf].openEdges;
            labels[edge] = nodes[leaf].label;
            nodes[leaf].openCount = 0;
            leaf ^= graph.edges[edge][0] ^ graph.edges[edge][1];
            nodes[leaf] = {nodes[leaf].label ^ labels[edge], nodes[leaf].openEdges ^ edge,
                           nodes[leaf].openCount - 1};
        }
    }
    return labels;
}

} // namespace

Borders bordersOf(const Barrier& barrier, Pace& pace) {
    const BarrierGraph graph = graphOf(barrier, pace);
    const std::vector<std::uint64_t> labels = cycleLabels(graph, pace);
    Borders borders;
    for (std::size_t edge = 0; edge < labels.size(); ++edge) {
        pace.tick();
        const Segment segment{graph.nodes[graph.edges[edge][0]], graph.nodes[graph.edges[edge][1]]};
        if (labels[edge] != 0 && segment.from != segment.to) {
            borders.edges.push_back(segment);
            borders.labels.push_back(labels[edge]);
        }
    }
    return borders;
}

} // namespace carom
