#include "checks/platformer_runs.h"

#include "play/stage.h"

namespace carom {
namespace {

constexpr std::uint64_t stepsInARun = 30 * stepsPerSecond;
constexpr std::uint64_t stepsPerJump = 2 * stepsPerSecond;

struct Strategy {
    double way = 0;
    bool jumps = false;
};
constexpr std::array<Strategy, 5> strategies{{{0, false}, {1, false}, {-1, false}, {1, true}, {-1, true}}};

/// Asks `isDone(run)` after each step.
template <typename IsDone>
Playthrough playStrategy(const Game& start, Strategy strategy, Pace& pace, IsDone isDone) {
    proof::Budget budget(pace, playBudget / strategies.size());
    Playthrough run(start);
    do {
        pace.poll();
        Input input{steer(*run.game.player(), {strategy.way, 0})};
        if (strategy.jumps && run.inputs.stepCount() % stepsPerJump != 0)
            input.buttons.emplace_back(jumpButton);
        run.step(input, budget);
        // Only the last try is drawn.
        if (run.position() == run.path.front())
            run.path.resize(1);
        run.markPosition();
    } while (!isDone(run) && run.inputs.stepCount() < stepsInARun && !budget.isExhausted());
    return run;
}

} // namespace

std::optional<Playthrough> runOutOfLevel(const Level& level, const Game& start, Pace& pace) {
    const MoverSet& movers = stageOf(start).movers;
    Box walls = boundsOf(level.walls);
    for (MoverIndex mover = 0; mover < std::ssize(movers.all()); ++mover)
        walls.include(movers.rangeOf(mover));
    if (walls.isEmpty())
        walls.include(start.positionOf(playerBody));
    const Box inside = walls.grown(boxShapeOf(*start.bodies().player).outerRadius());
    // A player that is above the walls falls back by itself.
    const auto hasLeft = [&](const Playthrough& run) {
        const Vec2 at = run.position();
        const double fall = distance(at, walls.centre()) + length(walls.size());
        return !inside.contains(at) && !clipped({at, at + normalized(level.physics.gravity) * fall}, inside);
    };
    for (const Strategy strategy : strategies) {
        if (Playthrough run = playStrategy(start, strategy, pace, hasLeft); hasLeft(run))
            return run;
    }
    return std::nullopt;
}

Playthrough runTowardsExit(Vec2 exit, const Game& start, Pace& pace) {
    double nearest = Box::infinity;
    Strategy best;
    std::uint64_t bestSteps = 0;
    for (const Strategy strategy : strategies) {
        Playthrough whole = playStrategy(start, strategy, pace, [&](const Playthrough& run) {
            if (const double away = distance(run.position(), exit); away < nearest)
                std::tie(nearest, best, bestSteps) = std::tuple(away, strategy, run.inputs.stepCount());
            return run.game.situation().finished;
        });
        if (whole.game.situation().finished)
            return whole;
    }
    return playStrategy(start, best, pace,
                        [&](const Playthrough& run) { return run.inputs.stepCount() >= bestSteps; });
}

} // namespace carom
