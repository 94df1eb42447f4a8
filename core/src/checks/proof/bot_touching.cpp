// The part of the bot that sets rules off, and waits for them.

#include "checks/proof/bot.h"
#include "play/touches.h"

namespace carom::proof {

bool Bot::isAt(const Attempt& run, const Objective& objective) const {
    const Situation& situation = run.game.situation();
    return objective.kind == kindOf<Zone>()
               ? std::ranges::binary_search(situation.stays, Stay{playerBody, objective.source})
               : std::ranges::binary_search(situation.touchings, Touching{playerBody, objective.thing});
}

Vec2 Bot::nearestPointOf(const Objective& objective, Vec2 point) const {
    Vec2 nearest = objective.kind == kindOf<Zone>() ? closestPoint(level_.zones[objective.source], point)
                                                    : objective.position;
    for (const Segment& wall : objective.walls)
        nearest = distance(wall, point) < distance(nearest, point) ? closestPoint(wall, point) : nearest;
    return nearest;
}

bool Bot::hasTouched(const Attempt& run, const PlanStep& step) const {
    const Objective& objective = map_.objectives()[step.approach->objective];
    const Situation& situation = run.game.situation();
    // Another teleporter that leads to the same place will do.
    if (step.landing)
        return situation.finished || (teleported_ && run.position() == map_.landings()[*step.landing].point);
    if (objective.kind == kindOf<Mover>() &&
        !map_.facts().book().hasRule(objective.thing, Cause::Touch, sorts::player) &&
        !map_.facts().book().hasRule(objective.thing, Cause::Leave, sorts::player))
        return level_.movers[objective.source].spends ? situation.movers[objective.source].unlocked
                                                      : situation.movers[objective.source].outward;
    return hasTouchedAim_ || (objective.exit && situation.finished) ||
           stageOf(run.game).isGone(situation, objective.thing);
}

/// Into that area if it can.
bool Bot::stepOff(Attempt& run, std::size_t index, AreaIndex area) {
    const Objective& objective = map_.objectives()[index];
    if (objective.kind == kindOf<Mover>())
        advance(run, {});
    if (!isAt(run, objective))
        return true;
    std::optional<Vec2> outside;
    if (objective.gate != noGate && objective.kind == kindOf<Zone>()) {
        outside = standingPlace(run, map_.areas()[area].id, run.position(), {objective.gate});
        if (!outside && objective.removesPlayer)
            outside = standingPlace(run, std::nullopt, run.position(), {objective.gate});
    }
    for (const Approach& approach : outside ? std::span<const Approach>() : map_.areas()[area].approaches) {
        if (approach.objective != index)
            continue;
        const Vec2 point =
            approach.point +
            normalized(approach.point - nearestPointOf(objective, approach.point)) * (8 * tolerance::storage);
        const bool isClear = objective.kind == kindOf<Zone>()
                                 ? !isInZone(level_.zones[objective.source], point, map_.fixed().radius())
                                 : distance(point, objective.position) >
                                       objective.radius + markerReachOf(map_.fixed().radius());
        if (isClear && !map_.fixed().plan().segments().anyWithin(point, map_.fixed().clearance()) &&
            (!outside || distance(point, run.position()) < distance(*outside, run.position())))
            outside = point;
    }
    // The area may lie wholly within the zone, if the player has been put there.
    if (!outside && objective.gate != noGate && objective.kind == kindOf<Zone>())
        outside = standingPlace(run, std::nullopt, run.position(), {objective.gate});
    return outside && travel(run, *outside, {}) && !isAt(run, objective);
}

/// The nearest first. Among ledges some may lie where only a point gets to, so there it has several.
std::vector<const Approach*> Bot::approachesFor(const Attempt& run, const PlanStep& step) const {
    std::vector<const Approach*> found;
    for (const Approach& other : map_.areas()[step.area].approaches) {
        if (other.objective == step.approach->objective && other.conditions.empty())
            found.push_back(&other);
    }
    std::ranges::stable_sort(found, {},
                             [&](const Approach* one) { return distance(one->point, run.position()); });
    found.resize(std::min<std::size_t>(found.size(), map_.facts().floors() ? 12 : 1));
    return found.empty() ? std::vector{step.approach} : found;
}

bool Bot::touch(Attempt& run, const PlanStep& step) {
    const Objective& objective = map_.objectives()[step.approach->objective];
    // A touch begins only once the last has ended.
    if (!stageOf(run.game).isGone(run.game.situation(), objective.thing) &&
        !(objective.exit && run.game.situation().finished) && isAt(run, objective) &&
        !stepOff(run, step.approach->objective, step.area))
        return false;
    avoided_[step.approach->objective] = false;
    const std::vector<const Approach*> approaches = approachesFor(run, step);
    const Approach* nearest = approaches.front();
    for (const Condition& gates : nearest->conditions)
        intendToPass(run, {gates.begin(), gates.end()});

    teleported_ = hasTouchedAim_ = false;
    aimedGate_ = objective.gate;
    aimedThing_ = objective.thing;
    const Done isDone = [&] { return hasTouched(run, step); };
    const auto getsTo = [&, start = run.inputs.stepCount()](const Approach* approach) {
        return isDone() || (run.inputs.stepCount() == start && travel(run, approach->point, isDone));
    };
    if (std::ranges::any_of(approaches, getsTo) && !isDone()) {
        const Vec2 way = nearestPointOf(objective, run.position()) - run.position();
        advance(run, normalized(way) * std::min(stride_, length(way)));
        // What a mover carries comes back to where it was drawn.
        const ThingIndex carrier = objective.kind == kindOf<Mover>()
                                       ? objective.thing
                                       : map_.facts().book()[objective.thing].carrier;
        const double patience =
            carrier == noThing ? 0
                               : periodOf(level_.movers[map_.facts().book()[carrier].index]) * stepsPerSecond;
        for (int waited = 0; waited < patience && !isDone() && !budget_.isExhausted(); ++waited)
            advance(run, {});
    }
    // A lift may yet have to bring it within reach.
    const auto isUnderWay = [&](const Mover& mover) {
        const MoverState& state = run.game.situation().movers[&mover - level_.movers.data()];
        return !mover.floors.empty() && state.outward && state.progress < 1 && isDoor(mover);
    };
    while (!nearest->conditions.empty() && !isDone() && !budget_.isExhausted() &&
           std::ranges::any_of(level_.movers, isUnderWay))
        advance(run, {});
    const bool hasDoneIt = isDone();
    aimedGate_ = noGate;
    aimedThing_ = noThing;
    if (step.landing)
        run.lastGate = run.path.size() - 1;
    if (nearest->conditions.empty()) {
        passing_.clear();
        input_.buttons.clear();
    }
    // On a plate that must be stood on, it lets the gate open all the way.
    const auto isOpening = [](const MoverState& mover) {
        return mover.opened && mover.outward && mover.progress < 1;
    };
    const bool holdsOn =
        hasDoneIt && map_.facts().book().hasRule(objective.thing, Cause::Leave, sorts::player);
    for (int waited = 0; holdsOn && waited < 60 * stepsPerSecond && isAt(run, objective); ++waited) {
        advance(run, {});
        if (std::ranges::none_of(run.game.situation().movers, isOpening))
            break;
    }
    // What lies at a checkpoint is touched in the step after a death.
    if (hasDoneIt && step.dies)
        advance(run, {});
    return hasDoneIt;
}

bool Bot::await(Attempt& run, const PlanStep& step) {
    const Pending& pending = *step.waitsFor;
    if (pending.kind == Pending::Kind::Inside)
        return stepOff(run, pending.index, step.area);
    // Nothing is gained by waiting for a gate to shut.
    const RuleBook& book = map_.facts().book();
    const BoundRule* rule = pending.kind == Pending::Kind::Timer ? &book.rules()[pending.index] : nullptr;
    const Effect* undone = rule && pending.undoes > 0 ? &rule->effects[pending.undoes - 1] : nullptr;
    if (!rule || (undone && (undone->op == Op::Open || undone->op == Op::Hide) &&
                  book[rule->targetOf(*undone)].kind == Event::Source::Mover))
        return true;
    std::uint64_t steps = 0;
    for (const RuleTimer& timer : run.game.situation().timers) {
        if (timer.rule == pending.index && timer.undoes == pending.undoes &&
            (steps == 0 || timer.steps < steps))
            steps = timer.steps;
    }
    for (std::uint64_t waited = 0; waited < std::min(steps, longestWait) && !budget_.isExhausted(); ++waited)
        advance(run, {});
    run.markPosition();
    return steps <= longestWait && !budget_.isExhausted();
}

bool Bot::setOff(Attempt& run, const RemoteCause& cause) {
    if (!cause.isReliable())
        return false;
    input_.buttons.push_back(level_.movers[map_.facts().book()[cause.thing].index].button);
    advance(run, {});
    input_.buttons.pop_back();
    return true;
}

} // namespace carom::proof
