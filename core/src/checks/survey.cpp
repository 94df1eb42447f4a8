#include "checks/survey.h"

#include "checks/space/step_off.h"

namespace carom {

Survey::Survey(const Level& level, Pace& pace)
    : level_(level), pace_(pace), plan_(level.walls, FloorPlan::OneWay::Solid, pace) {
    if (!level.player)
        return;
    const Player& player = *level.player;
    const Motion freedPlayer = pushedOut(player.position, player.radius).value_or(Motion{player.position});
    freedStart_ = freedPlayer.position;
    stuck_ = freedPlayer.stuck;
    if (std::ranges::any_of(level.walls, &Wall::oneWay))
        twoWayPlan_.emplace(level.walls, FloorPlan::OneWay::Gone, pace);
    pace.report(0.2);
    const Barrier& barrier =
        barrier_.emplace(twoWayPlan_ ? *twoWayPlan_ : plan_, freedStart_, player.radius, pace);
    if (!stuck_ && !barrier.holdsStart()) {
        if (twoWayPlan_)
            surveySolidOneWays(player.radius);
        else
            leakingPlaces_ = {freedStart_};
    }
    pace.report(0.5);
    region_ = std::make_shared<const Region>(barrier, pace);
}

// A barrier can judge only a place that is clear of its walls. Leaving out the one-way walls at the start
// would not do, since they hold the player once it is in front of them.
void Survey::surveySolidOneWays(double radius) {
    std::vector<Vec2> places{freedStart_};
    if (overlapsOneWayWall(plan_, freedStart_, radius))
        places = placesToStepOff(plan_, world(), freedStart_, radius, pace_);
    if (places.empty())
        return;
    const bool nearestIsHeld = solidBarrier_.emplace(plan_, places.front(), radius, pace_).holdsStart();
    if (places.size() > 1) {
        const Region region(*solidBarrier_, pace_);
        const auto isHeld = [&](Vec2 place) { return !region.isOutside(place); };
        places.erase(std::remove_if(places.begin() + 1, places.end(), isHeld), places.end());
    }
    if (nearestIsHeld) {
        places.erase(places.begin());
        // A region may lack some links, so the verdict is left to a barrier.
        if (places.empty() || solidBarrier_.emplace(plan_, places.front(), radius, pace_).holdsStart())
            return;
    }
    leakingPlaces_ = oneOnEachSide(plan_.segments(), places);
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
    if (stuck_ || (barrier_ && barrier_->holdsStart()))
        return true;
    return leakingBarrier() ? std::optional(false) : std::nullopt;
}

} // namespace carom
