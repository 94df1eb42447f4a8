#pragma once

// A circle that goes round a wall's end follows an arc. A path follows a polygon drawn round that arc. The
// polygon has a side square to each narrow gap, and so closes none that the circle fits through.

#include "collision/geometry/span.h"
#include "paths/wall_sieve.h"

namespace carom {

/// In radii, how far a bend lies from its wall's end at most. It turns by up to 46°.
inline constexpr double bendReach = 1.09;

/// How a visibility graph treats one-way walls.
enum class Detail : std::uint8_t {
    /// It has the bends that lead round their fronts, and costs about what it would among two-sided walls.
    Coarse,
    /// It has whole polygons round their ends, in which a path can turn while it overlaps them.
    Fine,
};

/// A corner of such a polygon, and a node of the visibility graph.
struct Bend {
    Vec2 position;
    Vec2 end;    ///< Of the walls that it goes round.
    Vec2 before; ///< The outward normals of the two sides that meet in it. `cross(before, after)` is above 0.
    Vec2 after;
    bool oneWay = false;      ///< In fine detail: all those walls are one-way, so the polygon is no obstacle.
    bool leadsIn = false;     ///< A path can go from here into such a wall.
    bool turnsFreely = false; ///< In fine detail: it leads in, or is the end itself.

    /// Whether a taut path could come to it from that point.
    bool mayComeFrom(Vec2 point) const { return suits(point, leadsIn, false); }
    /// Whether one could leave it for there.
    bool mayLeaveFor(Vec2 point) const { return suits(point, false, leadsIn); }
    /// The part of a line that runs through the polygon, between the sides' normals.
    std::optional<Span> spanOf(const Segment& line, double radius) const;
    bool covers(Vec2 point, double radius) const { return spanOf({point, point}, radius).has_value(); }

private:
    /// A point on a tangent always does.
    bool suits(Vec2 point, bool mayBeOutward, bool mayBeInward) const {
        const Vec2 way = point - position;
        const double first = dot(way, before);
        const double second = dot(way, after);
        const double slack = 1e-6 * (1 + std::abs(way.x) + std::abs(way.y));
        return turnsFreely || ((mayBeOutward || std::min(first, second) < slack) &&
                               (mayBeInward || std::max(first, second) > -slack));
    }
};

/// Round the walls' ends that lie in `area`, whether or not another wall covers them. `walls` must have all
/// that are within 2 × bendReach radii of it.
std::vector<Bend> bendsAmong(const WallSieve& walls, const Box& area, double radius, Detail detail);

/// Round one point, from which walls leave in the unit directions `ways`. The caller has looked for the gaps:
/// the polygon gets a side that faces each of the unit directions `facing`.
std::vector<Bend> bendsAt(Vec2 point, std::span<const Vec2> ways, std::span<const Vec2> facing,
                          double radius);

} // namespace carom
