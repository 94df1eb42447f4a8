// The part of the pilot that gets to a place, step by step, whatever the doors and the enemies do.

#include "checks/proof/pilot.h"
#include "play/stage.h"

namespace carom::proof {
namespace {

/// The mover that the player has hit, or been hit by, in the last step.
MoverIndex moverMet(const Game& game) {
    for (const Event& event : game.events()) {
        const MoverIndex mover = event.kind == Event::Kind::Hit && event.body == playerBody
                                     ? stageOf(game).movers.ownerOf(event.hit.wall)
                                     : noMover;
        if (mover != noMover)
            return mover;
    }
    return noMover;
}

void extend(std::vector<Vec2>& path, Vec2 point) {
    if (point != path.back())
        path.push_back(point);
}

} // namespace

void Pilot::step(Outing& outing, Vec2 move) {
    steps_.spend(costOfStep_ + outing.game.events().size());
    input_.move = move;
    outing.inputs.append(input_);
    const Vec2 before = outing.position();
    for (const Event& event : outing.game.step(input_)) {
        outing.metEnemy = outing.metEnemy || event.kind == Event::Kind::Catch;
        if (event.body != playerBody ||
            (event.kind != Event::Kind::Teleport && event.kind != Event::Kind::Freed))
            continue;
        teleported_ = teleported_ || event.kind == Event::Kind::Teleport;
        extend(outing.path, before);
        extend(outing.path, outing.position());
    }
}

/// Until it is there, or `isDone`, which may be empty.
bool Pilot::travel(Outing& outing, Vec2 goal, const Done& isDone) {
    constexpr int mostSetbacks = 400;
    teleported_ = false;
    const Done isOver = [&] { return teleported_ || (isDone && isDone()); };
    const Wayfinder::Counts counts = [&](std::size_t extra, Vec2 start) {
        return hinders(outing, hindrances_[extra], start);
    };
    for (int setbacks = 0; setbacks < mostSetbacks && stride_ > 0 && !isOver(); ++setbacks) {
        const std::vector<Vec2> route = wayfinder_.route(outing.position(), goal, counts);
        if (route.empty())
            return false;
        const auto missed =
            std::ranges::find_if_not(route, [&](Vec2 point) { return follow(outing, point, isOver); });
        if (missed == route.end())
            return true;
        if (!isOver())
            giveWay(outing, normalized(*missed - outing.position()), setbacks, isOver);
    }
    return isDone && isDone();
}

/// False once anything has put the player off its line.
bool Pilot::follow(Outing& outing, Vec2 point, const Done& isDone) {
    const Vec2 way = point - outing.position();
    const double steps = std::ceil(length(way) / stride_);
    if (steps > mostSteps)
        throw TooMuchWork();
    bool isOnLine = true;
    for (int taken = 0; taken < steps && isOnLine; ++taken) {
        const Vec2 expected = outing.position() + way / steps;
        step(outing, way / steps);
        isOnLine = distance(outing.position(), expected) < tolerance::liftReach && !isDone();
    }
    extend(outing.path, outing.position());
    return isOnLine;
}

void Pilot::giveWay(Outing& outing, Vec2 heading, int setbacks, const Done& isDone) {
    const MoverIndex index = moverMet(outing.game);
    const Mover* mover = index == noMover ? nullptr : &level_.movers[index];
    const MoverState* state = mover ? &outing.game.situation().movers[index] : nullptr;
    const auto isOpening = [&] {
        return mover && mover->when >= MoverTrigger::Touch && state->outward && state->progress < 1;
    };
    if (isOpening()) {
        // It backs away from a door that swings towards it.
        const double patience = (2 * mover->seconds + 1) * stepsPerSecond;
        step(outing, {});
        for (int waited = 0; waited < patience && isOpening() && !isDone(); ++waited) {
            const Vec2 away = mover->turn == 0 ? -heading : normalized(outing.position() - mover->pivot);
            step(outing, moverMet(outing.game) == index ? away * stride_ : Vec2{});
        }
    } else {
        // Each try steps aside another way, and some farther, to get round an enemy or to time a mover.
        constexpr double goldenAngle = 137.50776;
        const Vec2 turn = directionOf(90 + goldenAngle * setbacks);
        const int steps = 1 + setbacks * 7 % (4 + std::min(setbacks, 56));
        for (int taken = 0; taken < steps && !isDone(); ++taken)
            step(outing,
                 setbacks % 3 == 2 ? Vec2{} : (heading * turn.x + leftOf(heading) * turn.y) * stride_);
    }
    extend(outing.path, outing.position());
}

void Pilot::waitForMovers(Outing& outing) {
    constexpr int patience = 60 * stepsPerSecond;
    const auto isUnderWay = [&](const Mover& mover) {
        const MoverState& state = outing.game.situation().movers[&mover - level_.movers.data()];
        if (mover.when == MoverTrigger::Given)
            return state.outward && state.progress < 1;
        return mover.when == MoverTrigger::Touch && !mover.needs.empty() && !mover.spends &&
               !outing.game.situation().keys.contains(mover.needs) && (state.outward || state.progress > 0);
    };
    input_ = {};
    step(outing, {});
    for (int waited = 0; waited < patience && std::ranges::any_of(level_.movers, isUnderWay); ++waited)
        step(outing, {});
    extend(outing.path, outing.position());
}

} // namespace carom::proof
