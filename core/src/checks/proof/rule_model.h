#pragma once

#include "checks/proof/objective_facts.h"

namespace carom::proof {

/// What comes of one thing that the player does.
struct Consequence {
    Inventory inventory;
    /// Where the player is put. Only the relaxed model has a choice of several, and may let it stay too.
    std::vector<std::size_t> landings;
    bool mayStay = true;
    bool finishes = false;
    ThingIndex exit = noThing; ///< Whose rule has finished it.
    bool loses = false;
    bool dies = false;
    /// Too much is pending, or rules have run away. The rest is of no use.
    bool isBeyondModel = false;
};

/// A way in which a thing's rules can fire wherever the player is.
struct RemoteCause {
    ThingIndex thing = 0;
    Cause cause = Cause::Touch;
    Sorts by = sorts::player;

    /// Only a button does as the player wants.
    bool isReliable() const { return cause == Cause::Button; }
};

enum GateState : std::uint8_t { GateShut, GateGone, GateGoneForNow };

/// What rules do to the level's gates, in one of four models of the player. It applies them with the game's
/// own RuleRunner.
class RuleModel {
public:
    enum class Kind {
        /// A mover is at its end as soon as it sets out, so the player never races one, though it does race
        /// timers. Plans to play come from this one.
        Strict,
        StrictWithPickups, ///< And it cannot get past a harmless thing in a narrow place without touching it.
        Lenient, ///< It wins every race that is not plainly too long. A no needs this model, or the next.
        /// And nothing is ever used up, shut or taken away, which makes a search far smaller. Planners call
        /// this
        /// the delete relaxation.
        Relaxed,
    };

    /// The arguments must outlive it.
    RuleModel(const AreaMap& map, const InventoryLayout& layout, const ObjectiveFacts& objectives, Kind kind);

    Kind kind() const { return kind_; }
    bool isStrict() const { return kind_ == Kind::Strict || kind_ == Kind::StrictWithPickups; }
    const InventoryLayout& layout() const { return layout_; }
    const ObjectiveFacts& objectives() const { return objectives_; }
    RuleModel as(Kind kind) const;
    /// From now on play begins as in this game, which has just come in at that landing, and must outlive it.
    void startFrom(const Game& game, std::size_t landing) { entry_ = {&game, landing}; }
    /// From now on this mover never moves out of the way.
    void keepShut(GateIndex gate) { isJammed_[map_.gates()[gate].source] = true; }

    Consequence atStart() const;
    /// What becomes of it as the player leaves for another level.
    Inventory departed(const Inventory& inventory) const;
    /// That of a real game, with the movers that are on their way and the things that the player is at.
    Inventory adopt(const Game& game) const;
    /// By gate.
    std::vector<GateState> gateStates(const Inventory& inventory, Budget& budget) const;
    /// How many keys of each name the player holds.
    std::vector<int> keysIn(const Inventory& inventory) const;

    /// A quick look, which spares most objectives a run of their rules. False if touching it surely does
    /// nothing.
    bool mayAct(const Inventory& inventory, std::size_t objective) const;
    /// Absent if that would change nothing.
    std::optional<Consequence> touch(const Inventory& inventory, std::size_t objective) const;
    const std::vector<RemoteCause>& remoteCauses() const { return remoteCauses_; }
    std::optional<Consequence> setOff(const Inventory& inventory, const RemoteCause& cause) const;
    /// `pending` is one of the inventory's. Absent if another must happen first.
    std::optional<Consequence> await(const Inventory& inventory, const Pending& pending) const;

private:
    class Run;

    void findRemoteCauses();
    bool isAway(const Inventory& inventory, std::size_t mover) const;
    bool isHeeded(std::size_t objective) const;
    bool hasLeaveRules(ThingIndex thing) const;

    const AreaMap& map_;
    const RuleFacts& facts_;
    const RuleBook& book_;
    const InventoryLayout& layout_;
    const ObjectiveFacts& objectives_;
    Kind kind_;
    std::pair<const Game*, std::size_t> entry_; ///< Null for the level's own start.
    std::vector<bool> isJammed_;
    std::vector<RemoteCause> remoteCauses_;
};

} // namespace carom::proof
