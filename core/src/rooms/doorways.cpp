#include "rooms/doorways.h"

#include <numbers>

namespace carom::rooms {
namespace {

constexpr double degree = std::numbers::pi / 180;
constexpr double halfTurn = 180 * degree;
constexpr double wholeTurn = 360 * degree;

/// A corner that juts into the space round it: a loose end, or the outside of a bend.
struct Jamb {
    std::pair<double, double> place; ///< Its band of the level, and its x.
    std::uint32_t corner = 0;
    double start = 0;  ///< Radians. The space goes clockwise from here,
    double spread = 0; ///< for more than half a turn.
};

/// Whether each corner belongs to a small closed shape that stands free.
std::vector<bool> pillarCorners(const WallGraph& graph, const Fans& fans, double largest) {
    const std::vector<std::uint32_t> components = componentsOf(graph.corners.size(), graph.edges);
    std::vector<Box> bounds(graph.corners.size());
    std::vector<bool> isOpen(graph.corners.size());
    for (std::uint32_t corner = 0; corner < components.size(); ++corner) {
        bounds[components[corner]].include(graph.corners[corner]);
        if (fans.at(corner).size() == 1)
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
    const Fans fans(graph.corners, graph.edges);
    const std::vector<bool> isPillar =
        wanted == Openings::All ? pillarCorners(graph, fans, widest) : std::vector<bool>();
    std::vector<Jamb> jambs;
    for (std::uint32_t corner = 0; corner < graph.corners.size(); ++corner) {
        const std::span<const std::uint32_t> fan = fans.at(corner);
        if (wanted == Openings::All ? isPillar[corner] : fan.size() != 1)
            continue;
        for (std::size_t i = 0; i < fan.size(); ++i) {
            const double start = fans.angleOf(fan[i]);
            const double end =
                i + 1 < fan.size() ? fans.angleOf(fan[i + 1]) : fans.angleOf(fan[0]) + wholeTurn;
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

/// Whether a threshold in this direction suits the jamb.
bool suits(const Jamb& jamb, Vec2 direction, Openings wanted) {
    const double before =
        std::fmod(std::atan2(direction.y, direction.x) - jamb.start + 2 * wholeTurn, wholeTurn);
    const auto [less, more] = std::minmax({before, jamb.spread - before});
    const bool isSquare = std::abs(std::remainder(before, 90 * degree)) < degree / 10;
    if (less < 10 * degree)
        return false;
    // Otherwise it must leave no jutting corner behind.
    return (isSquare && jamb.spread > wholeTurn - degree) ||
           (wanted == Openings::All && more < halfTurn + 5 * degree);
}

} // namespace

void closeDoorways(WallGraph& graph, Openings wanted, double widest, Pace& pace) {
    constexpr std::size_t mostTried = 256;    // For one jamb in one band.
    constexpr double leastJut = 100 * degree; // Of both together. The bumps of a cave have less.
    const std::vector<Jamb> jambs = jambsOf(graph, wanted, widest);
    std::vector<std::tuple<double, std::uint32_t, std::uint32_t>> pairs;
    for (const Jamb& jamb : jambs) {
        pace.tick();
        for (const double band : {jamb.place.first, jamb.place.first + 1}) {
            auto other = band == jamb.place.first
                             ? jambs.begin() + (&jamb - jambs.data()) + 1
                             : std::ranges::lower_bound(jambs, std::pair(band, jamb.place.second - widest),
                                                        {}, &Jamb::place);
            for (std::size_t tried = 0; tried < mostTried && other != jambs.end() &&
                                        other->place <= std::pair(band, jamb.place.second + widest);
                 ++tried, ++other) {
                const Vec2 across = graph.corners[other->corner] - graph.corners[jamb.corner];
                if (length(across) <= widest && jamb.spread + other->spread >= wholeTurn + leastJut &&
                    suits(jamb, across, wanted) && suits(*other, -across, wanted))
                    pairs.emplace_back(length(across), jamb.corner, other->corner);
            }
        }
    }
    std::ranges::sort(pairs);
    // A jamb keeps its narrowest doorway, and at a crossroads its two.
    std::vector<double> narrowest(graph.corners.size(), widest);
    for (const auto& [width, a, b] : pairs) {
        pace.tick();
        const Vec2 from = graph.corners[a];
        const Vec2 across = graph.corners[b] - from;
        if (width > 1.01 * std::min(narrowest[a], narrowest[b]) ||
            graph.world.castRay(from + across * 0.001, across * 0.998))
            continue;
        narrowest[a] = narrowest[b] = width;
        graph.edges.push_back({a, b, WallGraph::EdgeKind::Doorway});
        graph.world.addWall({graph.world.wallCount() + 1, from, graph.corners[b]});
    }
}

} // namespace carom::rooms
