#include "checks/balls/trap_watch.h"

#include "checks/balls/ball_rules.h"
#include "checks/survey.h"
#include "play/stage.h"

namespace carom::balls {
namespace {

/// A ball is tried once it has kept within `slack` radii for so many steps, and is free if it gets farther
/// than `reach` radii.
struct Suspicion {
    double slack = 0;
    std::uint64_t steps = 0;
    double reach = 0;
};
constexpr std::array<Suspicion, 2> suspicions{{{0.25, stepsPerSecond / 2, 3}, {10, 12 * stepsPerSecond, 12}}};

constexpr std::uint64_t settlingSteps = stepsPerSecond;
constexpr std::uint64_t rattlingSteps = 8 * stepsPerSecond;
constexpr std::uint64_t longestTimer = 120 * stepsPerSecond;

/// Points have a size here.
double sizeOf(const Ball& ball) {
    return std::max(ball.radius, 1.0);
}

} // namespace

TrapWatch::TrapWatch(const Survey& survey, proof::Budget& budget)
    : survey_(survey), budget_(budget), trial_(survey.game()), buttons_(buttonsOf({}, survey.level().movers)),
      press_(longestPressOf(survey.level())), period_(longestPeriodOf(survey.level())) {}

void TrapWatch::restart(const Game& game) {
    watched_.clear();
    for (const Ball& ball : game.bodies().balls)
        watched_.push_back({{Leash{ball.position}, Leash{ball.position}}});
}

bool TrapWatch::follow(const Game& game, const std::function<InputScript()>& inputs) {
    bool isAnyFree = false;
    for (BodyIndex ball = 0; ball < std::ssize(watched_); ++ball) {
        if (!game.isInPlay(ball))
            continue;
        const Ball& body = game.bodies().balls[ball];
        Watched& watched = watched_[ball];
        for (std::size_t kind = 0; kind < suspicions.size(); ++kind) {
            const auto& [slack, steps, reach] = suspicions.at(kind);
            Leash& leash = watched.leashes.at(kind);
            if (distance(body.position, leash.place) > slack * sizeOf(body)) {
                leash = {body.position};
                watched.isHeld = false;
            } else if (++leash.steps == steps && !watched.isHeld) {
                watched.isHeld = judge(game, ball, reach * sizeOf(body), inputs);
            }
        }
        isAnyFree = isAnyFree || !watched.isHeld;
    }
    return isAnyFree;
}

/// In a hole or a drain, or a captive ball where it was put.
bool TrapWatch::belongsThere(const Game& game, BodyIndex ball) const {
    const RuleBook& book = survey_.rules().book();
    const std::vector<Ball>& starts = survey_.level().balls;
    const auto isTakenIn = [&](const Stay& stay) { return takesBalls(book, book.thingOfZone(stay.zone)); };
    const auto isTakenAt = [&](const Touching& touching) {
        return takesBalls(book, static_cast<ThingIndex>(touching.thing));
    };
    return std::ranges::any_of(ofBody(game.situation().stays, ball), isTakenIn) ||
           std::ranges::any_of(ofBody(game.situation().touchings, ball), isTakenAt) ||
           (starts.size() > 1 && game.physics().bodiesCollide &&
            distance(starts[ball].position, game.positionOf(ball)) <=
                suspicions[0].reach * sizeOf(starts[ball]));
}

/// Two places are one if no wall lies between them, and they are near or on the same wall.
TrappedBall* TrapWatch::knownAt(const Game& game, BodyIndex ball, double reach,
                                std::span<const WallId> walls) {
    const Vec2 place = game.positionOf(ball);
    budget_.spend(traps_.size());
    const auto known = std::ranges::find_if(traps_, [&](const TrappedBall& trap) {
        const bool sharesAWall = std::ranges::find_first_of(trap.walls, walls) != trap.walls.end();
        return (sharesAWall || distance(trap.position, place) <= reach) &&
               !game.cast(place, trap.position - place, 0, passesBall);
    });
    return known == traps_.end() ? nullptr : &*known;
}

/// Whether the ball stays where it is.
bool TrapWatch::judge(const Game& game, BodyIndex ball, double reach,
                      const std::function<InputScript()>& inputs) {
    if (belongsThere(game, ball))
        return !mayGetFree(game, ball, reach);
    std::vector<WallId> walls;
    Query(game.world()).overlapCircle(game.positionOf(ball), 1.1 * sizeOf(game.bodies().balls[ball]), walls);
    TrappedBall* known = knownAt(game, ball, reach, walls);
    if (known && known->run.inputs.stepCount() <= game.state().step)
        return true;
    if (mayGetFree(game, ball, reach))
        return false;
    (known ? *known : traps_.emplace_back()) = {game.positionOf(ball), std::move(walls), {inputs(), ball}};
    return true;
}

/// Presses all buttons, each alone, and then any at random, and lets every mover and timer run its course.
/// True also if there was no time to find out.
bool TrapWatch::mayGetFree(const Game& game, BodyIndex ball, double reach) {
    const Vec2 place = game.positionOf(ball);
    trial_.restore(game.state());
    const auto frees = [&](std::vector<std::string> buttons, std::uint64_t steps) {
        const Input input{.buttons = std::move(buttons)};
        for (std::uint64_t step = 0; step < steps; ++step) {
            if (!playCharged(trial_, input, budget_) || trial_.situation().finished ||
                !trial_.isInPlay(ball) || distance(trial_.positionOf(ball), place) > reach)
                return true;
        }
        return false;
    };
    const auto pressFrees = [&](std::vector<std::string> buttons) {
        return frees(std::move(buttons), press_ + settlingSteps) || frees({}, press_ + settlingSteps);
    };
    if (pressFrees(buttons_) ||
        std::ranges::any_of(buttons_, [&](const std::string& button) { return pressFrees({button}); }))
        return true;

    std::uint64_t timer = 0;
    for (const RuleTimer& running : trial_.situation().timers) {
        if (!hasEffect(survey_.rules().book().rules()[running.rule], Op::Lose))
            timer = std::max(timer, running.steps);
    }
    if (timer > longestTimer || frees({}, std::max(timer, period_) + settlingSteps))
        return true;

    Dice dice;
    for (const std::uint64_t end = trial_.state().step + rattlingSteps; trial_.state().step < end;) {
        std::vector<std::string> some;
        for (const std::string& button : buttons_) {
            if (dice.below(2) == 0)
                some.push_back(button);
        }
        if (frees(std::move(some), 1 + dice.below(press_ + stepsPerSecond / 4)))
            return true;
    }
    // A run that is lost has ended, so nothing is stuck in it.
    return trial_.situation().lost;
}

} // namespace carom::balls
