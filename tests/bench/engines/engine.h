#pragma once

// What the comparisons ask of Carom and of each peer.

#include <carom/level.h>

#include <memory>
#include <span>

namespace carom::bench {

struct Shot {
    Vec2 start;
    Vec2 move;
};

/// An engine that holds a level's walls, for circles of one radius.
class Caster {
public:
    virtual ~Caster() = default;
    /// Writes the time of each query's earliest hit, or 1 where there is none.
    virtual void cast(std::span<const Shot> queries, std::span<double> times) = 0;
};

std::unique_ptr<Caster> box2dCaster(std::span<const Wall> walls, double radius);
std::unique_ptr<Caster> chipmunkTreeCaster(std::span<const Wall> walls, double radius);
std::unique_ptr<Caster> chipmunkHashCaster(std::span<const Wall> walls, double radius);

/// Each flies perfectly elastic balls that pass through each other, and returns them as they end.
std::vector<Ball> flyInBox2d(std::span<const Wall> walls, std::vector<Ball> balls, int steps);
std::vector<Ball> flyInChipmunk(std::span<const Wall> walls, std::vector<Ball> balls, int steps);

} // namespace carom::bench
