#pragma once

#include <carom/floors.h>

namespace carom {

/// A place in the level's list of movers.
using MoverIndex = int;
inline constexpr MoverIndex noMover = -1;

/// A level's floors as a game meets them. Each border that can stop a body becomes a wall, a *ledge*, so that
/// collisions, paths and the proof stay flat. It never changes.
class FloorSet {
public:
    /// The movers' progress, by MoverIndex.
    using Progresses = std::function<double(MoverIndex)>;
    /// The same, where it may be anywhere from 0 to 1 if it is absent.
    using KnownProgresses = std::function<std::optional<double>(MoverIndex)>;

    struct Ledge {
        FloorIndex from = noFloor; ///< In front of the wall.
        FloorIndex to = noFloor;
        double step = 0; ///< Of the bodies that it is for. A ball climbs none.
        double headroom = 0;
        MoverIndex lift = noMover; ///< That has it among its walls. It then blocks only at some heights.

        /// The same for the way from one floor to another.
        Ledge between(FloorIndex one, FloorIndex other) const { return {one, other, step, headroom}; }
        /// The same for a hand, which takes a marker from any floor that is not over the head.
        Ledge forReaching() const { return {from, to, headroom, headroom}; }
    };

    /// The world has the level's walls.
    FloorSet(const Level& level, const World& world);

    const FloorMap& map() const { return map_; }
    /// Their ids follow each other, and no wall of the level has one of them.
    const std::vector<Wall>& walls() const { return walls_; }
    /// Null for one of the level's own walls.
    const Ledge* ledgeOf(WallId wall) const {
        return wall - firstId_ < ledges_.size() ? &ledges_[wall - firstId_] : nullptr;
    }
    /// The level's, with the lifts' ledges among their walls.
    std::vector<Mover> withLedges(std::vector<Mover> movers) const;
    std::span<const MoverIndex> liftsOf(FloorIndex floor) const;

    Heights heightsOf(FloorIndex floor, const Progresses& progresses) const;
    /// The highest floor and the lowest ceiling that a circle overlaps.
    Heights heightsUnder(Vec2 centre, double radius, const Progresses& progresses) const;
    /// With the lifts anywhere.
    bool mayBeHigher(FloorIndex floor, FloorIndex other) const;
    /// Whether it surely stops a body that stands on its lower floor.
    bool stops(const Ledge& ledge, const KnownProgresses& progresses) const;
    /// The same for a body whose feet are at that height, since it also overlaps another floor.
    bool stops(const Ledge& ledge, double feet, const Progresses& progresses) const;
    /// Whether a floor or a ceiling is between the eyes of two bodies.
    bool hides(Vec2 from, double fromRadius, Vec2 to, double toRadius, const Progresses& progresses) const;

    double headroom() const { return headroom_; }

private:
    /// The lowest and the highest that the floor may be.
    std::pair<Heights, Heights> rangeOf(FloorIndex floor, const KnownProgresses& progresses) const;

    bool mayStop(const Ledge& ledge) const;
    void addLedges(const Border& border, const World& world, const std::vector<WallId>& moving,
                   bool hasBalls);
    void add(const Segment& segment, Ledge ledge, bool oneWay, bool isForBalls);

    FloorMap map_;
    double step_;
    double headroom_;
    std::vector<double> rises_;       ///< By mover.
    std::vector<FloorIndex> lifted_;  ///< Sorted,
    std::vector<MoverIndex> lifters_; ///< and the lift of each.
    WallId firstId_ = 1;
    std::vector<Wall> walls_;
    std::vector<Ledge> ledges_;
};

/// A platformer is seen from the side, and does not heed them.
inline bool hasFloorsInPlay(const Level& level) {
    return !level.floors.empty() && !(level.player && level.player->mode == PlayerMode::Platformer);
}

/// Whether the mover is a door that has risen, or sunk, far enough to let bodies through.
inline bool hasRisenClear(const Mover& mover, double progress, double headroom) {
    const double rise = std::abs(riseOf(mover, progress));
    return mover.floors.empty() && rise > 0 && rise >= headroom;
}

} // namespace carom
