#pragma once

#include "checks/proof/locks.h"

#include <set>

namespace carom::proof {

/// One thing that the player does. It has one of the last three members.
struct PlanStep {
    AreaIndex area = 0; ///< Where it is before.
    const Opening* opening = nullptr;
    const Approach* approach = nullptr;
    std::optional<std::size_t> unlocksFromAfar;

    /// The same for steps that would fail alike: its area, and the area or the objective that it makes for.
    using Id = std::pair<AreaIndex, std::ptrdiff_t>;
    Id id() const {
        return {area, opening    ? opening->to
                      : approach ? -1 - static_cast<std::ptrdiff_t>(approach->objective)
                                 : area};
    }
};

struct Plan {
    std::vector<PlanStep> steps;
    AreaIndex end = 0;
};

/// A plan with a step that leaves no exit within reach, though one was before.
struct Trap {
    Plan plan;
    std::size_t edge = 0; ///< That step, among those of the search that found it.
};

/// All that the player can come to.
struct Reachable {
    /// By area: how many keys of each name it holds when it first gets there. Absent if it never does.
    std::vector<std::optional<std::vector<int>>> areas;
    std::vector<bool> keys;
};

/// A search over states: what the player holds, and where it is. The areas between which it can go to and fro
/// are one place. Each object searches once.
class KeySearch {
public:
    /// More than this exhaust the budget.
    static constexpr std::size_t mostStates = 50'000;
    /// The budget that callers give it. A unit is a look at an area or a door.
    static constexpr std::size_t mostWork = 20'000'000;

    struct Rules {
        KeyIndex withheld = noKey; ///< The player never takes this key.
        std::set<PlanStep::Id> banned;
        std::optional<std::pair<AreaIndex, Inventory>> start; ///< If it is not the level's.
    };

    /// The map, the locks and the budget must outlive it.
    KeySearch(const AreaMap& map, const Locks& locks, Rules rules, Budget& budget);

    std::optional<Plan> toExit();
    std::optional<Plan> toArea(const std::function<bool(AreaIndex)>& isGoal);
    Reachable everywhere();
    /// Calls `visit` once for each step that can be a trap, until it returns false. It finds all states
    /// first, and then goes backwards from those with an exit. It visits none if the budget runs out before
    /// that.
    /// An opening that the player has no room beyond is no trap, but what follows it may be.
    void forEachTrap(const std::function<bool(const Opening&)>& hasRoomBeyond,
                     const std::function<bool(const Trap&)>& visit);
    /// After that search.
    bool canFinishFromStart() const { return nodes_.front().canFinish; }
    /// A key that the player could have fetched first, and then done the same and finished. Of several that
    /// it would take, the last. Null if there is none.
    const Objective* keyLeftLying(const Trap& trap);

private:
    struct Node {
        AreaIndex area = 0; ///< Where the player comes in.
        Inventory inventory;
        std::size_t parent = 0;
        PlanStep step;
        std::size_t firstEdge = 0; ///< The others from here follow it.
        bool canFinish = false;    ///< An exit can be reached. Only the search for traps finds that out.
    };
    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        PlanStep step;
    };
    /// Where the player can go to and fro.
    struct Place {
        std::vector<int> counts;
        std::vector<std::uint8_t> gone;
        std::vector<AreaIndex> areas; ///< Nearest first.
    };

    /// Until `isDone`, and returns the node at which it was.
    std::optional<std::size_t> explore(bool eager,
                                       const std::function<bool(std::size_t, const Place&)>& isDone);
    void markFinishing(std::vector<std::size_t> finishing);
    std::optional<AreaIndex> roomAfter(const Edge& edge,
                                       const std::function<bool(const Opening&)>& hasRoomBeyond);
    Place placeOf(AreaIndex area, const Inventory& inventory);
    bool allows(const Place& place, const PlanStep& step) const;
    std::vector<PlanStep> stepsIn(const Place& place, const Inventory& inventory, bool eager);
    bool isWithheld(const Objective& objective) const;
    std::optional<PlanStep> exitIn(const Place& place) const;
    AreaIndex areaAfter(const PlanStep& step) const;
    std::size_t add(Node node);
    Plan planTo(std::size_t node, const std::optional<PlanStep>& last, AreaIndex end);
    void walk(Plan& plan, const Inventory& inventory, AreaIndex goal);

    const AreaMap& map_;
    const Locks& locks_;
    Rules rules_;
    Budget& budget_;
    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    std::map<std::pair<AreaIndex, Inventory>, std::size_t>
        known_; ///< By where the player comes in, or its lowest area.
    std::vector<std::size_t> floodOfArea_;
    std::size_t floods_ = 0;
};

} // namespace carom::proof
