#include "paths/outline.h"

#include "paths/pseudo_angle.h"

#include <carom/geometry.h>

namespace carom {
namespace {

/// 1 for a simple polygon that runs clockwise on screen, and -1 for one that runs anticlockwise.
long turningNumberOf(std::span<const Wall> sides) {
    double quarterTurns = 0;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const Wall& next = sides[(index + 1) % sides.size()];
        quarterTurns += std::remainder(
            pseudoAngleOf(next.to - next.from) - pseudoAngleOf(sides[index].to - sides[index].from), 4);
    }
    return std::lround(quarterTurns / 4);
}

} // namespace

std::vector<Wall> outlineOf(std::span<const Vec2> polygon) {
    std::vector<Wall> walls;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        if (const auto [from, to] = sideOf(polygon, index); from != to)
            walls.push_back({.from = from, .to = to});
    }
    return walls;
}

std::vector<Wall> oneWayOutlineOf(std::span<const Vec2> polygon) {
    std::vector<Wall> walls = outlineOf(polygon);
    const long turns = turningNumberOf(walls);
    // The sides of a polygon that crosses itself have no one outside, so it gets no walls.
    if (std::abs(turns) != 1)
        return {};
    for (Wall& wall : walls) {
        wall.oneWay = true;
        if (turns < 0)
            std::swap(wall.from, wall.to);
    }
    return walls;
}

} // namespace carom
