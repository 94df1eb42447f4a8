#pragma once

// Shapes for tests and benchmarks that need sines, and so may differ in their last bits between libraries.

#include <carom/vec2.h>

#include <numbers>

namespace carom::generated {

/// The point of the unit circle at a share of a whole turn, clockwise on screen.
inline Vec2 onCircle(double turns) {
    return {std::cos(2 * std::numbers::pi * turns), std::sin(2 * std::numbers::pi * turns)};
}

/// The corners of a regular polygon whose sides touch a circle round the origin, the first of them at
/// (radius, 0).
inline std::vector<Vec2> polygonRound(double radius, int sides) {
    std::vector<Vec2> corners;
    corners.reserve(sides);
    for (int i = 0; i < sides; ++i)
        corners.push_back(onCircle((i - 0.5) / sides) * (radius / onCircle(0.5 / sides).x));
    return corners;
}

} // namespace carom::generated
