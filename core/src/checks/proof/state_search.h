#pragma once

#include "checks/proof/move_finder.h"

namespace carom::proof {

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
    std::vector<double> most; ///< By counter.
};

/// A search over states: an inventory, and a place. Each object searches once.
class StateSearch {
public:
    /// More than this exhaust the budget.
    static constexpr std::size_t mostStates = 50'000;
    /// The budget that callers give it. A unit is a look at an area or a door.
    static constexpr std::size_t mostWork = 20'000'000;

    struct Setup {
        MoveFinder::Limits limits;
        std::optional<std::pair<AreaIndex, Inventory>> start; ///< If it is not the level's.
        /// It goes on from the state with the highest counts: a longer plan, but found among far more states.
        bool gathersFirst = false;
    };

    /// The map, the model and the budget must outlive it. If it finds nothing, but has had to leave moves
    /// out, it exhausts the budget.
    StateSearch(const AreaMap& map, const RuleModel& model, Setup setup, Budget& budget);

    std::optional<Plan> toExit();
    /// Whether the search is for this way out of the level.
    using Wants = std::function<bool(ThingIndex exit, const Inventory&)>;
    /// Unless `isEager`, the player may leave anything lying. If it wants none, it is asked of them all.
    std::optional<Plan> toExit(const Wants& wants, bool isEager);
    std::optional<Plan> toArea(const std::function<bool(AreaIndex)>& isGoal);
    Reachable everywhere();
    std::optional<LostRace> closestLostRace() const { return finder_.closestLostRace(); }

    // In trap_search.cpp.

    /// Calls `visit` once for each step that can be a trap, until it returns false. It finds all states
    /// first, and then goes backwards from those with an exit. It visits none if the budget runs out before
    /// that. An opening that the player has no room beyond is no trap, but what follows it may be.
    void forEachTrap(const std::function<bool(const Opening&)>& hasRoomBeyond,
                     const std::function<bool(const Trap&)>& visit);
    /// After that search: whether each state from which it found an exit has one that needs no luck, and no
    /// race but those that `stepsPlayed` gets through. That gives how many steps of a plan the real game can
    /// do.
    bool winsEveryRace(const std::function<std::size_t(const Plan&)>& stepsPlayed);
    /// After that search: tries a plan to an exit by way of each teleporter, one-way wall and drop. False as
    /// soon as one fails the test.
    bool holdsForEveryArrival(const std::function<bool(const Plan&)>& test);
    /// A key that the player could have fetched first, and then done the same and finished. Of several that
    /// it would take, the last. Null if there is none.
    const Objective* keyLeftLying(const Trap& trap);

private:
    static constexpr std::size_t theEnd = ~std::size_t{0};

    struct Node {
        AreaIndex area = 0; ///< Where the player comes in.
        Inventory inventory;
        std::size_t areas = 0;     ///< In its place.
        std::size_t arrival = 0;   ///< The edge by which it was found.
        std::size_t firstEdge = 0; ///< The others from here follow it.
        bool canFinish = false;    ///< An exit can be reached. Only the search for traps finds that out.
    };
    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0; ///< `theEnd` if it finishes the level.
        std::vector<PlanStep> steps;

        /// The player cannot bring it about at will.
        bool isLuck() const { return steps.back().remote && !steps.back().remote->isReliable(); }
    };
    struct Strategy {
        MoveFinder::Eagerness eagerness = MoveFinder::Eagerness::AllAtOnce;
        bool wantsExit = false;
        bool isThorough = false;      ///< It goes on from an exit, and so need not hurry to one.
        const Wants* wants = nullptr; ///< Null for any exit.
    };

    /// Until `isDone`, or it has an edge to the end and wants only that. Returns the node at which it
    /// stopped.
    std::optional<std::size_t> explore(Strategy strategy,
                                       const std::function<bool(const Place&, const Inventory&)>& isDone);
    MoveFinder::Eagerness eagernessForPlans() const;
    /// The node, and whether it comes to an area that none has before.
    std::pair<std::size_t, bool> add(AreaIndex area, Inventory inventory);
    AreaIndex areaAfter(const PlanStep& step) const;
    Plan planTo(std::size_t node);
    Plan planThrough(const Edge& edge);
    void append(Plan& plan, const Edge& edge);
    void walk(Plan& plan, const Inventory& inventory, AreaIndex goal);

    /// Marks the nodes from which the end can be reached by edges that count, and goes on from earlier marks.
    void markFinishing(std::vector<bool>& marks, const std::function<bool(const Edge&)>& counts) const;
    /// By node: the first edge of a shortest way to the end that needs no luck, or null.
    std::vector<const Edge*> edgesOnward() const;
    bool leadsToFinish(const Edge& edge) const { return edge.to == theEnd || nodes_[edge.to].canFinish; }
    std::optional<AreaIndex> roomAfter(const Edge& edge,
                                       const std::function<bool(const Opening&)>& hasRoomBeyond);

    const AreaMap& map_;
    const RuleModel& model_;
    Budget& budget_;
    MoveFinder finder_;
    bool gathersFirst_;
    bool startsFinished_ = false;
    std::vector<std::size_t> roots_;
    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    /// By where the player comes in and its inventory, and by its lowest area and the canonical inventory.
    std::map<std::pair<AreaIndex, Inventory>, std::size_t> known_;
    std::vector<bool> isSeen_; ///< By area.
};

} // namespace carom::proof
