#include "checks/survey.h"

namespace carom {

Survey::Survey(const Level& level, Pace& pace)
    : level_(level), pace_(pace), plan_(level.walls, FloorPlan::OneWay::Solid, pace) {
    if (!level.player)
        return;
    const Player& player = *level.player;
    const Motion freedPlayer = pushedOut(player.position, player.radius).value_or(Motion{player.position});
    const Vec2 start = freedPlayer.position;
    stuck_ = freedPlayer.stuck;
    if (std::ranges::any_of(level.walls, &Wall::oneWay))
        twoWayPlan_.emplace(level.walls, FloorPlan::OneWay::Gone, pace);
    pace.report(0.2);
    const Barrier& barrier = barrier_.emplace(twoWayPlan_ ? *twoWayPlan_ : plan_, start, player.radius, pace);
    if (twoWayPlan_ && !barrier.holdsStart())
        solidBarrier_.emplace(plan_, start, player.radius, pace);
    pace.report(0.5);
    region_ = std::make_shared<const Region>(barrier, pace);
}

std::optional<Motion> Survey::pushedOut(Vec2 position, double radius) const {
    if (!plan_.segments().anyWithin(position, clearanceOf(radius)))
        return std::nullopt;
    const World& world = world_ ? *world_ : world_.emplace(level_.walls);
    const Motion motion = freed(world, position, radius);
    return motion.stuck || motion.position != position ? std::optional(motion) : std::nullopt;
}

const Barrier* Survey::leakingBarrier() const {
    const Barrier* strictest = solidBarrier_ ? &*solidBarrier_ : barrier();
    return !stuck_ && strictest && !strictest->holdsStart() ? strictest : nullptr;
}

std::optional<bool> Survey::sealed() const {
    if (stuck_ || (barrier_ && barrier_->holdsStart()))
        return true;
    return leakingBarrier() ? std::optional(false) : std::nullopt;
}

} // namespace carom
