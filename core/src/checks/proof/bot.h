#pragma once

#include "checks/playthrough.h"
#include "checks/proof/key_search.h"
#include "paths/navigator.h"

#include <carom/pace.h>

namespace carom::proof {

/// A playthrough of a plan.
struct Attempt : Playthrough {
    std::size_t lastGate = 0;        ///< The place in `path` where it had passed its last gate.
    std::size_t stepsDone = 0;       ///< Of the plan.
    std::optional<PlanStep> failure; ///< The one that it could not do.
};

/// Plays plans in the real game, at the player's own speed. Its limits are for all its attempts together.
class Bot {
public:
    /// The map and the pace must outlive it. The game is from `gameToProve`.
    Bot(const AreaMap& map, const Game& start, Pace& pace);

    /// It keeps clear of the objectives that it `avoids`, where it can, until the plan touches them.
    Attempt play(const Plan& plan, const std::function<bool(const Objective&)>& avoids);
    /// Goes on in the same area. False if it does not get there.
    bool walkOn(Attempt& run, Vec2 goal) { return travel(run, goal, {}); }
    /// Stands until the doors have closed, and the movers that stay have arrived.
    void waitForMovers(Attempt& run);
    /// Whether the player can stand beyond the opening, clear of its gates. If not, it can still back out.
    bool hasRoomBeyond(const Opening& opening);
    bool isPastLimit() const { return budget_.isExhausted(); }

private:
    /// What paths go round at some times, besides the still walls.
    struct Obstacle {
        enum class Kind {
            Gate,
            OpenDoor,      ///< A door's walls at their far end.
            OwnTeleporter, ///< The one-way outline of a teleporter that the player stands in.
            Objective,
        };
        Kind kind = Kind::Gate;
        std::size_t index = 0; ///< Of the gate or the objective.
        std::vector<Wall> walls;
        bool isPlaced = false;
    };
    using Done = std::function<bool()>;

    // bot_paths.cpp: which way to go.
    void addGateObstacles();
    void addObjectiveObstacles();
    bool isInTheWay(const Attempt& run, const Obstacle& obstacle) const;
    void placeObstacles(const Attempt& run, bool withObjectives);
    std::vector<Vec2> findPath(const Attempt& run, Vec2 goal);
    std::vector<Vec2> search(Vec2 start, Vec2 goal);
    std::vector<Vec2> searchThroughLooseEnd(Vec2 start, Vec2 goal);
    const std::vector<Segment>& looseEnds();

    // bot.cpp: where to go.
    bool canOpen(const Attempt& run, GateIndex gate) const;
    void intendToPass(const Attempt& run, const std::vector<GateIndex>& gates);
    std::optional<Vec2> standingPlace(const Attempt& run, std::optional<AreaId> area, Vec2 near,
                                      const std::vector<GateIndex>& gates);
    const std::vector<std::pair<Vec2, AreaId>>& placesBeside(GateIndex gate);
    void goToTipOf(Attempt& run, GateIndex door, AreaId area);
    bool cross(Attempt& run, const PlanStep& step, bool isLast);
    bool touch(Attempt& run, const PlanStep& step);
    bool hasTouched(const Attempt& run, const Objective& objective) const;

    // bot_walking.cpp: getting there.
    bool travel(Attempt& run, Vec2 goal, const Done& isDone);
    bool follow(Attempt& run, Vec2 point, const Done& isDone);
    void giveWay(Attempt& run, Vec2 heading, int setbacks, const Done& isDone);
    void advance(Attempt& run, Vec2 move);

    const AreaMap& map_;
    const Level& level_;
    const Game& start_;
    Pace& pace_;
    double stride_; ///< Units a step.
    Budget budget_;
    Navigator navigator_;
    std::vector<Obstacle> obstacles_;
    std::optional<std::vector<Segment>> looseEnds_;
    std::unordered_map<GateIndex, std::vector<std::pair<Vec2, AreaId>>> placesBeside_;

    // Of the present attempt.
    std::vector<bool> avoided_;      ///< By objective.
    std::vector<GateIndex> passing_; ///< The gates on the way to where it is going.
    GateIndex aimedGate_ = noGate;   ///< That it means to touch.
    Input input_;
    bool teleported_ = false;
};

} // namespace carom::proof
