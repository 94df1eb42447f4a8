#pragma once

// What the comparisons ask of Carom and of each peer.

#include <carom/simulation.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numbers>
#include <span>

namespace carom::bench {

struct CastQuery {
    Vec2 start;
    Vec2 move;
};

/// An engine that holds a level's walls, for circles of one radius.
class Caster {
public:
    virtual ~Caster() = default;
    /// Writes the time of each query's earliest hit, or 1 where there is none.
    virtual void cast(std::span<const CastQuery> queries, std::span<double> times) = 0;
};

std::unique_ptr<Caster> box2dCaster(std::span<const Wall> walls, double radius);
/// For an upright box with sharp corners.
std::unique_ptr<Caster> box2dBoxCaster(std::span<const Wall> walls, Vec2 size);
std::unique_ptr<Caster> box2dRayCaster(std::span<const Wall> walls, double unitsPerMetre);
std::unique_ptr<Caster> chipmunkTreeCaster(std::span<const Wall> walls, double radius);
std::unique_ptr<Caster> chipmunkHashCaster(std::span<const Wall> walls, double radius);

/// An engine that plays a level of balls of one radius and one bounce. The level may have one mover, which
/// turns once about the origin, from the first step on.
class Arena {
public:
    virtual ~Arena() = default;
    virtual void step() = 0;
    virtual std::vector<Ball> balls() const = 0;
};

/// How an engine is set up. Each has its default, and a way that is meant to be quicker or safer.
struct ArenaEntry {
    const char* name;
    std::unique_ptr<Arena> (*arenaOf)(const Level& level);
};

std::unique_ptr<Arena> caromArena(const Level& level);
std::unique_ptr<Arena> box2dArena(const Level& level);
/// Every ball is a bullet, which Box2D sweeps against other balls too.
std::unique_ptr<Arena> box2dBulletArena(const Level& level);
std::unique_ptr<Arena> chipmunkTreeArena(const Level& level);
std::unique_ptr<Arena> chipmunkHashArena(const Level& level);

inline constexpr std::array arenaEntries{ArenaEntry{"Carom", caromArena}, ArenaEntry{"Box2D", box2dArena},
                                         ArenaEntry{"Box2D, bullets", box2dBulletArena},
                                         ArenaEntry{"Chipmunk, tree", chipmunkTreeArena},
                                         ArenaEntry{"Chipmunk, hash", chipmunkHashArena}};

inline void run(Arena& arena, int steps) {
    for (int i = 0; i < steps; ++i)
        arena.step();
}

/// Radians a second, clockwise on screen, in this step from 0.
inline double spinOf(const Mover& mover, int step) {
    return step < std::lround(mover.seconds * stepsPerSecond)
               ? -mover.turn / mover.seconds * std::numbers::pi / 180
               : 0;
}

inline bool isMoving(const Level& level, const Wall& wall) {
    return !level.movers.empty() && std::ranges::count(level.movers[0].walls, wall.id) > 0;
}

} // namespace carom::bench
