#include "play/enemies/walking_enemy.h"

namespace carom {

MovingBody WalkingEnemy::setOut(const Marker& marker, EnemyState& enemy, BodyIndex index,
                                const Colliders& walls, Vec2 gravity, Vec2 force) {
    const Character character{
        .position = enemy.position, .velocity = enemy.velocity, .radius = marker.enemyRadius};
    CharacterController& runner = runner_.emplace(walls, gravity, character, memory_, index);
    const bool facesLeft = (directionOf(marker.facing).x < 0) != enemy.hasTurned;
    const double run = facesLeft ? -marker.enemySpeed : marker.enemySpeed;
    // In the air it goes on as it went. One that starts there falls straight down.
    if (runner.floor()) {
        const bool goesOn = hasFloorAhead(enemy.position, run);
        const bool turns = !goesOn && hasFloorAhead(enemy.position, -run);
        enemy.hasTurned = enemy.hasTurned != turns;
        runner.runAt(goesOn ? run : turns ? -run : 0);
    } else if (enemy.velocity == Vec2{} && enemy.position != marker.position) {
        // It stands on another body, and must get off.
        runner.runAt(run);
    }
    if (force != Vec2{})
        runner.pull(force);
    return runner.body();
}

/// Whether it would still be wholly over a floor after this step, or has a wall to meet first.
bool WalkingEnemy::hasFloorAhead(Vec2 centre, double run) const {
    const CharacterController& runner = *runner_;
    const double radius = runner.shape().radius;
    const double reach = radius + std::abs(run) * stepSeconds;
    const Vec2 ahead = runner.across() * std::copysign(reach, run);
    if (runner.colliders().cast({centre, ahead}, 0))
        return true;
    const double depth = 2 * radius + reach * memory_.bearings->floorSlope;
    const auto below = runner.colliders().cast({centre + ahead, runner.down() * depth}, 0);
    if (!below)
        return false;
    // From one level floor to a lower one is a ledge too, unless it can roll back up.
    const auto isLevel = [&](const BodyContact& floor) {
        return std::abs(dot(floor.normal, runner.across())) < tolerance::roughlyParallel;
    };
    const bool isLower = below->second * depth > 1.25 * radius;
    return !isLower || (runner.isFloor(below->first) && !(isLevel(below->first) && isLevel(*runner.floor())));
}

void WalkingEnemy::finish(EnemyState& enemy) {
    const Stride& stride = runner_->stride();
    enemy.velocity = stride.floor ? Vec2{} : stride.velocity;
    enemy.hasTurned = enemy.hasTurned != (stride.blocked && stride.floor);
    runner_.reset();
}

} // namespace carom
