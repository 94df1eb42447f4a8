#pragma once

// Every tolerance of the collision code. docs/collision.md draws how they nest. Lengths are in level units,
// and are measured along a wall's normal. Rounding moves a distance by up to about 5e-9 at the edge of the
// coordinate range.

namespace carom::tolerance {

/// A wall this near to a body's edge touches it, so that walls met at one instant act together.
inline constexpr double touch = 2e-8;
/// A body deeper than this in a wall is lifted out, so that rounding never adds up.
inline constexpr double lift = 5e-8;
/// A wall blocks only a path that would go deeper than this. Exact widths and seams rely on it.
inline constexpr double skin = 1e-7;
/// Deeper than this, a body really overlaps a wall, and is stuck if it cannot leave.
inline constexpr double overlap = 5e-7;
/// The radius of a point ball: enough to tell which side of a wall it is on.
inline constexpr double pointRadius = 1e-6;
static_assert(touch < lift && lift < skin && skin < overlap && overlap < pointRadius);

/// The farthest that a lift may move a body, which in a sharp wedge is far more than its depth.
inline constexpr double liftReach = 1e-4;
/// How far a game may move a body by storing its position: this, or `floatShare` of its coordinates if that
/// is more.
inline constexpr double storage = 1e-3;
/// A share of a coordinate: four times the most that rounding it to a float can change it.
inline constexpr double floatShare = 0x1p-22;
/// The same for a double.
inline constexpr double doubleShare = 0x1p-51;

/// A shorter wall or move has no direction. Its square, and products of such squares, do not underflow.
inline constexpr double shortest = 1e-50;
/// A move with a larger number in it is refused, as an infinite one is: products of squares would overflow.
inline constexpr double largest = 1e50;

/// Radians. The rounding of a direction that was made parallel to a wall.
inline constexpr double parallel = 1e-14;
/// Radians. Directions that were the same before their walls' ends were rounded.
inline constexpr double sameDirection = 1e-7;
/// Radians. Directions that were the same before a game or a file cut their digits short.
inline constexpr double roughlyParallel = 1e-3;

} // namespace carom::tolerance
