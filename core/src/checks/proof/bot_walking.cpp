// The part of the bot that gets to a place, step by step, whatever the movers do.

#include "checks/proof/bot.h"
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

/// Seconds. 0 for a mover that the player sets going.
double periodOf(const Mover& mover) {
    if (mover.when == MoverTrigger::Loop)
        return mover.turn == 0 ? 0 : mover.seconds * 360 / std::abs(mover.turn);
    return mover.when == MoverTrigger::Always ? 2 * (mover.seconds + mover.wait) : 0;
}

} // namespace

void Bot::advance(Attempt& run, Vec2 move) {
    input_.move = move;
    run.step(input_, budget_);
    teleported_ =
        teleported_ || std::ranges::count(run.game.events(), Event::Kind::Teleport, &Event::kind) > 0;
}

/// Until it is there, or `isDone`, which may be empty.
bool Bot::travel(Attempt& run, Vec2 goal, const Done& isDone) {
    // It gives up after this many setbacks, unless it has not yet waited out a mover that comes and goes.
    constexpr int usualSetbacks = 30;
    double patience = 0; // The step until which it does.
    const auto firstStep = static_cast<double>(run.inputs.stepCount());
    teleported_ = false;
    const Done isOver = [&] { return teleported_ || budget_.isExhausted() || (isDone && isDone()); };
    for (int setbacks = 0; stride_ > 0 && !isOver(); ++setbacks) {
        if (setbacks >= usualSetbacks && static_cast<double>(run.inputs.stepCount()) > patience)
            return false;
        const std::vector<Vec2> route = findPath(run, goal);
        if (route.empty())
            return false;
        const auto missed =
            std::ranges::find_if_not(route, [&](Vec2 point) { return follow(run, point, isOver); });
        if (missed == route.end())
            return true;
        if (const MoverIndex met = moverMet(run.game); met != noMover)
            patience = std::max(patience, firstStep + 3 * periodOf(level_.movers[met]) * stepsPerSecond);
        if (!isOver())
            giveWay(run, normalized(*missed - run.position()), setbacks, isOver);
    }
    return isDone && isDone();
}

/// False once anything has put the player off its line.
bool Bot::follow(Attempt& run, Vec2 point, const Done& isDone) {
    const Vec2 way = point - run.position();
    const double steps = std::ceil(length(way) / stride_);
    if (steps > playBudget) {
        budget_.exhaust();
        return false;
    }
    bool isOnLine = true;
    for (int taken = 0; taken < steps && isOnLine; ++taken) {
        const Vec2 expected = run.position() + way / steps;
        advance(run, way / steps);
        isOnLine = distance(run.position(), expected) < tolerance::liftReach && !isDone();
    }
    run.markPosition();
    return isOnLine;
}

void Bot::giveWay(Attempt& run, Vec2 heading, int setbacks, const Done& isDone) {
    const MoverIndex index = moverMet(run.game);
    const Mover* mover = index == noMover ? nullptr : &level_.movers[index];
    const MoverState* state = mover ? &run.game.situation().movers[index] : nullptr;
    const auto isOpening = [&] {
        return mover && mover->when >= MoverTrigger::Touch && state->outward && state->progress < 1;
    };
    if (isOpening()) {
        // It backs away from a door that swings towards it.
        const double patience = (2 * mover->seconds + 1) * stepsPerSecond;
        advance(run, {});
        for (int waited = 0; waited < patience && isOpening() && !isDone(); ++waited) {
            const Vec2 away = mover->turn == 0 ? -heading : normalized(run.position() - mover->pivot);
            advance(run, moverMet(run.game) == index ? away * stride_ : Vec2{});
        }
    } else {
        // Each try steps aside another way, and some farther, to get round a ball or to time a mover. The
        // golden angle never repeats a direction.
        constexpr double goldenAngle = 137.50776;
        const Vec2 turn = directionOf(90 + goldenAngle * setbacks);
        const int steps = 1 + setbacks * 7 % (4 + std::min(setbacks, 56));
        for (int taken = 0; taken < steps && !isDone(); ++taken)
            advance(run,
                    setbacks % 3 == 2 ? Vec2{} : (heading * turn.x + leftOf(heading) * turn.y) * stride_);
    }
    run.markPosition();
}

void Bot::waitForMovers(Attempt& run) {
    constexpr int patience = 60 * stepsPerSecond;
    const auto isUnderWay = [&](const Mover& mover) {
        const MoverState& state = run.game.situation().movers[&mover - level_.movers.data()];
        if (mover.when == MoverTrigger::Given)
            return state.outward && state.progress < 1;
        return mover.when == MoverTrigger::Touch && !mover.needs.empty() && !mover.spends &&
               !run.game.situation().keys.contains(mover.needs) && (state.outward || state.progress > 0);
    };
    input_ = {};
    advance(run, {});
    for (int waited = 0;
         waited < patience && !budget_.isExhausted() && std::ranges::any_of(level_.movers, isUnderWay);
         ++waited)
        advance(run, {});
    run.markPosition();
}

} // namespace carom::proof
