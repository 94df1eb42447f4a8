#pragma once

#include "checks/balls/ball_proof.h"
#include "checks/landmarks.h"
#include "checks/platformer/proof.h"
#include "checks/proof/races.h"
#include "checks/proof/softlocks.h"
#include "checks/stand_in.h"
#include "play/stage.h"

#include <carom/pace.h>
#include <carom/types.h>

namespace carom {

/// What the checks share: the walls by place, what holds the player, and what it can do.
class Survey {
public:
    /// All must outlive it. For a level of a campaign it only prepares the proof, and has no verdicts.
    Survey(const Level& level, Pace& pace, const proof::Abroad* abroad = nullptr);

    /// For a player that is a box, the level of `standInFor`. With floors, their ledges follow its walls.
    const Level& level() const { return level_; }
    Pace& pace() const { return pace_; }
    const proof::RuleFacts& rules() const { return rules_; }
    /// The same for the level that is played, where a stand-in has taken its place.
    const proof::RuleFacts& playedRules() const { return playedRules_ ? *playedRules_ : rules_; }
    /// Of all the walls that were drawn.
    const FloorPlan& plan() const { return plan_; }
    /// Whether the two keep their places to each other: both are still, or have one mover.
    bool moveAlike(WallId a, WallId b) const { return moverOf_.find(a) == moverOf_.find(b); }
    /// Whether the wall is ever anywhere but where it was drawn.
    bool givesWay(WallId wall) const { return moverOf_.find(wall) != 0; }
    /// False if a barrier of all the walls has already searched for crossings, and found none.
    bool mayHaveCrossings() const { return fixedPlan_ || !barrier_ || barrier_->hasCrossings(); }

    // These are built when they are first asked for.
    const World& world() const { return floored_ ? solidWorldOf(*floored_) : *sharedWorld(); }
    /// At its start, with no enemies.
    const Game& game() const;
    const Landmarks& landmarks() const { return landmarks_ ? *landmarks_ : landmarks_.emplace(level_); }

    /// Where the core puts a body that starts in a wall. Nothing if it leaves the body where it is.
    std::optional<Motion> pushedOut(Vec2 position, BodyShape shape, BodyType body) const;

    /// The player's start, once it is pushed out of any wall.
    Vec2 freedStart() const { return freedStart_; }

    /// By the walls that always hold, wherever it starts or is put.
    bool isHeld() const { return isHeld_; }
    std::optional<bool> sealed() const;
    CheckReport::Doubt doubt() const;
    /// Whether a player in push-out mode moves far enough in a step to get through a wall or a gap that holds
    /// one that slides. No proof of a no then counts.
    bool mayTunnel() const;
    /// The same holds if the circle that stands in for a box may miss a way.
    bool mayMissAWay() const { return mayTunnel() || (standIn_ && standIn_->mayMissAWay); }
    /// With one-way walls solid. Null unless the player gets out even so, in a level with no other gates.
    const Barrier* leakingBarrier() const { return leakingBarrier_; }
    /// Of the walls that always hold the player. Null with no player.
    const Barrier* barrier() const { return barrier_ ? &*barrier_ : nullptr; }
    /// What `barrier` leaves to the player, from its start and from where any teleporter leads.
    const std::shared_ptr<const Region>& region() const { return region_; }
    /// Less what one-way walls, ledges and teleporters keep the player from, with every door open.
    std::shared_ptr<const Region> regionForMarkers() const;
    /// Whether the player could touch the marker from the probe's region. The level has a player.
    bool mayTouch(const Marker& marker, Region::Probe& probe) const;

    /// Null unless an exit, a lock, a teleporter, a marker among one-way walls or a doubt about the way out
    /// calls for one. A platformer has one only if that shows why the level cannot be finished.
    proof::Prover* prover() const { return prover_.get(); }
    /// Null unless the player is a platformer that can move.
    const platformer::Proof* platformer() const { return platformer_.get(); }
    /// Through gates or by jumps, where the barriers could not tell.
    const proof::Answer& leaving() const { return leaving_; }
    const proof::Answer& finishing() const { return finishing_; }
    /// Of the timed gates on the way of the solution.
    const std::vector<proof::TimeToSpare>& races() const { return races_; }
    /// Absent unless the level can be finished, and its softlocks were looked for.
    const std::optional<proof::Softlocks>& softlocks() const { return softlocks_; }
    /// Absent unless the level is a game of balls, with no player.
    const std::optional<balls::BallVerdicts>& balls() const { return balls_; }

private:
    const std::shared_ptr<const World>& sharedWorld() const;
    const FloorPlan& solidPlan() const { return flatPlan_ ? *flatPlan_ : plan_; }
    Motion freedPlayer(Vec2 position) const;
    void surveyRegion(const std::shared_ptr<const AreaLocator>& areas);
    void surveyWayOut(const Player& player);
    void prove(const std::shared_ptr<const AreaLocator>& areas);
    bool makeProver(const std::shared_ptr<const AreaLocator>& areas);
    void proveFinishing();
    void provePlatformer(const std::shared_ptr<const AreaLocator>& areas);

    const Level& played_;
    std::optional<StandIn> standIn_;
    std::optional<Game> floored_; ///< Only with floors, whose ledges its stage has.
    std::optional<Level> flat_;
    const Level& level_;
    Pace& pace_;
    proof::RuleFacts rules_;
    FloorPlan plan_;
    std::optional<FloorPlan> flatPlan_;  ///< With the ledges.
    std::optional<FloorPlan> fixedPlan_; ///< Absent where it would equal `plan_`.
    HashTable<std::size_t> moverOf_;     ///< By wall, counted from 1. Only for movers that give way.
    std::optional<Barrier> barrier_;
    std::optional<Barrier> solidBarrier_; ///< Present where one-way walls could change the verdict.
    std::shared_ptr<const Region> region_;
    Vec2 freedStart_;
    std::vector<Vec2>
        landings_; ///< The start and each teleporter's destination, before and after the freeing.
    const Barrier* leakingBarrier_ = nullptr;
    bool isHeld_ = false;     ///< By the walls that always hold, wherever it is teleported to.
    bool stuck_ = false;      ///< The player starts where it cannot move at all.
    bool mayGetFree_ = false; ///< Unless a mover near it makes room.
    std::optional<balls::BallVerdicts> balls_;
    mutable std::shared_ptr<const World> world_;
    mutable std::optional<Landmarks> landmarks_;
    TypeIndex types_;
    mutable std::optional<Game> game_;
    std::unique_ptr<proof::Prover> prover_;
    std::optional<proof::RuleFacts> playedRules_; ///< For a platformer that has a stand-in.
    std::unique_ptr<platformer::Proof> platformer_;
    proof::Answer leaving_;
    proof::Answer finishing_;
    std::vector<proof::TimeToSpare> races_;
    std::optional<proof::Softlocks> softlocks_;
};

/// A move of nothing, which only frees the body from the walls that are there at the level's start.
Motion freed(const Level& level, const World& world, Vec2 position, BodyShape shape, BodyType body);

} // namespace carom
