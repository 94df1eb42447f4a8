#pragma once

// Arithmetic on Vec2. No header that a game needs includes this one, since many games have their own.

#include <carom/level.h>

#include <cmath>

namespace carom {

// Carom compiles these under another name. Otherwise the linker could hand it a game's copies, which other
// compiler flags may have made round differently.
#ifdef CAROM_LIBRARY
inline namespace exact {
#else
inline namespace borrowed {
#endif

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(Vec2 a, double factor) {
    return {a.x * factor, a.y * factor};
}
constexpr Vec2 operator/(Vec2 a, double divisor) {
    return {a.x / divisor, a.y / divisor};
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
/// A quarter turn to the left as seen on screen: for a wall's direction, its front.
constexpr Vec2 leftOf(Vec2 a) {
    return {a.y, -a.x};
}
inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(a - b);
}

/// Zero stays zero.
inline Vec2 normalized(Vec2 a) {
    const double size = length(a);
    return size > 0 ? a / size : Vec2{};
}

/// Orders points by x and then y, for sorted containers.
struct PointOrder {
    constexpr bool operator()(Vec2 a, Vec2 b) const { return a.x < b.x || (a.x == b.x && a.y < b.y); }
};

} // inline namespace

} // namespace carom
