#include "rooms/subdivision.h"

namespace carom::rooms {
namespace {

void dropDeadEnds(WallGraph& graph) {
    std::vector<std::uint32_t> degrees(graph.corners.size());
    std::vector<std::uint32_t> lastEdges(
        graph.corners.size()); // The xor of a corner's edges: at degree 1, its edge.
    const auto count = [&](std::uint32_t edge, int by) {
        for (const std::uint32_t corner : {graph.edges[edge].from, graph.edges[edge].to}) {
            degrees[corner] += by;
            lastEdges[corner] ^= edge;
        }
    };
    for (std::uint32_t edge = 0; edge < graph.edges.size(); ++edge)
        count(edge, 1);
    for (std::uint32_t start = 0; start < degrees.size(); ++start) {
        for (std::uint32_t corner = start; degrees[corner] == 1;) {
            WallGraph::Edge& edge = graph.edges[lastEdges[corner]];
            count(lastEdges[corner], -1);
            corner = edge.from == corner ? edge.to : edge.from;
            edge.from = edge.to;
        }
    }
    std::erase_if(graph.edges, [](const WallGraph::Edge& edge) { return edge.from == edge.to; });
}

/// A cycle of half-edges, with its face on its right.
struct Cycle {
    std::uint32_t component = 0;
    double area = 0; ///< Negative round the outside of a component.
    double length = 0;
    std::vector<std::uint32_t> halfEdges;
    std::vector<Vec2> points;
};

/// By component, each with its outside first. Corners are in order of x, and so then are the components.
std::vector<Cycle> cyclesOf(const WallGraph& graph, Pace& pace) {
    const RotationSystem rotations(graph.corners, graph.edges);
    const std::vector<std::uint32_t> components = componentsOf(graph.corners.size(), graph.edges);
    std::vector<std::uint32_t> next(2 * graph.edges.size());
    for (std::uint32_t corner = 0; corner < graph.corners.size(); ++corner) {
        const std::span<const std::uint32_t> fan = rotations.at(corner);
        for (std::size_t i = 0; i < fan.size(); ++i)
            next[fan[(i + 1) % fan.size()] ^ 1U] = fan[i];
    }
    std::vector<Cycle> cycles;
    std::vector<bool> walked(next.size());
    for (std::uint32_t start = 0; start < next.size(); ++start) {
        if (walked[start])
            continue;
        Cycle& cycle = cycles.emplace_back(Cycle{components[rotations.tail(start)]});
        const Vec2 origin = graph.corners[rotations.tail(start)];
        for (std::uint32_t half = start; !walked[half]; half = next[half]) {
            pace.tick();
            walked[half] = true;
            const Vec2 from = graph.corners[rotations.tail(half)];
            const Vec2 to = graph.corners[rotations.head(half)];
            cycle.area += cross(from - origin, to - origin) / 2;
            cycle.length += distance(from, to);
            cycle.halfEdges.push_back(half);
            cycle.points.push_back(from);
        }
    }
    std::ranges::stable_sort(cycles, {},
                             [](const Cycle& cycle) { return std::pair(cycle.component, cycle.area); });
    return cycles;
}

} // namespace

Subdivision::Subdivision(WallGraph graph, Pace& pace) : faces(1) {
    dropDeadEnds(graph);
    cornerCount = graph.corners.size();
    std::vector<WallGraph::Edge> solid = graph.edges;
    std::erase_if(solid, [](const WallGraph::Edge& edge) { return edge.kind != WallGraph::EdgeKind::Solid; });
    const std::vector<std::uint32_t> structures = componentsOf(cornerCount, solid);
    std::vector<Wall> walls;
    walls.reserve(graph.edges.size());
    borders.reserve(graph.edges.size());
    for (const WallGraph::Edge& edge : graph.edges) {
        borders.push_back({{graph.corners[edge.from], graph.corners[edge.to]},
                           outside,
                           outside,
                           edge.kind,
                           edge.runsBack,
                           structures[edge.from]});
        walls.push_back({borders.size(), graph.corners[edge.from], graph.corners[edge.to]});
    }
    world = World(walls);
    bounds = boundsOf(walls);
    walls = {};

    std::optional<std::uint32_t> component;
    for (Cycle& cycle : cyclesOf(graph, pace)) {
        pace.tick();
        const bool startsIsland = std::exchange(component, cycle.component) != cycle.component;
        // All that lies to the left of the island's leftmost corner is known by now.
        if (startsIsland)
            parentFaces.push_back(at(graph.corners[cycle.component] - Vec2{8 * mergeDistance, 0}));
        else
            faces.push_back({.island = static_cast<std::uint32_t>(parentFaces.size() - 1)});
        const std::uint32_t index =
            startsIsland ? parentFaces.back() : static_cast<std::uint32_t>(faces.size() - 1);
        for (const std::uint32_t half : cycle.halfEdges)
            (half % 2 == 0 ? borders[half / 2].right : borders[half / 2].left) = index;
        if (index == outside)
            continue;
        faces[index].area += cycle.area;
        faces[index].perimeter += cycle.length;
        faces[index].outlines.push_back(std::move(cycle.points));
    }
}

std::uint32_t Subdivision::at(Vec2 point) const {
    if (!bounds.contains(point))
        return outside;
    // At a slant that runs through no corner of a drawn level.
    const Vec2 ray = Vec2{-1, 0.0123456789} * (point.x - bounds.min.x + 1);
    const std::optional<Hit> hit = world.castRay(point, ray);
    if (!hit)
        return outside;
    const Border& border = borders[hit->wall - 1];
    return dot(leftOf(border.segment.to - border.segment.from), ray) < 0 ? border.left : border.right;
}

} // namespace carom::rooms
