#pragma once

#include "checks/proof/effort.h"
#include "checks/proof/partition.h"

#include <carom/fields.h>

#include <unordered_map>

namespace carom::proof {

using AreaIndex = int;

/// Something that happens when the player touches it: a key, an exit, a pad, or a door that needs a key.
struct Objective {
    ThingKind kind{};
    std::size_t source = 0; ///< Its place in the level's list of that kind.
    std::string_view name;
    std::string_view gives;
    bool exit = false;
    Vec2 position;
    GateIndex gate = noGate; ///< Of a door or a pad.
    std::optional<std::size_t> landing;
};

/// Where the player starts, or is teleported to.
struct Landing {
    AreaIndex area = 0;
    std::vector<std::size_t> touched; ///< The keys and exits that it cannot help touching there.
};

/// A way out of an area.
struct Opening {
    AreaIndex to = 0;
    std::vector<Condition> conditions;
    std::vector<GateIndex> gates;
    Vec2 point;
    bool reversible = false; ///< The way back has the same conditions.
};

/// A place in an area from which the player touches an objective.
struct Approach {
    std::size_t objective = 0;
    std::vector<Condition> conditions;
    Vec2 point;
};

struct AreaNode {
    AreaKey key = 0;
    /// A copy, for a player that has landed in a pad or a one-way wall, which does nothing until it has left.
    bool isCopy = false;
    std::vector<Opening> openings;
    std::vector<Approach> approaches;
};

/// The level as a graph. Whatever the player can do in the game, it can do here.
class AreaMap {
public:
    /// Moves a point out of the walls, as the game would move the player.
    using Freeing = std::function<Vec2(Vec2)>;

    /// It refers to all but `freed`.
    AreaMap(const Level& level, const Barrier& fixed, const Gates& gates, const Partition& partition,
            const Freeing& freed, Pace& pace);

    const Level& level() const { return level_; }
    const Barrier& fixed() const { return fixed_; }
    const Gates& gates() const { return gates_; }
    AreaKey keyAt(Vec2 point) const { return probe_.at(point); }
    const std::vector<AreaNode>& areas() const { return areas_; }
    const std::vector<Objective>& objectives() const { return objectives_; }
    /// The first is the start.
    const std::vector<Landing>& landings() const { return landings_; }
    /// Whether touching it finishes the level, if only by where it teleports to.
    bool finishes(const Objective& objective) const;

    /// The points just clear of a wall that are clear of all fixed walls too.
    std::vector<Vec2> pointsBeside(const Segment& wall, double reach) const;
    /// Whether the player overlaps no gate there, but for those that `ignores`.
    bool isClearOfGates(Vec2 centre, const std::function<bool(GateIndex)>& ignores) const;

private:
    AreaIndex areaOf(AreaKey key);
    /// Just behind a point of a one-way wall.
    AreaIndex areaBehind(const GateWall& wall, Vec2 point);
    void addObjectives();
    void addApproaches(std::size_t objective, const Segment& side, double reach);
    void addApproach(std::size_t objective, Vec2 point);
    void addLandings(const Freeing& freed);
    AreaIndex copyAreasRound(Vec2 point, const std::vector<GateIndex>& entered);
    void dropWhatNeverOpens();

    const Level& level_;
    const Barrier& fixed_;
    const Gates& gates_;
    mutable AreaKeys::Probe probe_;
    Pace& pace_;
    mutable Effort effort_;
    std::vector<AreaNode> areas_;
    std::unordered_map<AreaKey, AreaIndex> areaOfKey_;
    std::vector<Objective> objectives_;
    std::vector<Landing> landings_;
};

} // namespace carom::proof
