#pragma once

#include "collision/search/search.h"
#include "motion/movers/mover_set.h"

#include <carom/game.h>

namespace carom {

/// The walls that stop one sort of body, with the movers held where they are now.
class Terrain {
public:
    /// What `follow` has found to be different.
    struct Changes {
        bool all = false;
        std::vector<Box> areas;
    };

    Terrain(Passer passer, WallFilter filter);
    Terrain(const Terrain&) = delete;
    Terrain& operator=(const Terrain&) = delete;
    ~Terrain() = default;

    /// It must be called first, and after each change. It refers to the grid. `movers` may be null.
    Changes follow(const Grid& grid, const std::shared_ptr<const MoverSet>& movers,
                   std::span<const MoverState> states);

    /// Those with a point in the box, in no set order. It stops when it has more than `most`.
    std::vector<const Solid*> wallsIn(const Box& box, std::size_t most) const;
    /// The same, all of them.
    std::vector<Solid> wallsIn(const Box& box) const;
    bool isClear(Vec2 from, Vec2 to, double radius) const;
    /// The lowest id of a two-way wall that is nearer than `reach`, or 0.
    WallId wallWithin(Vec2 point, double reach) const;
    /// The nearest place with room, if there is one.
    std::optional<Vec2> roomNear(Vec2 point, double radius) const;

private:
    bool counts(const Grid& grid, WallId id) const;
    void placeMover(MoverIndex index, double progress, Box& swept);

    Passer passer_;
    WallFilter wanted_;
    WallFilter stillFilter_;
    std::uint64_t revision_ = 0;
    std::shared_ptr<const MoverSet> movers_;
    std::vector<double> progress_; ///< At which each mover's walls are in `moved_`.
    Grid moved_{{}, std::nullopt};
    std::vector<Obstacles> layers_; ///< The still walls, and then the movers' if there are any.
};

} // namespace carom
