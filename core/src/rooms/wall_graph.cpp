#include "rooms/wall_graph.h"

#include "base/disjoint_sets.h"

#include <carom/query.h>

#include <numeric>

namespace carom::rooms {
namespace {

using Sides = std::vector<WallGraph::Side>;
using CornerKey = std::pair<std::int64_t, std::int64_t>;

/// The same for points that differ by rounding. The offset keeps round coordinates away from the rounding
/// boundaries.
CornerKey keyOf(Vec2 point) {
    return {std::llround(point.x * 0x1p18 + 0.137), std::llround(point.y * 0x1p18 + 0.137)};
}

World worldOfSides(const Sides& sides) {
    std::vector<Wall> walls;
    walls.reserve(sides.size());
    for (const WallGraph::Side& side : sides)
        walls.push_back({walls.size() + 1, side.segment.from, side.segment.to});
    return World(walls);
}

/// The sides that may meet this one. It is searched piece by piece, as the box round a long slanting wall
/// holds far too many.
void findNeighbours(const World& world, const Segment& side, std::vector<WallId>& found) {
    const Vec2 along = side.to - side.from;
    const int stretches =
        static_cast<int>(std::min(std::abs(along.x), std::abs(along.y)) / world.cellSize() / 4) + 1;
    found.clear();
    for (int i = 0; i < stretches; ++i) {
        const Box box =
            Box::spanning(side.from + along * i / stretches, side.from + along * (i + 1) / stretches)
                .grown(mergeDistance);
        Query(world).overlapBox(box.min, box.max, found);
    }
}

/// Appends the points at which the other side meets this one.
void addIntersections(const Sides& sides, std::size_t own, std::size_t other, std::vector<Vec2>& cuts) {
    const Segment& side = sides[own].segment;
    const Segment& met = sides[other].segment;
    bool touches = distance(met, side.from) <= mergeDistance || distance(met, side.to) <= mergeDistance;
    for (const Vec2 end : {met.from, met.to}) {
        if (end != side.from && end != side.to && distance(side, end) <= mergeDistance) {
            cuts.push_back(end);
            touches = true;
        }
    }
    // The order of the arguments is fixed, so that both sides get exactly the same point.
    if (const auto crossing = touches       ? std::nullopt
                              : own < other ? crossingOf(side, met)
                                            : crossingOf(met, side))
        cuts.push_back(*crossing);
}

} // namespace

WallGraph::WallGraph(const Sides& sides, Pace& pace) : world(worldOfSides(sides)) {
    const std::size_t maxCuts = 8 * sides.size() + 200'000;
    const std::size_t maxTests = 100 * sides.size() + 1'000'000;
    std::vector<Vec2> cuts; // Where each side in turn is cut, from its start to its end.
    std::vector<WallId> neighbours;
    std::size_t tests = 0;
    for (std::size_t own = 0; own < sides.size(); ++own) {
        pace.tick();
        const Segment& side = sides[own].segment;
        const std::size_t first = cuts.size();
        cuts.insert(cuts.end(), {side.from, side.to});
        findNeighbours(world, side, neighbours);
        for (const WallId id : neighbours) {
            if (id != own + 1)
                addIntersections(sides, own, id - 1, cuts);
        }
        tests += neighbours.size();
        if (cuts.size() > maxCuts || tests > maxTests) {
            edges.clear();
            return;
        }
        std::ranges::sort(std::span(cuts).subspan(first), {},
                          [&](Vec2 cut) { return dot(cut - side.from, side.to - side.from); });
        for (auto cut = static_cast<std::uint32_t>(first) + 1; cut < cuts.size(); ++cut)
            edges.push_back({cut - 1, cut, sides[own].kind});
    }

    std::vector<std::pair<CornerKey, std::uint32_t>> keyed;
    keyed.reserve(cuts.size());
    for (const Vec2 cut : cuts)
        keyed.emplace_back(keyOf(cut), static_cast<std::uint32_t>(keyed.size()));
    std::ranges::sort(keyed);
    pace.poll();
    std::vector<std::uint32_t> cornerOfCut(cuts.size());
    for (std::size_t i = 0; i < keyed.size(); ++i) {
        if (i == 0 || keyed[i].first != keyed[i - 1].first)
            corners.push_back(cuts[keyed[i].second]);
        cornerOfCut[keyed[i].second] = static_cast<std::uint32_t>(corners.size() - 1);
    }
    for (Edge& edge : edges)
        edge = {std::min(cornerOfCut[edge.from], cornerOfCut[edge.to]),
                std::max(cornerOfCut[edge.from], cornerOfCut[edge.to]), edge.kind,
                cornerOfCut[edge.from] > cornerOfCut[edge.to]};
    std::erase_if(edges, [](const Edge& edge) { return edge.from == edge.to; });
    std::ranges::sort(edges, {}, [](const Edge& edge) {
        return std::tuple(edge.from, edge.to, -static_cast<int>(edge.kind));
    });
    const auto haveSameEnds = [](const Edge& a, const Edge& b) { return a.from == b.from && a.to == b.to; };
    edges.erase(std::unique(edges.begin(), edges.end(), haveSameEnds), edges.end());
    pace.poll();
}

RotationSystem::RotationSystem(std::span<const Vec2> corners, std::span<const WallGraph::Edge> edges)
    : corners_(corners), edges_(edges), starts_(corners.size() + 1), halfEdges_(2 * edges.size()) {
    for (std::uint32_t half = 0; half < halfEdges_.size(); ++half)
        ++starts_[tail(half)];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::uint32_t half = 0; half < halfEdges_.size(); ++half)
        halfEdges_[--starts_[tail(half)]] = half;
    for (std::uint32_t corner = 0; corner < corners.size(); ++corner)
        std::ranges::sort(halfEdges_.begin() + starts_[corner], halfEdges_.begin() + starts_[corner + 1], {},
                          [this](std::uint32_t half) { return angleOf(half); });
}

double RotationSystem::angleOf(std::uint32_t half) const {
    const Vec2 along = corners_[head(half)] - corners_[tail(half)];
    return std::atan2(along.y, along.x);
}

std::vector<std::uint32_t> componentsOf(std::size_t corners, std::span<const WallGraph::Edge> edges) {
    DisjointSets sets;
    sets.reset(corners);
    for (const WallGraph::Edge& edge : edges)
        sets.join(edge.from, edge.to);
    std::vector<std::uint32_t> lowest(corners);
    for (std::uint32_t corner = 0; corner < corners; ++corner)
        lowest[corner] = sets.lowestOf(corner);
    return lowest;
}

} // namespace carom::rooms
