#pragma once

#include "checks/proof/plan.h"
#include "checks/proof/race_clock.h"

#include <set>

namespace carom::proof {

/// The areas between which the player can go to and fro, with one inventory.
struct Place {
    std::vector<GateState> gates;
    std::vector<AreaIndex> areas; ///< Nearest first.
};

PlanStep stepThrough(const Place& place, AreaIndex from, const Opening& opening);

/// From one state of the search to the next.
struct PlanMove {
    std::vector<PlanStep> steps; ///< More than one only where it takes harmless things in one round.
    AreaIndex area = 0;
    Inventory inventory;
    bool finishes = false;
    ThingIndex exit = noThing; ///< Whose rule does that.
};

/// Lists what the player can do in a state.
class MoveFinder {
public:
    struct Limits {
        KeyIndex withheld = noKey; ///< The player never takes this key.
        std::set<Ban> banned;
    };
    enum class Eagerness {
        None,     ///< It may leave anything lying.
        OneByOne, ///< It first takes the nearest harmless thing. That makes the shortest plans.
        AllAtOnce,
    };

    /// The map, the model and the budget must outlive it.
    MoveFinder(const AreaMap& map, const RuleModel& model, Limits limits, Budget& budget);

    Place placeOf(AreaIndex area, const Inventory& inventory);
    /// `forGood`: through no gate that is about to shut.
    bool allows(const Place& place, const PlanStep& step, bool forGood = false) const;
    /// Whether the player can go to and fro through it, for as long as it likes.
    bool isTwoWay(const Place& place, AreaIndex from, const Opening& opening) const;
    /// The place is the last that was made. If one finishes and `wantsExit`, that is the only one.
    std::vector<PlanMove> movesIn(const Place& place, const Inventory& inventory, Eagerness eagerness,
                                  bool wantsExit);
    /// The same for inventories that differ only in which of a collection's members have been taken, among
    /// those that the player will always have at hand together.
    Inventory canonical(Inventory inventory, const Place& place);

    /// Some move could not be followed, so finding nothing proves nothing.
    bool hasLeftOutMoves() const { return hasLeftOutMoves_; }
    /// Of the gates that it never got through in time, the one that it misses by least.
    std::optional<LostRace> closestLostRace() const;

private:
    void flood(Place& place, bool forEver);
    bool isInTime(const Inventory& inventory, const Place& place, const PlanStep& step);
    bool isWithheld(const Objective& objective) const;
    bool leavesRoom(const Place& place, const Inventory& after);
    std::vector<PlanStep> touchesIn(const Place& place, const Inventory& inventory);
    void add(PlanStep step, Consequence consequence, std::vector<PlanMove>& moves);
    PlanMove takeAll(std::span<const PlanStep> touches, const Inventory& inventory, bool wantsExit);
    void addOthers(const Place& place, const Inventory& inventory, std::vector<PlanMove>& moves);

    const AreaMap& map_;
    const RuleModel& model_;
    const ObjectiveFacts& objectives_;
    Limits limits_;
    Budget& budget_;
    std::optional<RaceClock> clock_;
    std::vector<std::size_t> floodOfArea_;
    std::size_t floods_ = 0;
    bool hasLeftOutMoves_ = false;
    std::map<GateIndex, double> leastLateness_;
};

} // namespace carom::proof
