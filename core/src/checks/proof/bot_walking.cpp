// The part of the bot that gets to a place, step by step, whatever the movers do.

#include "checks/proof/bot.h"
#include "play/game_step.h"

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

/// It comes and goes by itself, or shuts again before the player can be through.
bool mustBeTimed(const Mover& mover, const Player& player) {
    const bool shutsAtOnce =
        mover.when == MoverTrigger::Touch && mover.wait * player.speed < 2 * player.radius;
    return !mover.walls.empty() && mover.floors.empty() && hasMotion(mover) &&
           (periodOf(mover) > 0 || shutsAtOnce);
}

} // namespace

bool Bot::hasTimedObstacles() const {
    const Player player = level_.player.value_or(Player{});
    return hasMovingHazards_ ||
           std::ranges::any_of(level_.movers, [&](const Mover& mover) { return mustBeTimed(mover, player); });
}

bool Bot::failsAmongTimedObstacles(const Plan& plan, const Avoids& avoids) {
    const auto isTimed = [this](GateIndex index) {
        const Gate& gate = map_.gates()[index];
        return gate.isMover() && mustBeTimed(level_.movers[gate.source], level_.player.value_or(Player{}));
    };
    const auto passesTimedMover = [&](const PlanStep& step) {
        return step.opening && std::ranges::any_of(step.opening->gates, isTimed);
    };
    hasMetTimedMover_ = false;
    return !play(plan, avoids).game.situation().finished &&
           (hasMovingHazards_ || hasMetTimedMover_ || isPastLimit() ||
            std::ranges::any_of(plan.steps, passesTimedMover));
}

double periodOf(const Mover& mover) {
    if (mover.when == MoverTrigger::Loop)
        return mover.turn == 0 ? 0 : mover.seconds * 360 / std::abs(mover.turn);
    const auto waits = static_cast<double>(mover.stops.size() + 1);
    return mover.when == MoverTrigger::Always ? 2 * (mover.seconds + waits * mover.wait) : 0;
}

void Bot::advance(Attempt& run, Vec2 move) {
    input_.move = move;
    run.step(input_, budget_);
    for (const Event& event : run.game.events()) {
        teleported_ = teleported_ || (isJump(event) && event.body == playerBody);
    }
    const Workspace& workspace = workspaceOf(run.game);
    const auto isHarm = [](const Event& event) {
        return event.kind == Event::Kind::Hurt || event.kind == Event::Kind::Lose || isJump(event);
    };
    for (const Touch& touch : workspace.touches) {
        if (touch.body != playerBody || !touch.enters)
            continue;
        hasTouchedAim_ = hasTouchedAim_ || touch.thing == aimedThing_;
        wasStruck_ = wasStruck_ || (touch.thing != aimedThing_ && map_.facts().moves(touch.thing) &&
                                    std::ranges::any_of(run.game.events(), isHarm));
    }
}

/// Until it is there, or `isDone`, which may be empty.
bool Bot::travel(Attempt& run, Vec2 goal, const Done& isDone) {
    // It gives up after this many setbacks, unless it has not yet waited out a mover that comes and goes.
    constexpr int usualSetbacks = 30;
    double patience = 0;          // The step until which it does.
    constexpr int mostWaits = 64; // For lifts, that do not count as setbacks.
    int waits = 0;
    const auto firstStep = static_cast<double>(run.inputs.stepCount());
    teleported_ = false;
    const Done isOver = [&] { return teleported_ || budget_.isExhausted() || (isDone && isDone()); };
    for (int setbacks = 0; stride_ > 0 && !isOver(); ++setbacks) {
        if (setbacks >= usualSetbacks && static_cast<double>(run.inputs.stepCount()) > patience)
            return false;
        const std::vector<Vec2> route = findPath(run, goal);
        if (route.empty())
            return false;
        const auto missed = std::ranges::find_if_not(route, [&](Vec2 point) {
            return hasMovingHazards_ ? dodge(run, point, isOver) : follow(run, point, isOver);
        });
        if (missed == route.end())
            return true;
        if (const MoverIndex met = moverMet(run.game); met != noMover) {
            patience = std::max(patience, firstStep + 3 * periodOf(level_.movers[met]) * stepsPerSecond);
            hasMetTimedMover_ =
                hasMetTimedMover_ || mustBeTimed(level_.movers[met], level_.player.value_or(Player{}));
        }
        if (!isOver() && waitAtLedge(run, isOver))
            setbacks -= ++waits < mostWaits ? 1 : 0;
        else if (!isOver())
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

/// As `follow`, in short hops. Where a hazard that moves strikes the player, it goes back in time by one hop
/// or more, and waits there a little first: a depth-first search over the waits.
bool Bot::dodge(Attempt& run, Vec2 point, const Done& isDone) {
    constexpr int mostTries = 400;
    constexpr int mostWaitsAtAHop = 24;
    constexpr int stepsInAWait = 10;
    struct Hop {
        Attempt start;
        int waits = 0;
    };
    const Done isOver = [&] { return wasStruck_ || isDone(); };
    std::vector<Hop> hops{{run}};
    for (int strikes = 0; !hops.empty() && strikes < mostTries && !budget_.isExhausted();) {
        wasStruck_ = teleported_ = false;
        const Vec2 way = point - run.position();
        const double hop = 4 * bodyRadius(map_.fixed().radius()) + 8 * stride_;
        const bool isLast = length(way) <= hop;
        const bool isOnLine = follow(run, isLast ? point : run.position() + normalized(way) * hop, isOver);
        if (!wasStruck_ && (isLast || !isOnLine))
            return isOnLine;
        if (!wasStruck_) {
            hops.push_back({run});
            continue;
        }
        for (++strikes; !hops.empty() && wasStruck_;) {
            run = hops.back().start;
            wasStruck_ = false;
            for (int waited = 0; waited < stepsInAWait; ++waited)
                advance(run, {});
            if (wasStruck_ || ++hops.back().waits > mostWaitsAtAHop) {
                hops.pop_back();
                wasStruck_ = true;
            } else {
                hops.back().start = run;
            }
        }
    }
    return false;
}

void Bot::giveWay(Attempt& run, Vec2 heading, int setbacks, const Done& isDone) {
    const MoverIndex index = moverMet(run.game);
    const Mover* mover = index == noMover ? nullptr : &level_.movers[index];
    const MoverState* state = mover ? &run.game.situation().movers[index] : nullptr;
    const auto isOpening = [&] {
        return mover && mover->when >= MoverTrigger::Touch &&
               (state->outward ? state->progress < 1 : staysAtEnd(*mover) && state->progress > 0);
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
    std::uint64_t patience = 60 * stepsPerSecond;
    for (const RuleTimer& timer : run.game.situation().timers)
        patience = std::max(patience, 60 * stepsPerSecond + std::min(timer.steps, longestWait));
    const auto isUnderWay = [&](const Mover& mover) {
        const MoverState& state = run.game.situation().movers[&mover - level_.movers.data()];
        if (staysAtEnd(mover))
            return state.progress != (state.outward ? 1 : 0);
        return mover.when == MoverTrigger::Touch && !mover.needs.empty() && !state.unlocked &&
               (state.outward || state.progress > 0);
    };
    input_ = {};
    advance(run, {});
    for (std::uint64_t waited = 0;
         waited < patience && !budget_.isExhausted() &&
         (!run.game.situation().timers.empty() || std::ranges::any_of(level_.movers, isUnderWay));
         ++waited)
        advance(run, {});
    run.markPosition();
}

} // namespace carom::proof
