#include "rooms/doorways.h"

#include <carom/world.h>

#include <numbers>

namespace carom::rooms {
namespace {

constexpr double degree = std::numbers::pi / 180;
constexpr double halfTurn = 180 * degree;
constexpr double wholeTurn = 360 * degree;

/// A reflex corner, which may be one side of a doorway: a loose end, or the outside of a bend.
struct Jamb {
    std::pair<double, double> place; ///< For sorting: its horizontal band of the level, and its x.
    std::uint32_t corner = 0;
    double start = 0;  ///< Radians. The space goes clockwise from here,
    double spread = 0; ///< for more than half a turn.
};

/// Whether each corner belongs to a small closed shape that stands free.
std::vector<bool> pillarCorners(const WallGraph& graph, const RotationSystem& rotations, double largest) {
    const std::vector<std::uint32_t> components = componentsOf(graph.corners.size(), graph.edges);
    std::vector<Box> bounds(graph.corners.size());
    std::vector<bool> isOpen(graph.corners.size());
    for (std::uint32_t corner = 0; corner < components.size(); ++corner) {
        bounds[components[corner]].include(graph.corners[corner]);
        if (rotations.at(corner).size() == 1)
            isOpen[components[corner]] = true;
    }
    std::vector<bool> isPillar;
    isPillar.reserve(components.size());
    for (const std::uint32_t component : components)
        isPillar.push_back(!isOpen[component] &&
                           std::max(bounds[component].size().x, bounds[component].size().y) <= largest);
    return isPillar;
}

std::vector<Jamb> jambsOf(const WallGraph& graph, Openings wanted, double widest) {
    const RotationSystem rotations(graph.corners, graph.edges);
    const std::vector<bool> isPillar =
        wanted == Openings::All ? pillarCorners(graph, rotations, widest) : std::vector<bool>();
    std::vector<Jamb> jambs;
    std::vector<double> angles;
    for (std::uint32_t corner = 0; corner < graph.corners.size(); ++corner) {
        const std::span<const std::uint32_t> fan = rotations.at(corner);
        if (wanted == Openings::All ? isPillar[corner] : fan.size() != 1)
            continue;
        angles.clear();
        for (const std::uint32_t half : fan)
            angles.push_back(rotations.angleOf(half));
        std::ranges::sort(angles);
        for (std::size_t i = 0; i < angles.size(); ++i) {
            const double start = angles[i];
            const double end = i + 1 < angles.size() ? angles[i + 1] : angles[0] + wholeTurn;
            if (end - start > halfTurn + 14 * degree)
                jambs.push_back({{std::floor(graph.corners[corner].y / widest), graph.corners[corner].x},
                                 corner,
                                 start,
                                 end - start});
        }
    }
    std::ranges::stable_sort(jambs, {}, &Jamb::place);
    return jambs;
}

/// Whether a doorway may leave the jamb in this direction.
bool suits(const Jamb& jamb, Vec2 direction, Openings wanted) {
    const double before =
        std::fmod(std::atan2(direction.y, direction.x) - jamb.start + 2 * wholeTurn, wholeTurn);
    const auto [less, more] = std::minmax({before, jamb.spread - before});
    const bool isSquare = std::abs(std::remainder(before, 90 * degree)) < degree / 10;
    if (less < 10 * degree)
        return false;
    // It is square to a loose end, or else it must leave no reflex angle on either side.
    return (isSquare && jamb.spread > wholeTurn - degree) ||
           (wanted == Openings::All && more < halfTurn + 5 * degree);
}

World worldOfSides(std::span<const WallGraph::Side> sides) {
    std::vector<Wall> walls;
    walls.reserve(sides.size());
    for (const WallGraph::Side& side : sides)
        walls.push_back({walls.size() + 1, side.segment.from, side.segment.to});
    return World(walls);
}

} // namespace

void closeDoorways(WallGraph& graph, std::span<const WallGraph::Side> sides, Openings wanted, double widest,
                   Pace& pace) {
    constexpr std::size_t maxTried = 256; // For one jamb in one band.
    constexpr double minReflexExcess =
        100 * degree; // By which two jambs together exceed a whole turn. A cave's bumps have less.
    const std::vector<Jamb> jambs = jambsOf(graph, wanted, widest);
    std::vector<std::tuple<double, std::uint32_t, std::uint32_t>> pairs;
    for (const Jamb& jamb : jambs) {
        pace.tick();
        for (const double band : {jamb.place.first, jamb.place.first + 1}) {
            auto other = band == jamb.place.first
                             ? jambs.begin() + (&jamb - jambs.data()) + 1
                             : std::ranges::lower_bound(jambs, std::pair(band, jamb.place.second - widest),
                                                        {}, &Jamb::place);
            for (std::size_t tried = 0; tried < maxTried && other != jambs.end() &&
                                        other->place <= std::pair(band, jamb.place.second + widest);
                 ++tried, ++other) {
                const Vec2 across = graph.corners[other->corner] - graph.corners[jamb.corner];
                if (length(across) <= widest && jamb.spread + other->spread >= wholeTurn + minReflexExcess &&
                    suits(jamb, across, wanted) && suits(*other, -across, wanted))
                    pairs.emplace_back(length(across), jamb.corner, other->corner);
            }
        }
    }
    if (pairs.empty())
        return;
    std::ranges::sort(pairs);
    World world = worldOfSides(sides);
    // A jamb keeps its narrowest doorway, and at a crossroads its two.
    std::vector<double> narrowest(graph.corners.size(), widest);
    for (const auto& [width, a, b] : pairs) {
        pace.tick();
        const Vec2 from = graph.corners[a];
        const Vec2 across = graph.corners[b] - from;
        if (width > 1.01 * std::min(narrowest[a], narrowest[b]) ||
            world.castRay(from + across * 0.001, across * 0.998))
            continue;
        narrowest[a] = narrowest[b] = width;
        graph.edges.push_back({a, b, WallGraph::EdgeKind::Doorway});
        world.addWall({world.wallCount() + 1, from, graph.corners[b]});
    }
}

} // namespace carom::rooms
