#pragma once

// Ways for a circle to walk among walls.

#include <carom/query.h>

namespace carom {

class Game;

struct Path {
    /// Later releases may add reasons, so take any that you do not know as NoWay.
    enum class Outcome {
        Found,
        NoWay,       ///< The circle does not fit through.
        StartInWall, ///< It overlaps `wall` there.
        GoalInWall,
        TooFar,     ///< The search passed its limit, so there may be a way.
        Invalid,    ///< A point or the radius is outside a level's limits.
        GoalInZone, ///< The goal is in a zone that would restart or teleport the player.
    };

    Outcome outcome = Outcome::NoWay;
    std::vector<Vec2> points; ///< From the start to the goal, both included. No cast along a leg hits a wall.
    double length = 0;        ///< Of what is walked.
    WallId wall = 0;
    /// The places in `points` that a teleporter leads to. The leg that ends at such a point is not walked.
    std::vector<std::size_t> jumps;

    explicit operator bool() const { return outcome == Outcome::Found; }
    bool operator==(const Path&) const = default;
};

/// Finds short ways for circles of any radius. It costs nothing to make: it learns the parts of the level
/// that its searches come to, and again those that an edit touches. What it has learnt never changes an
/// answer. Each thread needs one of its own.
class PathFinder {
public:
    /// Among a world's walls, but for those that the filter leaves out, and those that let `body` pass if
    /// that is one of `standardPasses`. The world must outlive the finder, and the filter must not change its
    /// mind.
    explicit PathFinder(const World& world, std::string_view body = passesPlayer, WallFilter filter = {});
    /// The same in a game, with its doors and other movers where they are at each search. The player's paths
    /// go round restart zones, and through teleporters where that is shorter.
    explicit PathFinder(const Game& game, std::string_view body = passesPlayer, WallFilter filter = {});
    PathFinder(PathFinder&& other) noexcept;
    PathFinder& operator=(PathFinder&& other) noexcept;
    ~PathFinder();

    // These would be left pointing at a temporary.
    explicit PathFinder(const World&&, std::string_view = {}, WallFilter = {}) = delete;
    explicit PathFinder(const Game&&, std::string_view = {}, WallFilter = {}) = delete;

    Path find(Vec2 start, Vec2 goal, double radius);
    /// Learns an area now, so that later searches there need not. One that one-way walls stop may still learn
    /// more.
    void prepare(Vec2 corner, Vec2 opposite, double radius);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Leaves out the walls of the level's doors, as if all stood open.
WallFilter withoutDoors(const Level& level);

} // namespace carom
