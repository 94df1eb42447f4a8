#pragma once

#include "support/generated.h"

#include <carom/geometry.h>
#include <carom/simulation.h>

#include <QTest>

namespace carom {

inline QString textOf(Vec2 point) {
    return QString::asprintf("(%.17g, %.17g)", point.x, point.y);
}

inline std::vector<Wall> wallsOf(std::initializer_list<Segment> segments) {
    std::vector<Wall> walls;
    for (const Segment& segment : segments)
        generated::addWall(walls, segment.from, segment.to);
    return walls;
}

inline std::vector<Wall> roomOf(const Box& box) {
    std::vector<Wall> walls;
    generated::addRoom(walls, box);
    return walls;
}

/// A rotation, perhaps a mirroring, and a shift, none of which may change what happens.
struct Pose {
    Vec2 heading{1, 0};
    bool mirrored = false;
    Vec2 shift;

    static Pose any(generated::Random& random, double farthest) {
        return {random.direction(), random.below(2) == 0, random.within(Box::around({}, farthest))};
    }
    Vec2 turned(Vec2 v) const { return heading * v.x + leftOf(heading) * (mirrored ? v.y : -v.y); }
    Vec2 placed(Vec2 point) const { return turned(point) + shift; }
    /// Each keeps its front.
    std::vector<Wall> placed(std::vector<Wall> walls) const {
        for (Wall& wall : walls) {
            wall.from = placed(wall.from);
            wall.to = placed(wall.to);
            if (mirrored)
                std::swap(wall.from, wall.to);
        }
        return walls;
    }
};

/// As drawn, then turned near the origin, then turned at the edge of the coordinate range.
inline std::vector<Pose> posesOf(int count) {
    generated::Random random(5);
    std::vector<Pose> poses(1);
    for (int i = 1; i < count; ++i)
        poses.push_back(Pose::any(random, i < count / 2 ? 1000 : 9.9e6));
    return poses;
}

/// Walls between points of a coarse lattice in a closed room: full of seams, joints and exact widths.
inline std::vector<Wall> snappedWalls(generated::Random& random, int count, int points, double pitch) {
    std::vector<Wall> walls = roomOf({{}, Vec2{1, 1} * (points * pitch)});
    for (int i = 0; i < count; ++i) {
        const Vec2 from{2.0 + random.below(points - 3), 2.0 + random.below(points - 3)};
        const Vec2 along{random.below(5) - 2.0, random.below(5) - 2.0};
        const std::array kinds{along, Vec2{along.x, 0}, Vec2{0, along.y}};
        generated::addWall(walls, from * pitch, (from + kinds[random.below(3)]) * pitch);
    }
    return walls;
}

/// From a point to the nearest wall.
inline double clearanceOf(std::span<const Wall> walls, Vec2 point) {
    double nearest = Box::infinity;
    for (const Wall& wall : walls)
        nearest = std::min(nearest, distance(segmentOf(wall), point));
    return nearest;
}

/// Empty if the points are near enough.
inline QString mismatchOf(Vec2 actual, Vec2 expected, double tolerance) {
    return distance(actual, expected) <= tolerance ? QString()
                                                   : textOf(actual) + " is not " + textOf(expected);
}

} // namespace carom

#define VERIFY_NEAR(...) QCOMPARE(mismatchOf(__VA_ARGS__), QString())
