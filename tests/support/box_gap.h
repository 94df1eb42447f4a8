#pragma once

// How a rounded box lies to a wall, worked out in another way than the core's.

#include <carom/geometry.h>

namespace carom::generated {

/// No less than the corner's radius below 0, however deep the wall is.
inline double gapOf(const RoundedBox& box, Vec2 centre, const Segment& wall) {
    const Vec2 half = box.size / 2 - Vec2{box.corner, box.corner};
    const Box core{centre - half, centre + half};
    if (clipped(wall, core))
        return -box.corner;
    double least = Box::infinity;
    for (const Vec2 corner : {core.min, core.max, Vec2{core.min.x, core.max.y}, Vec2{core.max.x, core.min.y}})
        least = std::min(least, distance(wall, corner));
    for (const Vec2 end : {wall.from, wall.to}) {
        const Vec2 nearest{std::clamp(end.x, core.min.x, core.max.x),
                           std::clamp(end.y, core.min.y, core.max.y)};
        least = std::min(least, distance(end, nearest));
    }
    return least - box.corner;
}

/// Whether the wall is deeper in it than is promised.
inline bool sinksInto(const RoundedBox& box, Vec2 centre, const Segment& wall) {
    constexpr double depth = 1e-6;
    if (box.corner > depth)
        return gapOf(box, centre, wall) < -depth;
    return clipped(wall, Box{centre - box.size / 2, centre + box.size / 2}.grown(-depth)).has_value();
}

} // namespace carom::generated
