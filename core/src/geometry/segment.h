#pragma once

#include "geometry/box.h"

#include <optional>

namespace carom {

struct Segment {
    Vec2 from;
    Vec2 to;
    bool operator==(const Segment&) const = default;
};

constexpr Segment segmentOf(const Wall& wall) {
    return {wall.from, wall.to};
}
constexpr Box boundsOf(const Segment& segment) {
    return Box::spanning(segment.from, segment.to);
}

/// The segment's point nearest to `point`. An end comes back exactly.
Vec2 closestPoint(const Segment& segment, Vec2 point);
double distance(const Segment& segment, Vec2 point);
/// Where two segments cross, each passing strictly from one side of the other to its other side.
std::optional<Vec2> crossingOf(const Segment& a, const Segment& b);
/// The part of a segment that lies in a box.
std::optional<Segment> clipped(const Segment& segment, const Box& box);

} // namespace carom
