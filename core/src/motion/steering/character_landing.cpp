// The part of CharacterController that ends a step: up a stair, or down to the floor.

#include "motion/steering/character_controller.h"

namespace carom {

CharacterController::Meeting CharacterController::cast(const Sweep& sweep, const BodyCast* atBodies) const {
    Meeting first = colliders_.cast(sweep, stepSeconds);
    if (const Meeting other = atBodies ? (*atBodies)(sweep) : std::nullopt;
        other && (!first || other->second < first->second))
        first = other;
    return first;
}

/// How far it looks for a floor that it has left, as over the brow of a slope or down a stair.
double CharacterController::dropReach() const {
    return (std::abs(run_) * (1 + bearings_.floorSlope) + length(carry_)) * stepSeconds +
           shape_.radius / 100 + 4 * tolerance::storage + step_;
}

void CharacterController::shiftTo(Vec2 centre, std::vector<PathSegment>* paths) {
    if (paths)
        paths->push_back({index_, {stride_.position, centre}, stepSeconds, stepSeconds});
    stride_.position = centre;
}

/// It goes up, on by the rest of its run, and down. That counts if it ends on a floor that is low enough.
void CharacterController::walkUp(const BodyCast* atBodies, std::vector<PathSegment>* paths) {
    const auto endOf = [](const Sweep& sweep, const Meeting& met) { return sweep.at(met ? met->second : 1); };
    const Vec2 start = stride_.position;
    // On a slope, or on the edge of a stair, its lowest point is below the floor's.
    const double hang = shape_.extentAlong(down()) - dot(floor_->point - start, down());
    const Sweep rise = sweepOf(start, down() * -(step_ + std::max(hang, 0.0)));
    const Vec2 top = endOf(rise, cast(rise, atBodies));

    // A rounded corner, or a riser that leans back, can need more than the rest of the run to reach the
    // tread.
    const double rest = std::abs(run_) * (stepSeconds - blockedAt_);
    const double farthest = 2 * (rest + shape_.radius + step_);
    for (double ahead = std::max(rest, tolerance::storage); ahead <= farthest; ahead *= 2) {
        const Sweep onward = sweepOf(top, across() * std::copysign(ahead, run_));
        const Meeting wall = cast(onward, atBodies);
        if (wall && wall->second * ahead < tolerance::storage / 2)
            return;
        const Sweep drop = sweepOf(endOf(onward, wall), start - top);
        const Meeting tread = cast(drop, atBodies);
        // Past something thin, it comes down no lower than it was, and may fall from there.
        const double height = tread ? dot(floor_->point - tread->first.point, down()) : 0;
        if (height > step_ + tolerance::overlap || (tread && tread->first.body))
            return;
        if (!tread || isFloor(tread->first)) {
            for (const Vec2 centre : {top, drop.start, endOf(drop, tread)})
                shiftTo(centre, paths);
            blocked_ = false;
            return stopAt(stride_.position, stepSeconds);
        }
        if (wall)
            return;
    }
}

void CharacterController::land(Vec2 centre, Vec2 velocity, bool isHeld, const BodyCast* atBodies,
                               std::vector<PathSegment>* paths) {
    stride_.position = centre;
    if (!isComputable(sweepOf(centre, {})))
        return;
    stopAt(centre, stepSeconds);
    double fall = fallOf(velocity);
    if (!floor_)
        findFloor(fall);
    else if (blocked_ && step_ > 0 && run_ != 0 && !isHeld)
        walkUp(atBodies, paths);
    if (floor_) {
        // Standing, it goes back the way in which a turning floor has lifted it, or it would creep.
        const Sweep drop = sweepOf(stride_.position, (run_ == 0 ? -floor_->normal : down()) * dropReach());
        const Meeting below = isHeld || glides_ ? std::nullopt : cast(drop, atBodies);
        const bool lands = below && isFloor(below->first);
        if (lands)
            shiftTo(drop.at(below->second), paths);
        lookAt(stride_.position, stepSeconds);
        findFloor(0);
        if (!floor_ && lands)
            floor_ = below->first;
        fall = floor_ ? 0 : dot(carry_, down());
    }
    stride_.velocity = across() * (blocked_ ? 0 : run_) + down() * fall;
    if (floor_)
        stride_.floor = floor_->hitAt(stepSeconds);
    stride_.carry = floor_ ? floor_->velocity : carry_;
    stride_.blocked = blocked_;
}

} // namespace carom
