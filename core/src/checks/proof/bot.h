#pragma once

#include "checks/playthrough.h"
#include "checks/proof/plan.h"
#include "paths/navigator.h"

#include <carom/pace.h>

#include <map>

namespace carom::proof {

/// A playthrough of a plan.
struct Attempt : Playthrough {
    std::size_t lastGate = 0;        ///< The place in `path` where it had passed its last gate.
    std::size_t stepsDone = 0;       ///< Of the plan.
    std::optional<PlanStep> failure; ///< The one that it could not do.
    /// Each mover that it has got past against a clock, and the step by which it had.
    std::vector<std::pair<GateIndex, std::uint64_t>> races;
};

/// Seconds. 0 for a mover that the player sets going.
double periodOf(const Mover& mover);

/// Plays plans in the real game, at the player's own speed. Its limits are for all its attempts together.
class Bot {
public:
    /// The map and the pace must outlive it. The game is from `gameToProve`.
    Bot(const AreaMap& map, const Game& start, Pace& pace);

    /// Its attempts begin in this game of the same level from now on, which must outlive them, and have their
    /// limits anew.
    void startFrom(const Game& start);

    /// Gives, by objective, those to keep clear of in a game as it stands.
    using Avoids = std::function<std::vector<bool>(const Game&)>;
    /// It keeps clear of those where it can, but for what the plan touches.
    Attempt play(const Plan& plan, const Avoids& avoids);
    /// Goes on in the same area. False if it does not get there.
    bool walkOn(Attempt& run, Vec2 goal) { return travel(run, goal, {}); }
    /// Stands until the timers have run out, the doors have closed, and the movers that stay have arrived.
    void waitForMovers(Attempt& run);
    /// Whether the player can stand beyond the opening, clear of its gates. If not, it can still back out.
    bool hasRoomBeyond(const Opening& opening);
    bool isPastLimit() const { return budget_.isExhausted(); }
    /// Whether the level has hazards that move, or movers that must be passed at the right moment.
    bool hasTimedObstacles() const;
    /// Plays the plan. True if that fails, and one of those is or may be on its way.
    bool failsAmongTimedObstacles(const Plan& plan, const Avoids& avoids);

private:
    /// What paths go round at some times, besides the still walls.
    struct Obstacle {
        enum class Kind {
            Gate,
            OpenDoor,      ///< A door's walls at their far end.
            OwnTeleporter, ///< The one-way outline of a teleporter that the player stands in.
            Objective,
            Ledge, ///< That a lift has among its walls, or that is the side of a crack.
        };
        Kind kind = Kind::Gate;
        std::size_t index = 0; ///< Of the gate, the objective or the level's wall.
        std::vector<Wall> walls;
        bool isPlaced = false;
    };
    static constexpr std::uint64_t longestWait = 3600 * stepsPerSecond; ///< For a timer.
    using Done = std::function<bool()>;
    /// For a ledge, the floors from which the player may stride onto it.
    using Cracks = std::multimap<WallId, FloorIndex>;

    // bot_paths.cpp: which way to go.
    void addGateObstacles();
    void addObjectiveObstacles();
    bool isInTheWay(const Attempt& run, const Obstacle& obstacle) const;
    void placeObstacles(const Attempt& run, bool withObjectives, bool withCracks);
    std::vector<Vec2> findPath(const Attempt& run, Vec2 goal);
    std::vector<Vec2> search(Vec2 start, Vec2 goal);
    std::vector<Vec2> searchThroughLooseEnd(Vec2 start, Vec2 goal);
    const std::vector<Segment>& looseEnds();

    // bot.cpp: where to go.
    bool canOpen(const Attempt& run, GateIndex gate) const;
    void intendToPass(const Attempt& run, const std::vector<GateIndex>& gates);
    std::optional<Vec2> standingPlace(const Attempt& run, std::optional<AreaId> area, Vec2 near,
                                      const std::vector<GateIndex>& gates);
    void goToTipOf(Attempt& run, GateIndex door, AreaId area);
    bool cross(Attempt& run, const PlanStep& step, bool isLast);
    bool carryOut(Attempt& run, const PlanStep& step, bool isLast);

    // bot_lifts.cpp: ledges, and the lifts that open them.
    static Cracks cracksIn(const AreaMap& map);
    bool stridesOver(const Attempt& run, WallId ledge) const;
    WallFilter stillWalls() const;
    void addLedgeObstacles();
    bool staysInTheWay(const Attempt& run, const FloorSet::Ledge& ledge) const;
    bool crossesOnlyLedges(const Opening& opening) const;
    bool strideOver(Attempt& run, const Segment& stride);
    bool waitAtLedge(Attempt& run, const Done& isDone);

    // bot_touching.cpp: setting rules off.
    bool touch(Attempt& run, const PlanStep& step);
    std::vector<const Approach*> approachesFor(const Attempt& run, const PlanStep& step) const;
    bool hasTouched(const Attempt& run, const PlanStep& step) const;
    bool isAt(const Attempt& run, const Objective& objective) const;
    Vec2 nearestPointOf(const Objective& objective, Vec2 point) const;
    bool stepOff(Attempt& run, std::size_t objective, AreaIndex area);
    bool await(Attempt& run, const PlanStep& step);
    bool setOff(Attempt& run, const RemoteCause& cause);

    // bot_walking.cpp: getting there.
    bool travel(Attempt& run, Vec2 goal, const Done& isDone);
    bool follow(Attempt& run, Vec2 point, const Done& isDone);
    bool dodge(Attempt& run, Vec2 point, const Done& isDone);
    void giveWay(Attempt& run, Vec2 heading, int setbacks, const Done& isDone);
    void advance(Attempt& run, Vec2 move);

    const AreaMap& map_;
    const Level& level_;
    const Game* start_;
    Pace& pace_;
    double stride_; ///< Units a step.
    Budget budget_;
    Cracks cracks_;
    Navigator navigator_;
    std::vector<Obstacle> obstacles_;
    std::optional<std::vector<Segment>> looseEnds_;
    bool hasMovingHazards_ = false;

    // Of the present attempt.
    std::vector<bool> avoided_;      ///< By objective.
    std::vector<GateIndex> passing_; ///< The gates on the way to where it is going.
    GateIndex aimedGate_ = noGate;   ///< That it means to touch.
    Input input_;
    ThingIndex aimedThing_ = noThing;
    bool hasTouchedAim_ = false;
    bool teleported_ = false;
    bool wasStruck_ = false; ///< By a hazard that moves.
    bool hasMetTimedMover_ = false;
};

} // namespace carom::proof
