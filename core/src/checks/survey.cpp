#include "checks/survey.h"

#include "checks/fall_out.h"
#include "checks/space/step_off.h"
#include "collision/index/grid.h"

namespace carom {
namespace {

bool hasMotion(const Mover& mover) {
    return mover.turn != 0 || (mover.slide != Vec2{} && mover.when != MoverTrigger::Loop);
}

bool letsPlayerThrough(const Wall& wall) {
    return !wall.passes.empty() && wall.passes.has(passesPlayer);
}

} // namespace

Motion freed(const World& world, Vec2 position, double radius, Passer body) {
    const Grid& grid = gridOf(world);
    const auto blocks = [&](WallId wall) { return !grid.lets(wall, body); };
    return Query(world, WallFilter{.accepts = blocks}).slide(position, {}, radius);
}

Survey::Survey(const Level& level, Pace& pace) : level_(level), pace_(pace), plan_(level.walls, pace) {
    for (std::size_t mover = 0; mover < level.movers.size(); ++mover) {
        for (const WallId wall :
             hasMotion(level.movers[mover]) ? level.movers[mover].walls : std::vector<WallId>())
            moverOf_.set(wall, mover + 1);
    }
    if (!level.player)
        return;
    const Player& player = *level.player;
    const Motion start =
        pushedOut(player.position, player.radius, Passer::Player).value_or(Motion{player.position});
    freedStart_ = start.position;
    stuck_ = start.stuck;
    const auto alwaysHolds = [this](const Wall& wall) {
        return !wall.oneWay && moverOf_.find(wall.id) == 0 && !letsPlayerThrough(wall);
    };
    if (!std::ranges::all_of(level.walls, alwaysHolds))
        fixedPlan_.emplace(level.walls, pace, alwaysHolds);
    pace.report(0.2);
    const Barrier& barrier =
        barrier_.emplace(fixedPlan_ ? *fixedPlan_ : plan_, freedStart_, player.radius, pace);
    const auto areas = std::make_shared<const AreaKeys>(barrier, pace);
    Region::Labels landings{{areas->at(freedStart_), 1}};
    isHeld_ = barrier.holdsStart();
    AreaKeys::Probe probe(*areas);
    for (const Zone& zone : level.zones) {
        pace.tick();
        hasPads_ = hasPads_ || teleports(zone);
        if (zone.teleport)
            isHeld_ = landings.emplace(probe.at(freedPlayer(*zone.teleport)), 1).first->first != 0 && isHeld_;
    }
    region_ = std::make_shared<const Region>(barrier, areas, std::move(landings));
    pace.report(0.3);
    if (!stuck_ && !isHeld_)
        surveyWayOut(player);
    pace.report(0.4);
    prove(player, areas);
}

/// The walls that always hold leave a way out. This looks for one that needs no gate.
void Survey::surveyWayOut(const Player& player) {
    if (player.mode == PlayerMode::Platformer)
        fallOut_ = findFallOut(level_, pace_);
    else if (hasPads_ || moverOf_.size() > 0)
        return;
    else if (std::ranges::none_of(level_.walls, &Wall::oneWay))
        leakingPlaces_ = {freedStart_};
    else if (std::ranges::none_of(level_.walls, letsPlayerThrough))
        surveySolidPlan(player.radius);
}

// A barrier can judge only a place that is clear of its walls. Leaving out the one-way walls at the start
// would not do, since they hold the player once it is in front of them.
void Survey::surveySolidPlan(double radius) {
    std::vector<Vec2> places{freedStart_};
    if (overlapsOneWayWall(plan_, freedStart_, radius))
        places = placesToStepOff(plan_, world(), freedStart_, radius, pace_);
    if (places.empty())
        return;
    const bool nearestIsHeld = solidBarrier_.emplace(plan_, places.front(), radius, pace_).holdsStart();
    if (places.size() > 1) {
        const AreaKeys areas(*solidBarrier_, pace_);
        const auto isHeld = [&](Vec2 place) { return areas.at(place) != 0; };
        places.erase(std::remove_if(places.begin() + 1, places.end(), isHeld), places.end());
    }
    if (nearestIsHeld) {
        places.erase(places.begin());
        // The areas may lack some links, so the verdict is left to a barrier.
        if (places.empty() || solidBarrier_.emplace(plan_, places.front(), radius, pace_).holdsStart())
            return;
    }
    leakingPlaces_ = oneOnEachSide(plan_.segments(), places);
    leaksThroughStartWall_ = nearestIsHeld;
}

void Survey::prove(const Player& player, const std::shared_ptr<const AreaKeys>& areas) {
    const bool isInDoubt = !sealed().has_value() && !stuck_;
    const bool hasLocks =
        std::ranges::any_of(level_.movers, [](const Mover& mover) { return !mover.needs.empty(); });
    if (!isInDoubt && !hasExit(level_) && !hasLocks && !hasPads_)
        return;
    try {
        prover_ = std::make_unique<proof::Prover>(
            level_, *barrier_, areas, moverOf_, [this](Vec2 point) { return freedPlayer(point); }, pace_);
    } catch (const proof::TooMuchWork&) {
        leaving_.pastLimit = finishing_.pastLimit = true;
        return;
    }
    if (isInDoubt)
        leaving_ = prover_->canLeave();
    pace_.report(0.5);
    if (hasExit(level_))
        finishing_ = prover_->canFinish();
    // It could jump a wall, or be pushed through one by another.
    const bool mayTunnel =
        player.mode == PlayerMode::PushOut && player.speed / stepsPerSecond >= player.radius / 2;
    if (finishing_.can == false && (mayTunnel || (stuck_ && moverOf_.size() > 0)))
        finishing_ = {};
}

Vec2 Survey::freedPlayer(Vec2 position) const {
    return pushedOut(position, level_.player.value_or(Player{}).radius, Passer::Player)
        .value_or(Motion{position})
        .position;
}

std::optional<Motion> Survey::pushedOut(Vec2 position, double radius, Passer body) const {
    if (!plan_.segments().anyWithin(position, clearanceOf(radius)))
        return std::nullopt;
    const Motion motion = freed(world(), position, radius, body);
    return motion.stuck || motion.position != position ? std::optional(motion) : std::nullopt;
}

const Barrier* Survey::leakingBarrier() const {
    if (leakingPlaces_.empty())
        return nullptr;
    return solidBarrier_ ? &*solidBarrier_ : barrier();
}

std::optional<bool> Survey::sealed() const {
    // A mover may set a stuck player free.
    if (stuck_ ? moverOf_.size() == 0 : isHeld_)
        return true;
    if (leakingBarrier() || !fallOut_.empty())
        return false;
    return leaving_.can ? std::optional(!*leaving_.can) : std::nullopt;
}

CheckReport::Doubt Survey::doubt() const {
    using enum CheckReport::Doubt;
    if (!level_.player || sealed().has_value())
        return None;
    if (level_.player->mode == PlayerMode::Platformer && !stuck_)
        return Jumps;
    if (leaving_.pastLimit)
        return Limit;
    return moverOf_.size() > 0 ? Movers : hasPads_ ? Teleporters : OneWayWalls;
}

} // namespace carom
