#pragma once

// What paths are compared with. It shares nothing with the path finder, and tries every wall for every leg.

#include <carom/geometry.h>

#include <numbers>

namespace carom::generated {

/// Between a leg and the nearest wall.
inline double clearanceOfLeg(std::span<const Wall> walls, const Segment& leg) {
    double nearest = Box::infinity;
    for (const Wall& wall : walls) {
        const Segment side = segmentOf(wall);
        nearest = crossingOf(side, leg) ? 0
                                        : std::min({nearest, distance(side, leg.from), distance(side, leg.to),
                                                    distance(leg, side.from), distance(leg, side.to)});
    }
    return nearest;
}

inline double clearanceOfWay(std::span<const Wall> walls, std::span<const Vec2> way) {
    double nearest = Box::infinity;
    for (std::size_t index = 1; index < way.size(); ++index)
        nearest = std::min(nearest, clearanceOfLeg(walls, {way[index - 1], way[index]}));
    return nearest;
}

/// Dijkstra's search through the corners of a polygon round each wall's end. The length is at most 1% too
/// long, and infinite if it finds no way.
inline double shortestWayLength(std::span<const Wall> walls, Vec2 start, Vec2 goal, double radius) {
    constexpr int corners = 24;
    const double reach = radius / std::cos(std::numbers::pi / corners) + 1e-6;
    std::vector<Vec2> places{start, goal};
    for (const Wall& wall : walls) {
        for (int corner = 0; corner < 2 * corners; ++corner) {
            const Vec2 place =
                (corner < corners ? wall.from : wall.to) + directionOf(360.0 * corner / corners) * reach;
            if (clearanceOfLeg(walls, {place, place}) >= radius)
                places.push_back(place);
        }
    }
    std::vector<double> lengths(places.size(), Box::infinity);
    std::vector<bool> isDone(places.size());
    lengths[0] = 0;
    for (std::size_t here = 0; here != 1;) {
        isDone[here] = true;
        std::size_t nearest = 1;
        for (std::size_t next = 0; next < places.size(); ++next) {
            const double length = lengths[here] + distance(places[here], places[next]);
            if (length < lengths[next] && clearanceOfLeg(walls, {places[here], places[next]}) >= radius)
                lengths[next] = length;
            nearest = !isDone[next] && lengths[next] < lengths[nearest] ? next : nearest;
        }
        here = nearest;
    }
    return lengths[1];
}

} // namespace carom::generated
