#include "checks/survey.h"

#include "collision/index/grid.h"
#include "collision/response/free_spot.h"
#include "collision/search/grid_joints.h"
#include "paths/mover_filter.h"
#include "play/stage.h"

#include <cassert>

namespace carom {
namespace {

bool letsPlayerThrough(const Wall& wall) {
    return !wall.passes.empty() && wall.passes.has(passesPlayer);
}

std::optional<Game> gameWithFloors(const Level& level) {
    return hasFloorsInPlay(level) ? std::optional(Game(level)) : std::nullopt;
}

const FloorSet* floorsOf(const std::optional<Game>& game) {
    return game ? &*stageOf(*game).floors : nullptr; // NOLINT(bugprone-unchecked-optional-access)
}

std::optional<Level> flattened(const Level& level, const FloorSet* floors) {
    if (!floors)
        return std::nullopt;
    std::optional flat(level);
    flat->walls.insert(flat->walls.end(), floors->walls().begin(), floors->walls().end());
    flat->movers = floors->withLedges(std::move(flat->movers));
    return flat;
}

} // namespace

Motion freed(const Level& level, const World& world, Vec2 position, BodyShape shape, BodyType body) {
    const Grid& grid = gridOf(world);
    const WallFilter shown = withoutMovers(level, &Mover::hidden);
    const auto blocks = [&](WallId wall) { return !grid.lets(wall, body) && shown.keeps(wall); };
    const WallFilter filter{.accepts = blocks};
    if (!shape.box)
        return Query(world, filter).slide(position, {}, shape.radius);
    const Obstacles walls(grid, &filter);
    const GridJoints joints(walls);
    const FreeSpot spot = freeSpotNear(walls, {position, {}, shape.radius, &joints, shape.box});
    return {.position = spot.position, .stuck = spot.stuck};
}

Survey::Survey(const Level& level, Pace& pace, const proof::Abroad* abroad)
    : played_(level), standIn_(standInFor(level)), floored_(gameWithFloors(level)),
      flat_(flattened(level, floorsOf(floored_))), level_(standIn_ ? standIn_->level
                                                          : flat_  ? *flat_
                                                                   : level),
      pace_(pace), rules_(level_, pace, floorsOf(floored_), abroad), plan_(level.walls, pace),
      types_(level.types) {
    if (flat_)
        flatPlan_.emplace(flat_->walls, pace);
    for (std::size_t mover = 0; mover < level.movers.size(); ++mover) {
        for (const WallId wall : rules_.givesWay(mover) ? level_.movers[mover].walls : std::vector<WallId>())
            moverOf_.set(wall, mover + 1);
    }
    if (!level.player) {
        balls_ = balls::proveBalls(*this);
        return;
    }
    const Player& player = *level_.player;
    const Motion start = freedPlayer(player.position);
    freedStart_ = start.position;
    stuck_ = start.stuck;
    const auto mayMakeRoom = [&](const Wall& wall) {
        const std::size_t mover = moverOf_.find(wall.id);
        return mover != 0 &&
               sweptBounds(level.movers[mover - 1], segmentOf(wall))
                   .overlaps(Box::around(freedStart_, (reachInRadii + 1) * boxShapeOf(player).outerRadius()));
    };
    mayGetFree_ = stuck_ && std::ranges::any_of(level.walls, mayMakeRoom);
    const auto alwaysHolds = [this](const Wall& wall) {
        return !wall.oneWay && moverOf_.find(wall.id) == 0 && !letsPlayerThrough(wall);
    };
    if (flat_ || !std::ranges::all_of(level.walls, alwaysHolds))
        fixedPlan_.emplace(level_.walls, pace, alwaysHolds);
    pace.report(0.2);
    const Barrier& barrier =
        barrier_.emplace(fixedPlan_ ? *fixedPlan_ : plan_, freedStart_, player.radius, pace);
    const auto areas = std::make_shared<const AreaLocator>(barrier, pace);
    surveyRegion(areas);
    pace.report(0.3);
    if (standIn_)
        playedRules_.emplace(played_, pace_, nullptr, abroad);
    if (abroad) {
        if (!rules_.isPlatformer())
            makeProver(areas);
        return;
    }
    if (!stuck_ && rules_.isPlatformer()) {
        provePlatformer(areas);
        return;
    }
    if (!stuck_ && !isHeld_)
        surveyWayOut(player);
    pace.report(0.4);
    prove(areas);
}

void Survey::surveyRegion(const std::shared_ptr<const AreaLocator>& areas) {
    Region::Labels reached{{areas->at(freedStart_), 1}};
    landings_ = {level_.player->position, freedStart_};
    isHeld_ = barrier_->holdsStart();
    AreaLocator::Probe probe(*areas);
    const auto landAt = [&](Vec2 destination) {
        pace_.tick();
        landings_.push_back(destination);
        const AreaId area = probe.at(landings_.emplace_back(freedPlayer(destination).position));
        isHeld_ = isHeld_ && area != 0;
        return reached.emplace(area, 1).second;
    };
    std::ranges::for_each(rules_.destinations(), landAt);
    std::ranges::for_each(rules_.entrances(), landAt);
    // A marker that is a checkpoint counts only once it can be touched.
    std::vector checkpoints = rules_.checkpoints();
    for (bool grows = true; std::exchange(grows, false);) {
        region_ = std::make_shared<const Region>(*barrier_, areas, reached);
        Region::Probe region(*region_);
        std::erase_if(checkpoints, [&](const std::pair<const BoundRule*, const Effect*>& checkpoint) {
            const RuleThing& owner = rules_.book()[checkpoint.first->thing];
            if (owner.kind == Event::Source::Marker && owner.enemy < 0 &&
                !mayTouch(level_.markers[owner.index], region))
                return false;
            grows = landAt(rules_.book()[checkpoint.first->targetOf(*checkpoint.second)].place) || grows;
            return true;
        });
    }
}

/// The walls that always hold leave a way out. This looks for one that needs no gate, and so no playthrough.
void Survey::surveyWayOut(const Player& player) {
    if (rules_.hasTeleporters() || moverOf_.size() > 0)
        return;
    if (std::ranges::none_of(level_.walls, &Wall::oneWay))
        leakingBarrier_ = barrier();
    // A barrier can judge only a place that is clear of its walls.
    else if (std::ranges::none_of(level_.walls, letsPlayerThrough) &&
             !solidPlan().segments().anyWithin(freedStart_, clearanceOf(player.radius)) &&
             !solidBarrier_.emplace(solidPlan(), freedStart_, player.radius, pace_).holdsStart())
        leakingBarrier_ = &*solidBarrier_;
}

/// False if that is past its limit.
bool Survey::makeProver(const std::shared_ptr<const AreaLocator>& areas) {
    prover_ =
        std::make_unique<proof::Prover>(proof::ProverInput{rules_, solidPlan(), *barrier_, areas, moverOf_,
                                                           [this](Vec2 point) { return freedPlayer(point); },
                                                           [this]() -> const Game& { return game(); }},
                                        pace_);
    if (prover_->isPastLimit())
        prover_.reset();
    return prover_ != nullptr;
}

void Survey::prove(const std::shared_ptr<const AreaLocator>& areas) {
    const bool isInDoubt = !sealed().has_value() && !stuck_;
    const bool hasLocks =
        std::ranges::any_of(level_.movers, [](const Mover& mover) { return !mover.needs.empty(); });
    const bool mayBarMarkers = !level_.markers.empty() && std::ranges::any_of(level_.walls, &Wall::oneWay);
    if (!isInDoubt && !hasExit(level_) && !hasLocks && !mayBarMarkers && !rules_.hasTeleporters())
        return;
    if (!makeProver(areas)) {
        leaving_.pastLimit = finishing_.pastLimit = true;
        return;
    }
    if (isInDoubt)
        leaving_ = prover_->canLeave();
    pace_.report(0.5);
    if (hasExit(level_))
        proveFinishing();
}

void Survey::proveFinishing() {
    finishing_ = prover_->canFinish();
    if (finishing_.can == false && (mayMissAWay() || mayGetFree_))
        finishing_ = {};
    assert(finishing_.can != true || finishing_.run->game.situation().finished);
    if (finishing_.can != true)
        return;
    races_ = proof::timesToSpare(prover_->map(), game(), *finishing_.run, pace_);
    if (!proof::mayHaveSoftlocks(*prover_))
        softlocks_.emplace();
    else if (!level_.notes.incomplete && !mayTunnel() && !rules_.hasOutsideCauses())
        softlocks_ = proof::findSoftlocks(*prover_, pace_);
}

void Survey::provePlatformer(const std::shared_ptr<const AreaLocator>& areas) {
    platformer_ = std::make_unique<platformer::Proof>(playedRules(), game(), pace_);
    if (!isHeld_)
        leaving_ = platformer_->canLeave();
    // What holds a player that flies holds this one too.
    if (!isHeld_ && !leaving_.can && makeProver(areas) &&
        std::exchange(prover_, nullptr)->canLeave().can == false)
        leaving_ = {false};
    pace_.report(0.4);
    if (hasExit(level_)) {
        finishing_ = platformer_->canFinishAtOnce();
        // The proof for a player that flies keeps better count of keys, and can name the door.
        if (finishing_.can != true && !platformer_->fallsShort() && !mayMissAWay() && makeProver(areas)) {
            if (proof::Answer flying = prover_->canFinish(); flying.can == false)
                finishing_ = std::move(flying);
            else
                prover_.reset();
        }
        if (!finishing_.can)
            finishing_ = platformer_->canFinish();
    }
    pace_.report(0.5);
    platformer_->complete(landmarks());
}

bool Survey::mayTunnel() const {
    if (!barrier_ || level_.player.value_or(Player{}).mode != PlayerMode::PushOut)
        return false;
    const double radius = barrier_->radius();
    const double stride = level_.player.value_or(Player{}).speed / stepsPerSecond;
    // A circle that is held in a gap has its centre this near to the gap's line, and one step may take it
    // across.
    const auto isCrossedInAStep = [&](const Gap& gap) {
        return gap.width() * gap.width() / 4 + stride * stride >= radius * radius;
    };
    return stride >= radius / 2 || std::ranges::any_of(barrier_->links(), isCrossedInAStep);
}

std::shared_ptr<const Region> Survey::regionForMarkers() const {
    // What bars every exit is reported as that, and not again for each marker behind it.
    const bool heedsGates = prover_ && !rules_.isPlatformer() && !stuck_ && !mayMissAWay() &&
                            finishing_.can != false && !prover_->map().gates().all().empty();
    const std::shared_ptr<const Region> gated = heedsGates ? prover_->regionWithoutDoors() : nullptr;
    return gated ? gated : region_;
}

bool Survey::mayTouch(const Marker& marker, Region::Probe& probe) const {
    if (rules_.moves(rules_.thingOf(marker)))
        return true;
    const MarkerSpot spot{marker.position, touchRadiusOf(marker, types_.find(marker.type))};
    return mayTouchMarker(*barrier(), spot, probe, landings_, pace_);
}

const std::shared_ptr<const World>& Survey::sharedWorld() const {
    return world_ ? world_ : world_ = std::make_shared<const World>(level_.walls);
}

const Game& Survey::game() const {
    return game_ ? *game_
                 : game_.emplace(gameToProve(floored_ ? *floored_ : Game(played_, sharedWorld()), rules_));
}

Motion Survey::freedPlayer(Vec2 position) const {
    const BoxShape shape = boxShapeOf(level_.player.value_or(Player{}));
    return pushedOut(position, shape, BodyType::Player).value_or(Motion{position});
}

std::optional<Motion> Survey::pushedOut(Vec2 position, BodyShape shape, BodyType body) const {
    if (!solidPlan().segments().anyWithin(position, clearanceOf(shape.outerRadius())))
        return std::nullopt;
    const Motion motion = freed(level_, world(), position, shape, body);
    return motion.stuck || motion.position != position ? std::optional(motion) : std::nullopt;
}

std::optional<bool> Survey::sealed() const {
    if (stuck_ ? !mayGetFree_ : isHeld_)
        return true;
    if (leakingBarrier())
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
    return moverOf_.size() > 0 ? Movers : rules_.hasTeleporters() ? Teleporters : OneWayWalls;
}

} // namespace carom
