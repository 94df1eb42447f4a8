#pragma once

#include <carom/level.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace carom {

class Grid;

struct Hit {
    WallId wall = 0;
    double t = 0; ///< The share of the move, or of the step, gone at the hit.
    Vec2 point;   ///< On the wall.
    Vec2 normal;  ///< Of unit length, from the wall towards the body.
    bool operator==(const Hit&) const = default;
};

/// Where a move ended.
struct Motion {
    Vec2 position;
    Vec2 velocity;       ///< A ball's new velocity. Zero for other moves.
    bool stuck = false;  ///< The body overlaps walls and there is no room for it.
    bool capped = false; ///< The move met too many walls, and the rest of it was dropped.
    bool freed = false;  ///< The body started in walls, and was first moved out by more than rounding.
    /// The position, move, velocity, radius or time was NaN, infinite or beyond 1e50, so the body stayed.
    bool invalid = false;
    double t = 1; ///< The share of the time that was used: below 1 only for a flight that ends at a hit.
};

/// Walls in a uniform grid, and the ways to move a circle among them.
/// Const functions allocate nothing, and any number of threads may call them at once.
/// Those that take `hits` append to it in time order.
class World {
public:
    World();
    explicit World(const Level& level);
    /// The cell size changes speed and memory, never a result. Absent, it is chosen from the walls,
    /// and again as their count grows. Walls with id 0 are numbered; others that addWall would refuse are
    /// left out.
    explicit World(std::span<const Wall> walls, std::optional<double> cellSize = {});
    /// A world that was moved from can only be assigned to or destroyed.
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    /// False, with nothing changed, if the id is 0 or taken or a value is out of range.
    bool addWall(const Wall& wall);
    /// False, with nothing changed, if there is no such wall or a value is out of range.
    bool moveWall(WallId id, Vec2 from, Vec2 to);
    /// False if there is no such wall.
    bool removeWall(WallId id);

    std::size_t wallCount() const;
    /// Larger than the size asked for when that was too small for the walls.
    double cellSize() const;

    /// The earliest hit of a point that goes from `start` to `start + move`. A wall that `start` lies on is
    /// not hit.
    std::optional<Hit> castRay(Vec2 start, Vec2 move) const;
    /// The earliest hit of a circle whose centre goes from `start` to `start + move`.
    std::optional<Hit> castCircle(Vec2 start, Vec2 move, double radius) const;
    /// The same for an upright box or capsule.
    std::optional<Hit> castBox(Vec2 start, Vec2 move, const RoundedBox& box) const;

    /// The classic push-out: away from each overlapped wall in id order, for up to 10 passes.
    Motion pushOut(Vec2 position, double radius, std::vector<Hit>* hits = nullptr) const;
    /// Moves a circle as far as the walls allow, sliding along those that it meets. Like `bounce`, it first
    /// frees a circle that starts inside walls.
    Motion slide(Vec2 position, Vec2 move, double radius, std::vector<Hit>* hits = nullptr) const;
    /// Flies a ball for `seconds`, bouncing off every wall that it meets.
    Motion bounce(const Ball& ball, double seconds, std::vector<Hit>* hits = nullptr) const;

private:
    friend const Grid& gridOf(const World& world);
    std::unique_ptr<Grid> grid_;
};

} // namespace carom
