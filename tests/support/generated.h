#pragma once

// Seeded levels for tests and benchmarks. They are the same bits from every compiler and library.

#include <carom/geometry.h>

#include <random>
#include <span>

namespace carom::generated {

class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    double between(double low, double high) {
        return low + (high - low) * (static_cast<double>(engine_() >> 11U) * 0x1p-53);
    }
    /// From 0 to `count` - 1.
    int below(std::size_t count) { return static_cast<int>(engine_() % count); }
    Vec2 within(const Box& box) { return {between(box.min.x, box.max.x), between(box.min.y, box.max.y)}; }
    /// Of unit length.
    Vec2 direction() {
        for (;;) {
            if (const Vec2 point = within(Box::around({}, 1)); length(point) <= 1 && length(point) > 0.1)
                return normalized(point);
        }
    }
    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::mt19937_64 engine_;
};

inline void addWall(std::vector<Wall>& walls, Vec2 from, Vec2 to) {
    walls.push_back({walls.size() + 1, from, to});
}

/// Adds a wall from each point to the next.
inline void addChain(std::vector<Wall>& walls, const std::vector<Vec2>& points) {
    for (std::size_t i = 1; i < points.size(); ++i)
        addWall(walls, points[i - 1], points[i]);
}

inline void addLoop(std::vector<Wall>& walls, const std::vector<Vec2>& corners) {
    addChain(walls, corners);
    if (!corners.empty())
        addWall(walls, corners.back(), corners.front());
}

inline void addRoom(std::vector<Wall>& walls, const Box& box) {
    addLoop(walls, {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}});
}

/// The square, from the origin, that scatteredWalls fills.
inline Box scatterArea(std::size_t count, double radius) {
    const double edge = 8 * radius * std::sqrt(static_cast<double>(count));
    return {{}, {edge, edge}};
}

/// One wall for each 64 square radii, 2 to 8 radii long, at any angle, in no order in space.
inline std::vector<Wall> scatteredWalls(std::size_t count, double radius = 16, std::uint64_t seed = 1) {
    Random random(seed);
    const Box area = scatterArea(count, radius);
    std::vector<Wall> walls;
    walls.reserve(count);
    while (walls.size() < count) {
        const Vec2 middle = random.within(area);
        const double halfLength = radius * random.between(1, 4);
        const Vec2 half = random.direction() * halfLength;
        addWall(walls, middle - half, middle + half);
    }
    return walls;
}

/// A closed 12-point star round the origin, with its points at 200 radii and its notches at 80.
inline std::vector<Wall> starRoom(double radius) {
    const Vec2 turn{(std::sqrt(6.0) + std::sqrt(2.0)) / 4, (std::sqrt(6.0) - std::sqrt(2.0)) / 4}; // 15°
    std::vector<Vec2> corners;
    for (Vec2 ray{radius, 0}; corners.size() < 24; ray = ray * turn.x - leftOf(ray) * turn.y)
        corners.push_back(ray * (corners.size() % 2 == 0 ? 200 : 80));
    std::vector<Wall> walls;
    addLoop(walls, corners);
    return walls;
}

/// Whether a point is inside walls that form one closed loop.
inline bool encloses(std::span<const Wall> loop, Vec2 point) {
    bool inside = false;
    for (const Wall& wall : loop) {
        if ((wall.from.y > point.y) != (wall.to.y > point.y))
            inside ^= (cross(wall.to - wall.from, point - wall.from) > 0) == (wall.to.y > wall.from.y);
    }
    return inside;
}

} // namespace carom::generated
