#pragma once

#include "collision/search/search.h"
#include "motion/movers/mover_tracks.h"

#include <carom/game.h>

namespace carom {

/// The walls that block one sort of body, with the movers held where they are now, and any obstacles that
/// only paths avoid.
class Terrain {
public:
    /// What `follow` has found to be different.
    struct Changes {
        bool all = false; ///< Any wall may be, so `areas` is empty.
        std::vector<Box> areas;
    };

    Terrain(BodyType bodyType, WallFilter filter);
    Terrain(const Terrain&) = delete;
    Terrain& operator=(const Terrain&) = delete;
    ~Terrain() = default;

    /// Call it first, and after each change. The grid must outlive the terrain. `movers` may be null.
    Changes follow(const Grid& grid, const std::shared_ptr<const MoverSet>& movers,
                   std::span<const MoverState> states);
    /// Replaces the walls of an obstacle, such as a hazard's outline. The caller numbers its obstacles from
    /// 0. Returns the area that has changed.
    Box setObstacle(std::size_t index, std::vector<Wall> walls);

    /// Those with a point in the box, in no set order. It stops when it has more than `most`.
    std::vector<const Solid*> wallsIn(const Box& box, std::size_t most) const;
    /// The same, all of them.
    std::vector<Solid> wallsIn(const Box& box) const;
    bool isClear(Vec2 from, Vec2 to, double radius) const;
    /// The lowest id of a two-way wall that is nearer than `reach`, or 0. Obstacles do not count.
    WallId wallWithin(Vec2 point, double reach) const;
    /// The nearest place with room, if there is one. Nor do they here.
    std::optional<Vec2> roomNear(Vec2 point, double radius) const;

private:
    bool counts(const Grid& grid, WallId id) const;
    std::span<const Obstacles> realLayers() const {
        return std::span(layers_).first(layers_.size() - (obstacles_.empty() ? 0 : 1));
    }
    bool isThere(WallId wall, MoverIndex mover, std::span<const MoverState> states) const;
    void makeLayers(const Grid& grid, std::span<const MoverState> states);
    void placeMovers(std::span<const MoverState> states, bool areNew, std::vector<Box>& swept);
    void placeMover(MoverIndex index, std::span<const MoverState> states, Box& swept);

    BodyType bodyType_;
    WallFilter wanted_;
    WallFilter stillFilter_;
    std::uint64_t revision_ = 0;
    std::shared_ptr<const MoverSet> movers_;
    /// At which each mover's walls are in `moved_`. Absent while it is hidden.
    std::vector<std::optional<double>> progress_;
    Grid moved_{{}, std::nullopt};
    Grid obstacleWalls_{{}, std::nullopt};
    std::vector<std::vector<WallId>> obstacles_;
    WallId lastObstacleWall_ = 0;
    /// The still walls, then the movers' if there are any, then the obstacles' if there are any.
    std::vector<Obstacles> layers_;
};

} // namespace carom
