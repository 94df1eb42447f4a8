#include "checks/survey.h"

#include "checks/fall_out.h"
#include "checks/space/step_off.h"

namespace carom {

Survey::Survey(const Level& level, Pace& pace) : level_(level), pace_(pace), plan_(level.walls, pace) {
    for (std::size_t mover = 0; mover < level.movers.size(); ++mover) {
        for (const WallId wall : level.movers[mover].walls)
            moverOf_.set(wall, mover + 1);
    }
    if (!level.player)
        return;
    const Player& player = *level.player;
    const Motion freedPlayer = pushedOut(player.position, player.radius).value_or(Motion{player.position});
    freedStart_ = freedPlayer.position;
    stuck_ = freedPlayer.stuck;
    const auto alwaysHolds = [this](const Wall& wall) { return !wall.oneWay && moverOf_.find(wall.id) == 0; };
    if (!std::ranges::all_of(level.walls, alwaysHolds))
        twoWayPlan_.emplace(level.walls, pace, alwaysHolds);
    pace.report(0.2);
    const Barrier& barrier =
        barrier_.emplace(twoWayPlan_ ? *twoWayPlan_ : plan_, freedStart_, player.radius, pace);
    if (!stuck_ && !barrier.holdsStart())
        surveyWayOut(player);
    pace.report(0.5);
    region_ = std::make_shared<const Region>(barrier, pace);
}

/// The walls that always hold leave a way out. This looks for one that the player can surely take.
void Survey::surveyWayOut(const Player& player) {
    if (player.mode == PlayerMode::Platformer)
        fallOut_ = findFallOut(level_, pace_);
    else if (!twoWayPlan_)
        leakingPlaces_ = {freedStart_};
    else if (moverOf_.size() == 0)
        surveySolidPlan(plan_, player.radius);
    else if (fenceMoversIn(player.radius))
        surveySolidPlan(fencedPlan_.emplace(fencedWalls_, pace_), player.radius);
}

/// False if the player starts within a mover's range, where there is no telling what becomes of it.
bool Survey::fenceMoversIn(double radius) {
    std::vector<Box> ranges(level_.movers.size());
    for (const Wall& wall : level_.walls) {
        pace_.tick();
        if (const std::size_t mover = moverOf_.find(wall.id); mover != 0)
            ranges[mover - 1].include(sweptBounds(level_.movers[mover - 1], segmentOf(wall)));
        else
            fencedWalls_.push_back({wall.id, wall.from, wall.to, wall.bounce, wall.oneWay});
    }
    std::erase_if(ranges, [](const Box& range) { return range.isEmpty(); });
    for (const Box& range : ranges) {
        const std::array corners{range.min, Vec2{range.max.x, range.min.y}, range.max,
                                 Vec2{range.min.x, range.max.y}};
        for (std::size_t i = 0; i < corners.size(); ++i)
            fencedWalls_.push_back({0, corners[i], corners[(i + 1) % corners.size()]});
    }
    return std::ranges::none_of(ranges,
                                [&](const Box& range) { return range.grown(radius).contains(freedStart_); });
}

// A barrier can judge only a place that is clear of its walls. Leaving out the one-way walls at the start
// would not do, since they hold the player once it is in front of them.
void Survey::surveySolidPlan(const FloorPlan& plan, double radius) {
    std::vector<Vec2> places{freedStart_};
    if (overlapsOneWayWall(plan, freedStart_, radius))
        places = placesToStepOff(plan, world(), freedStart_, radius, pace_);
    if (places.empty())
        return;
    const bool nearestIsHeld = solidBarrier_.emplace(plan, places.front(), radius, pace_).holdsStart();
    if (places.size() > 1) {
        const Region region(*solidBarrier_, pace_);
        const auto isHeld = [&](Vec2 place) { return !region.isOutside(place); };
        places.erase(std::remove_if(places.begin() + 1, places.end(), isHeld), places.end());
    }
    if (nearestIsHeld) {
        places.erase(places.begin());
        // A region may lack some links, so the verdict is left to a barrier.
        if (places.empty() || solidBarrier_.emplace(plan, places.front(), radius, pace_).holdsStart())
            return;
    }
    leakingPlaces_ = oneOnEachSide(plan.segments(), places);
    leaksThroughStartWall_ = nearestIsHeld;
}

std::optional<Motion> Survey::pushedOut(Vec2 position, double radius) const {
    if (!plan_.segments().anyWithin(position, clearanceOf(radius)))
        return std::nullopt;
    const Motion motion = freed(world(), position, radius);
    return motion.stuck || motion.position != position ? std::optional(motion) : std::nullopt;
}

const Barrier* Survey::leakingBarrier() const {
    if (leakingPlaces_.empty())
        return nullptr;
    return solidBarrier_ ? &*solidBarrier_ : barrier();
}

std::optional<bool> Survey::sealed() const {
    // A mover may set a stuck player free.
    if (stuck_ ? moverOf_.size() == 0 : barrier_ && barrier_->holdsStart())
        return true;
    return leakingBarrier() || !fallOut_.empty() ? std::optional(false) : std::nullopt;
}

CheckReport::Doubt Survey::doubt() const {
    using enum CheckReport::Doubt;
    if (!level_.player || sealed())
        return None;
    if (level_.player->mode == PlayerMode::Platformer && !stuck_)
        return Jumps;
    return moverOf_.size() > 0 ? Movers : OneWayWalls;
}

} // namespace carom
