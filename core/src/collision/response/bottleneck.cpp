#include "collision/response/bottleneck.h"

namespace carom {
namespace {

/// The distance from a point to the nearest wall on each side of it along `across`, up to `reach`.
std::array<double, 2> clearancesAt(const Obstacles& walls, Vec2 point, Vec2 across, double reach) {
    std::array nearest{reach, reach};
    forEachContact(walls, point, reach, [&](const Contact& contact) {
        double& side = nearest[dot(contact.normal, across) > 0 ? 1 : 0];
        if (!contact.wall->oneWay)
            side = std::min(side, contact.distance);
    });
    return nearest;
}

/// Whether no other wall reaches into the circle that has the gap for its diameter, and the walls draw apart
/// on the side of `start`. The first is the test of a Gabriel graph, and rules out the chords of a rounded
/// corner.
bool isBottleneck(const Obstacles& walls, const Segment& gap, Vec2 start) {
    const Vec2 across = gap.to - gap.from;
    const Vec2 middle = gap.from + across / 2;
    const double width = length(across);
    const auto [left, right] = clearancesAt(walls, middle, across, width);
    if (std::min(left, right) < width / 2 - tolerance::skin)
        return false;
    const Vec2 back = leftOf(across) * (dot(leftOf(across), start - middle) > 0 ? 0.125 : -0.125);
    const auto [leftBefore, rightBefore] = clearancesAt(walls, middle + back, across, width);
    return leftBefore + rightBefore > width + tolerance::skin;
}

/// Whether some point of the path has this end for the nearest point of the walls that meet there. Only then
/// can the shortest way across a gap begin at it.
bool facesPath(const Obstacles& walls, Vec2 end, const Segment& path) {
    double first = 0;
    double last = 1;
    forEachContact(walls, end, tolerance::touch, [&](const Contact& contact) {
        for (const Vec2 tip : {contact.wall->segment.from, contact.wall->segment.to}) {
            if (contact.wall->oneWay || distance(tip, end) <= tolerance::skin)
                continue;
            // Clips the path to the half-plane that lies away from this wall.
            const Vec2 along = normalized(tip - end);
            const double atStart = dot(path.from - end, along) - tolerance::storage;
            const double atEnd = dot(path.to - end, along) - tolerance::storage;
            if (atStart > 0)
                first = std::max(first, atEnd < 0 ? atStart / (atStart - atEnd) : never);
            else if (atEnd > 0)
                last = std::min(last, atStart / (atStart - atEnd));
        }
    });
    return first <= last;
}

} // namespace

// The shortest way between two walls begins at an end of one of them.
std::optional<Segment> firstBottleneck(const Obstacles& walls, const Sweep& way) {
    const Segment path{way.start, way.at(1)};
    const double widest = 2 * (way.radius - tolerance::skin);
    std::optional<Solid> first;
    double earliest = never;
    const auto tryEnds = [&](const Solid& wall) {
        for (const Vec2 end : {wall.segment.from, wall.segment.to}) {
            if (wall.oneWay || distance(path, end) >= widest || !facesPath(walls, end, path))
                continue;
            forEachContact(walls, end, widest, [&](const Contact& other) {
                const Solid gap = Solid::of({.from = end, .to = other.point});
                const double t = other.wall->oneWay || other.distance <= tolerance::skin
                                     ? never
                                     : timeOfCrossing(gap, {way.start, way.move});
                const bool isEarlier = t < earliest || (t == earliest && first && liesBefore(gap, *first));
                if (isEarlier && isBottleneck(walls, gap.segment, way.start)) {
                    first = gap;
                    earliest = t;
                }
            });
        }
    };
    forEachWallNear(walls, {way.start, way.move, widest}, std::ref(tryEnds));
    return first ? std::optional(first->segment) : std::nullopt;
}

} // namespace carom
