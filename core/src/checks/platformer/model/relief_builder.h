#pragma once

#include "checks/platformer/model/relief.h"

namespace carom::platformer {

/// Fills a relief: with the walls in relief.cpp, and with the movers, markers and zones in
/// relief_things.cpp.
class Relief::Builder {
public:
    Builder(Relief& relief, proof::Budget& budget);
    /// False if that is past the budget.
    bool build();

private:
    using Kind = Patch::Kind;

    void addStillWalls(std::span<const std::size_t> walls);
    void addFaces(std::size_t wall, const Segment& segment);
    /// What a wall gives that does not always block: one that is one-way, or a mover's.
    void addLooseWall(const Segment& wall, Patch sort);
    void addSides(Patch sort);
    /// Adds `strips_` as patches of this sort, and empties it.
    void addStrips(Patch sort);
    void cut(const Segment& wall);
    void finishPatches();

    void addMover(std::size_t index, std::span<const Wall* const> walls);
    void addParked(const Wall& wall, const Placement& placement, Patch sort);
    void addSwept(const Mover& mover, const Wall& wall, ThingIndex thing);
    void addSensor(ThingIndex thing, std::span<const Vec2> points, double radius);
    void appendSwept(const Mover& mover, std::span<const Vec2> points, double margin);
    bool isArrivedIn(const Strips& strips) const;
    void findThrusts();

    Relief& relief_;
    const Level& level_;
    const RuleBook& book_;
    const Frame& frame_;
    const Slabs& slabs_;
    proof::Budget& budget_;
    double maxSlope_;
    bool usesWalls_;
    std::vector<Intervals> shoulders_; ///< By slab: where the outlines of still walls face upwards.
    std::vector<Intervals> hazards_;   ///< By slab.
    std::vector<Cut> cuts_;
    Strips strips_;
};

} // namespace carom::platformer
