#pragma once

#include "base/hash_table.h"
#include "checks/space/barrier.h"

namespace carom::proof {

using GateIndex = int;
inline constexpr GateIndex noGate = -1;

/// Something that holds the player back at some times, or from one side.
struct Gate {
    enum class Kind {
        Door,    ///< Any mover, at rest.
        Shutter, ///< A mover that goes once and stays, where it stays.
        OneWay,  ///< A still wall.
        Pad,     ///< A zone that teleports.
    };

    Kind kind = Kind::Door;
    std::size_t source = 0; ///< Its place among the level's movers, walls or zones.
    std::vector<std::size_t> walls;

    bool isMover() const { return kind == Kind::Door || kind == Kind::Shutter; }
};

struct GateWall {
    Segment segment;
    GateIndex gate = noGate;
    bool oneWay = false;
    /// Of a one-way wall, which a body can enter by running into an end. For `from` and `to`: it cannot, as
    /// the next one-way wall goes on from there in a tip or straight.
    std::array<bool, 2> guardedEnds{};
    /// A one-way wall that may let the player through from the front, in ways that are not worked out.
    bool porous = false;

    Vec2 front() const { return leftOf(normalized(segment.to - segment.from)); }
    /// Whether it surely stops a body that is clear of it, and comes to its `point` from the direction
    /// `whence`.
    bool holds(Vec2 point, Vec2 whence) const;
};

/// A level's gates, and their walls by place.
class Gates {
public:
    static constexpr std::size_t mostWalls = 100'000;

    /// `fixed` has the walls that always hold, and `moverOf` counts from 1. It throws TooMuchWork past the
    /// limit.
    Gates(const Level& level, const FloorPlan& fixed, const HashTable<std::size_t>& moverOf, Pace& pace);

    const std::vector<Gate>& all() const { return gates_; }
    const Gate& operator[](GateIndex gate) const { return gates_[gate]; }
    const std::vector<GateWall>& walls() const { return walls_; }
    const SegmentTree& tree() const { return tree_; }

    /// Calls `visit(wall)` for the walls within `reach` of `path`, and some farther ones.
    template <typename Visit>
    void forEachNear(const Segment& path, double reach, Visit visit) const {
        tree_.forEachNear(path, reach,
                          [&](SegmentTree::Index index) { visit(walls_[tree_.sourceOf(index)]); });
    }

private:
    std::vector<Segment> gather(const Level& level, const HashTable<std::size_t>& moverOf, Pace& pace);
    GateIndex addGate(Gate::Kind kind, std::size_t source);
    void addWall(GateIndex gate, const Segment& segment, bool oneWay);
    void judgeEnds(GateWall& wall, const FloorPlan& fixed);

    std::vector<Gate> gates_;
    std::vector<GateWall> walls_;
    SegmentTree tree_;
};

} // namespace carom::proof
