#include "rooms/wall_graph.h"

#include "base/disjoint_sets.h"
#include "rooms/near_pairs.h"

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

/// Fills `corners` with the distinct points, in order of x. Returns each point's index among them.
std::vector<std::uint32_t> mergeIntoCorners(std::span<const Vec2> points, std::vector<Vec2>& corners) {
    // Most walls start where the one before them ends, which halves the sorting.
    const auto repeats = [points](std::size_t i) { return i > 0 && points[i] == points[i - 1]; };
    std::vector<std::pair<CornerKey, std::uint32_t>> keyed;
    keyed.reserve(points.size());
    for (std::uint32_t i = 0; i < points.size(); ++i) {
        if (!repeats(i))
            keyed.emplace_back(keyOf(points[i]), i);
    }
    std::ranges::sort(keyed);
    std::vector<std::uint32_t> cornerOfPoint(points.size());
    corners.reserve(keyed.size());
    for (std::size_t i = 0; i < keyed.size(); ++i) {
        if (i == 0 || keyed[i].first != keyed[i - 1].first)
            corners.push_back(points[keyed[i].second]);
        cornerOfPoint[keyed[i].second] = static_cast<std::uint32_t>(corners.size() - 1);
    }
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (repeats(i))
            cornerOfPoint[i] = cornerOfPoint[i - 1];
    }
    return cornerOfPoint;
}

bool liesOn(const Segment& side, Vec2 point) {
    return point == side.from || point == side.to ||
           (boundsOf(side).grown(2 * mergeDistance).contains(point) &&
            distance(side, point) <= mergeDistance);
}

/// A point between a side's ends, at which another meets it.
struct SideCut {
    std::uint32_t side = 0;
    std::uint32_t other = 0;
    Vec2 point;
};

/// Appends the points at which two sides meet each other.
void addIntersections(std::span<const Segment> sides, std::uint32_t first, std::uint32_t second,
                      std::vector<SideCut>& cuts) {
    bool touches = false;
    for (const auto& [own, other] : {std::pair(first, second), std::pair(second, first)}) {
        for (const Vec2 end : {sides[other].from, sides[other].to}) {
            if (!liesOn(sides[own], end))
                continue;
            touches = true;
            if (end != sides[own].from && end != sides[own].to)
                cuts.push_back({own, other, end});
        }
    }
    if (const auto crossing = touches ? std::nullopt : crossingOf(sides[first], sides[second]))
        cuts.insert(cuts.end(), {{first, second, *crossing}, {second, first, *crossing}});
}

/// By side. Absent if the sides meet far too often.
std::optional<std::vector<SideCut>> cutsOf(std::span<const Segment> sides, Pace& pace) {
    const std::size_t maxCuts = 6 * sides.size() + 200'000;
    const std::size_t maxTests = 50 * sides.size() + 500'000;
    std::vector<SideCut> cuts;
    std::size_t tests = 0;
    const auto test = [&](std::uint32_t one, std::uint32_t other) {
        pace.tick();
        if (!boundsOf(sides[one]).grown(2 * mergeDistance).overlaps(boundsOf(sides[other])))
            return true;
        addIntersections(sides, std::min(one, other), std::max(one, other), cuts);
        return cuts.size() <= maxCuts && ++tests <= maxTests;
    };
    if (!forEachNearPair(sides, 2 * mergeDistance, test))
        return std::nullopt;
    std::ranges::stable_sort(cuts, {}, [](const SideCut& cut) { return std::pair(cut.side, cut.other); });
    return cuts;
}

} // namespace

WallGraph::WallGraph(const Sides& sides, Pace& pace) {
    std::vector<Segment> segments(sides.size());
    std::ranges::transform(sides, segments.begin(), &Side::segment);
    const std::optional<std::vector<SideCut>> inner = cutsOf(segments, pace);
    if (!inner)
        return;
    std::vector<Vec2> cuts; // Where each side in turn is cut, from its start to its end.
    cuts.reserve(2 * sides.size() + inner->size());
    edges.reserve(sides.size() + inner->size());
    auto next = inner->begin();
    for (std::size_t own = 0; own < sides.size(); ++own) {
        pace.tick();
        const Segment& side = segments[own];
        const std::size_t first = cuts.size();
        cuts.insert(cuts.end(), {side.from, side.to});
        for (; next != inner->end() && next->side == own; ++next)
            cuts.push_back(next->point);
        if (cuts.size() > first + 2)
            std::ranges::sort(std::span(cuts).subspan(first), {},
                              [&](Vec2 cut) { return dot(cut - side.from, side.to - side.from); });
        for (auto cut = static_cast<std::uint32_t>(first) + 1; cut < cuts.size(); ++cut)
            edges.push_back({cut - 1, cut, sides[own].kind});
    }

    const std::vector<std::uint32_t> cornerOfCut = mergeIntoCorners(cuts, corners);
    pace.poll();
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
    for (std::uint32_t corner = 0; corner < corners.size(); ++corner) {
        // Two follow each other in either order.
        if (at(corner).size() > 2)
            std::ranges::sort(halfEdges_.begin() + starts_[corner], halfEdges_.begin() + starts_[corner + 1],
                              {}, [this](std::uint32_t half) { return angleOf(half); });
    }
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
