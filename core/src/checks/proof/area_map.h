#pragma once

#include "base/box_tree.h"
#include "checks/proof/partition.h"
#include "checks/space/marker_touch.h"

#include <carom/fields.h>
#include <carom/game.h>
#include <carom/pace.h>

#include <unordered_map>

namespace carom::proof {

using AreaIndex = int;

/// A marker, a zone or a mover with a rule that matters, or a door that needs a key.
struct Objective {
    ThingKind kind{};
    std::size_t source = 0; ///< Its place in the level's list of that kind.
    ThingIndex thing = 0;
    std::string_view name;
    std::string_view gives; ///< The first counter that matters and that it adds to.
    bool exit = false;      ///< One of its own rules finishes the level.
    bool removesPlayer = false;
    Vec2 position;
    Box bounds;
    GateIndex gate = noGate;    ///< Its own, if it has one.
    double radius = 0;          ///< Of a marker.
    std::vector<Segment> walls; ///< Of a mover.
};

/// Where the player starts, restarts, or is teleported to.
struct Landing {
    AreaIndex area = 0;
    std::vector<std::size_t> touched; ///< The objectives that it cannot help touching there.
    Vec2 point;
};

/// A way out of an area.
struct Opening {
    AreaIndex to = 0;
    std::vector<Condition> conditions;
    std::vector<GateIndex> gates;
    Vec2 point;
    bool reversible = false; ///< The way back has the same conditions.
    /// It leads over a crack between two floors: from a place on one, straight to a place on the other.
    std::optional<Segment> stride;
    double room = 0; ///< Between a stride and the nearest fixed wall.
};

/// A place in an area from which the player touches an objective.
struct Approach {
    std::size_t objective = 0;
    std::vector<Condition> conditions;
    Vec2 point;
};

struct AreaNode {
    AreaId id = 0;
    /// A second node for the area, for a player that has landed in a gate, which does not hold it until it
    /// has left.
    bool isCopy = false;
    std::vector<Opening> openings;
    std::vector<Approach> approaches;
};

/// Without those that one of `gone` meets.
std::vector<Condition> leftWithout(std::vector<Condition> conditions, const std::vector<GateIndex>& gone);

/// The level as a graph. It over-approximates: whatever the player can do in the game, it can do here.
class AreaMap {
public:
    /// Moves the player out of the walls at a point, as the game would with every mover at rest.
    using Freeing = std::function<Motion(Vec2)>;

    /// The arguments must outlive it, except `freed` and `budget`. It is of no use if the budget is
    /// exhausted.
    AreaMap(const RuleFacts& facts, const Barrier& fixed, const Gates& gates, const Partition& partition,
            const Freeing& freed, Budget& budget, Pace& pace);

    const Level& level() const { return level_; }
    const RuleFacts& facts() const { return facts_; }
    const Barrier& fixed() const { return fixed_; }
    const Gates& gates() const { return gates_; }
    AreaId areaIdAt(Vec2 point) const { return probe_.at(point); }
    const std::vector<AreaNode>& areas() const { return areas_; }
    const std::vector<Objective>& objectives() const { return objectives_; }
    /// The first is the start.
    const std::vector<Landing>& landings() const { return landings_; }
    std::optional<std::size_t> landingAt(Vec2 point) const;
    /// Where touching it can put the player, apart from checkpoints.
    std::vector<std::size_t> landingsOf(const Objective& objective) const;
    /// Whether touching it may finish the level, if only by where it teleports to.
    bool finishes(const Objective& objective) const;
    std::optional<std::size_t> objectiveOfThing(ThingIndex thing) const;
    /// Of a pickup.
    std::size_t objectiveOf(GateIndex gate) const { return objectiveOfGate_[gate]; }
    /// Holds the whole line that the player crosses there.
    Box extentOfOpening(const Opening& opening) const;
    /// Where the player can stand against a gate, and outside it, each with its area.
    const std::vector<std::pair<Vec2, AreaId>>& placesBeside(GateIndex gate) const;

    /// Places that are `reach` from a wall and clear of all fixed walls: one in each stretch of its rim.
    std::vector<Vec2> pointsBeside(const Segment& wall, double reach) const;
    /// Whether the player overlaps no gate there, apart from pickups and those that `ignores`.
    bool isClearOfGates(Vec2 centre, const std::function<bool(GateIndex)>& ignores) const;

private:
    AreaIndex areaOf(AreaId id);
    GateIndex gateOf(Gate::Kind kind, std::size_t source) const;
    /// Just behind a point of a one-way wall.
    AreaIndex areaBehind(const GateWall& wall, Vec2 point);
    Objective& addObjective(ThingIndex thing, Vec2 position, const Box& bounds, GateIndex gate);
    void addStrides();
    void addStride(const Wall& ledge, const Border& brink, FloorIndex floor);
    void addMarkers();
    void addDoors();
    void addZones();
    void addApproaches(std::size_t objective, const Segment& side, double reach);
    void addApproach(std::size_t objective, Vec2 point);
    std::vector<Condition> gatesHiding(const Objective& objective, Vec2 centre) const;
    void addLandings(const Freeing& freed);
    Landing landAt(Vec2 destination, const Motion& freed, const BoxTree& objectivesByPlace);
    std::vector<Opening> gapsToBeFreedThrough(Vec2 destination);
    AreaIndex copyAreasRound(Vec2 point, const std::vector<GateIndex>& entered);
    void dropWhatNeverOpens();

    const RuleFacts& facts_;
    const Level& level_;
    const Barrier& fixed_;
    const Gates& gates_;
    mutable AreaLocator::Probe probe_;
    Pace& pace_;
    Budget& budget_; ///< Only while it is built.
    std::map<std::pair<Gate::Kind, std::size_t>, GateIndex> gateOfSource_;
    std::vector<AreaNode> areas_;
    std::unordered_map<AreaId, AreaIndex> areaOfId_;
    std::vector<Objective> objectives_;
    std::unordered_map<ThingIndex, std::size_t> objectiveOfThing_;
    std::vector<std::size_t> objectiveOfGate_;
    std::vector<Landing> landings_;
    std::map<Vec2, std::size_t, PointOrder> landingOfPoint_;
    mutable std::unordered_map<GateIndex, std::vector<std::pair<Vec2, AreaId>>> placesBeside_;
};

} // namespace carom::proof
