#pragma once

#include "base/hash_table.h"
#include "checks/proof/rule_facts.h"
#include "checks/space/barrier.h"

#include <carom/pace.h>

namespace carom::proof {

using GateIndex = int;
inline constexpr GateIndex noGate = -1;
/// It is met while either of its gates is out of the way.
using Condition = std::array<GateIndex, 2>;

/// Something that holds the player back at some times, or from one side.
struct Gate {
    enum class Kind {
        MoverAtRest, ///< Any mover that gives way, where it was drawn.
        MoverAtEnd,  ///< A mover that stays at its far end, there.
        OneWay,      ///< A still wall, or a ledge.
        Teleporter,  ///< A zone that always teleports or kills the player, who thus never gets across it.
        /// Any other thing with rules in a narrow place, which the player cannot pass without touching it.
        MarkerPickup,
        ZonePickup,
    };

    Kind kind = Kind::MoverAtRest;
    std::size_t source = 0; ///< Its place among the level's movers, walls, markers or zones.
    std::vector<std::size_t> walls;

    bool isMover() const { return kind == Kind::MoverAtRest || kind == Kind::MoverAtEnd; }
    bool isPickup() const { return kind == Kind::MarkerPickup || kind == Kind::ZonePickup; }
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
    GateIndex alsoGate = noGate; ///< Of a ledge between two lifts: it is there only while both gates are.
    const FloorSet::Ledge* ledge = nullptr; ///< If it is one.

    Condition condition() const { return {gate, alsoGate}; }

    Vec2 front() const { return leftOf(normalized(segment.to - segment.from)); }
    /// Whether it surely stops a body that is clear of it, and comes to its `point` from the direction
    /// `whence`.
    bool holds(Vec2 point, Vec2 whence) const;
};

inline bool staysAtEnd(const Mover& mover) {
    return mover.when == MoverTrigger::Given || mover.when == MoverTrigger::Rule;
}

/// The corners of a regular octagon on that circle.
std::vector<Vec2> octagonOn(Vec2 centre, double radius);

/// The places in a level's list, in an order that depends only on where the things are. The proof goes
/// through them in it, so that reordering a file changes no verdict.
template <typename T, typename Filter, typename PlaceOf>
std::vector<std::size_t> inOrderOfPlace(const std::vector<T>& things, Filter counts, PlaceOf placeOf) {
    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < things.size(); ++index) {
        if (counts(things[index]))
            order.push_back(index);
    }
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        const auto [first, second] = placeOf(things[index]);
        return std::array{first.x, first.y, second.x, second.y};
    });
    return order;
}
inline Box extentOf(const Zone& zone) {
    return boundsOf(zone.points);
}
inline Box spotOf(const Marker& marker) {
    return Box::around(marker.position, 0);
}

/// A level's gates, and their walls by place.
class Gates {
public:
    static constexpr std::size_t mostWalls = 100'000;

    /// `all` has every wall, and `fixed` those that always hold. `moverOf` counts from 1.
    Gates(const RuleFacts& facts, const FloorPlan& all, const FloorPlan& fixed,
          const HashTable<std::size_t>& moverOf, Pace& pace);

    /// The level has more than `mostWalls`, and none is listed.
    bool isPastLimit() const { return isPastLimit_; }
    const std::vector<Gate>& all() const { return gates_; }
    const Gate& operator[](GateIndex gate) const { return gates_[gate]; }
    const std::vector<GateWall>& walls() const { return walls_; }
    const SegmentTree& tree() const { return tree_; }

    /// The places of the lifts in which the ledge surely stops the player: each is one or two gates that are
    /// in the way. One with no gate stands for always.
    std::vector<Condition> whenStopping(const FloorSet& floors, const FloorSet::Ledge& ledge) const;

    /// Calls `visit(wall)` for the walls within `reach` of `path`, and some farther ones.
    template <typename Visit>
    void forEachNear(const Segment& path, double reach, Visit visit) const {
        tree_.forEachNear(path, reach,
                          [&](SegmentTree::Index index) { visit(walls_[tree_.sourceOf(index)]); });
    }

private:
    std::vector<Segment> gather(const RuleFacts& facts, const FloorPlan& all,
                                const HashTable<std::size_t>& moverOf, Pace& pace);
    void addWalls(const RuleFacts& facts, const HashTable<std::size_t>& moverOf, Pace& pace);
    GateIndex gateOfMover(const Level& level, std::size_t mover);
    void addLedge(const RuleFacts& facts, std::size_t wall);
    void addPickups(const RuleFacts& facts, const FloorPlan& all, Pace& pace);
    void addPolygon(Gate::Kind kind, std::size_t source, std::span<const Vec2> points);
    GateIndex addGate(Gate::Kind kind, std::size_t source);
    void addWall(GateIndex gate, const Segment& segment, bool oneWay);
    void judgeEnds(GateWall& wall, const FloorPlan& fixed);

    void judgeLedgeEnds(GateWall& ledge) const;

    std::vector<Gate> gates_;
    std::vector<GateIndex> gateOfMover_; ///< At rest. That of its far end, if any, is the next.
    std::vector<GateWall> walls_;
    bool isPastLimit_ = false;
    SegmentTree tree_;
};

} // namespace carom::proof
