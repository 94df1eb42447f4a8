#pragma once

#include "checks/proof/bot.h"
#include "checks/proof/state_search.h"
#include "checks/space/region.h"

#include <carom/pace.h>

namespace carom::proof {

/// Whether the player can do something.
struct Answer {
    std::optional<bool> can;
    std::optional<Attempt> run; ///< That does it or, if that is not known, the one that got farthest.
    bool pastLimit = false;
    std::optional<LostRace> lostRace; ///< That may be why it cannot.
};

/// The areas that the player can get to, and the keys that it needs for each.
struct KeyNeeds {
    Reachable reachable;
    std::vector<std::vector<bool>> reachedWithout; ///< By key, with one more for every key, and then by area.
    /// By objective: the first locked door on a way to it from where the player can get to, or `noGate` if
    /// that way has none. Absent if there is no way even with every door open.
    std::vector<std::optional<GateIndex>> doorBefore;
    std::vector<std::optional<GateIndex>> doorBeforeArea; ///< The same by area.
};

/// What the prover needs from the survey of the walls.
struct ProverInput {
    const RuleFacts& facts;
    const FloorPlan& allWalls;
    const Barrier& fixed; ///< Of the walls that always hold the player.
    std::shared_ptr<const AreaLocator> fixedAreas;
    const HashTable<std::size_t>& moverOf;
    AreaMap::Freeing freed;
    std::function<const Game&()> game; ///< From `gameToProve`. It is asked for only if something is played.
};

/// Answers no only if the player could not even with every race won, and yes only once the real game has done
/// it.
class Prover {
public:
    /// The pace, and all that the input names, must outlive it.
    Prover(const ProverInput& input, Pace& pace);

    /// The gates are too many or too tangled for a map, and nothing else may be asked.
    bool isPastLimit() const { return mapBudget_.isExhausted(); }
    const AreaMap& map() const { return map_; }
    const ObjectiveFacts& objectives() const { return objectives_; }
    const RuleModel& strictModel() const { return strict_; }
    Bot& bot();
    /// All later answers are about this game, which has just come in at that entrance, and must outlive them.
    void startFrom(const Game& game, Vec2 entrance);

    Answer canFinish();
    /// Plays to such an exit by a plan of that model. It never answers no.
    Answer canFinish(const RuleModel& model, const StateSearch::Wants& wants, bool isEager);
    Answer canLeave();
    /// Whether it can get to a point of an area and never take that key. It never answers no.
    Answer canReachWithout(KeyIndex key, AreaIndex area, Vec2 point);
    /// Whether surely no exit can be reached from where the attempt has ended, in that area.
    bool isTrapped(const Attempt& run, AreaIndex area, Budget& budget) const;
    /// For a plan that is to be played: the bot keeps clear of the objectives that `isUnwanted`, as long as
    /// they would do something.
    Bot::Avoids avoiding(std::function<bool(std::size_t objective)> isUnwanted) const;
    /// In the relaxed model. Null past the limit.
    const KeyNeeds* keyNeeds();
    std::shared_ptr<const Region> regionOf(const Reachable& reachable) const;
    /// Where the player could get to with every door open. Null past the limit.
    std::shared_ptr<const Region> regionWithoutDoors();
    /// Labels each area with 1 more than the place of the keys that it needs among `sets`, which it fills.
    std::shared_ptr<const Region> regionByKeys(std::vector<std::vector<std::string>>& sets);

private:
    using Seek = std::function<std::optional<Plan>(StateSearch&)>;
    /// Goes on from the plan's end if need be, and tells whether the aim is met.
    using Ending = std::function<bool(Attempt&)>;

    std::shared_ptr<const Region> regionWhere(const std::function<bool(std::size_t area)>& isIn) const;
    Answer answer(const Seek& seek, const Ending& ends);
    void tryPlans(Answer& answer, const RuleModel& model, MoveFinder::Limits limits, const Seek& seek,
                  const Ending& ends, bool leavesThingsLying = false);

    Pace& pace_;
    std::function<const Game&()> game_;
    const Game* entered_ = nullptr;
    Gates gates_;
    Budget mapBudget_;
    Partition partition_;
    AreaMap map_;
    InventoryLayout layout_;
    ObjectiveFacts objectives_;
    RuleModel strict_;
    RuleModel lenient_;
    RuleModel relaxed_;
    std::optional<Bot> bot_;
    std::optional<KeyNeeds> keyNeeds_;
    bool hasSoughtKeyNeeds_ = false;
};

} // namespace carom::proof
