#include "checks/balls/shot_table.h"

#include "checks/balls/aims.h"
#include "checks/survey.h"
#include "paths/mover_filter.h"
#include "play/stage.h"

namespace carom::balls {
namespace {

/// Degrees.
constexpr std::array ladder{0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4,  0.5,  0.75, 1.0,  1.25, 1.5,
                            2.0,  2.5,  3.0,  4.0, 5.0,  6.0, 8.0, 10.0, 12.5, 15.0, 20.0, 25.0, 30.0};
/// A shot that only gains ground does as well if it stops within so many radii of the same place.
constexpr double layUpReach = 8;
constexpr std::uint64_t waitsInAPeriod = 7;

std::uint64_t longestRollOf(const Physics& physics, double topSpeed) {
    const double seconds = physics.drag > 0 ? std::min(10 + 2 * topSpeed / physics.drag, 90.0) : 20;
    return static_cast<std::uint64_t>(seconds * stepsPerSecond);
}

bool isStill(const Game& game) {
    // A clock that has nothing to do with the shot is not waited for.
    const auto isYetToAct = [&](const RuleTimer& timer) {
        const BoundRule& rule = stageOf(game).rules.rules()[timer.rule];
        return timer.undoes == 0 && (ballsTouching(rule) != 0 || hasEffect(rule, Op::Finish));
    };
    return std::ranges::all_of(game.bodies().balls,
                               [](const Ball& ball) { return ball.velocity == Vec2{}; }) &&
           std::ranges::none_of(game.situation().timers, isYetToAct);
}

} // namespace

ShotTable::ShotTable(const Survey& survey, const Errands& errands, proof::Budget& budget)
    : errands_(errands), budget_(budget), start_(survey.game()), game_(start_),
      bounds_(boundsOf(survey.level())), topSpeed_(topSpeedOf(survey.level())),
      longestRoll_(longestRollOf(survey.level().physics, topSpeed_)),
      buttons_(buttonsOf({}, survey.level().movers)), stances_(1) {
    std::uint64_t period = longestPeriodOf(survey.level());
    // A door that a shot has opened takes its time too.
    for (const Mover& mover : survey.level().movers) {
        if (isDoor(mover) && hasMotion(mover))
            period =
                std::max(period, static_cast<std::uint64_t>(std::min(mover.seconds, 30.0) * stepsPerSecond));
    }
    for (std::uint64_t wait = 1; wait < waitsInAPeriod && period >= waitsInAPeriod; ++wait)
        stances_.push_back({wait * period / waitsInAPeriod});
    if (!buttons_.empty())
        stances_.push_back({longestPressOf(survey.level()), true});
}

Input ShotTable::inputOf(Stance stance) const {
    return {.buttons = stance.holdsButtons ? buttons_ : std::vector<std::string>()};
}

/// False if the run is lost, or the balls do not come to rest.
bool ShotTable::rollOut(Input input, std::size_t& hits, Flyby* flyby) {
    const BodyIndex struck = input.shot ? input.shot->ball : 0;
    bool wasStill = false;
    for (std::uint64_t step = 0; step < longestRoll_ && playCharged(game_, input, budget_); ++step) {
        input.shot.reset();
        const Ball& ball = game_.bodies().balls[struck];
        hits += std::ranges::count(game_.events(), Event::Kind::Hit, &Event::kind);
        if (const double far = flyby ? flyby->bearing->distanceFrom(ball.position) : 0;
            flyby && far < flyby->distance)
            *flyby = {flyby->bearing, far, length(ball.velocity)};
        if (isOver(game_.situation()))
            return game_.situation().finished;
        if (game_.bodies().balls.size() == 1 && isGone(ball, bounds_, game_.physics()))
            return false;
        // A ball stands still for an instant at the top of a slope.
        if (const bool still = isStill(game_); std::exchange(wasStill, still) && still)
            return true;
    }
    return false;
}

Layout ShotTable::opening() {
    std::size_t hits = 0;
    game_.restore(start_.state());
    if (!rollOut({}, hits, nullptr))
        game_.restore(start_.state());
    return {.state = game_.state(), .progress = errands_.progressOf(game_)};
}

bool ShotTable::address(const Layout& layout, Stance stance) {
    const Input input = inputOf(stance);
    game_.restore(layout.state);
    for (std::uint64_t step = 0; step < stance.steps; ++step) {
        if (!playCharged(game_, input, budget_) || isOver(game_.situation()))
            return false;
    }
    return stance.steps == 0 || isStill(game_);
}

std::optional<Layout> ShotTable::strike(const Game::State& ready, Stance stance, const Shot& shot,
                                        Flyby* flyby) {
    if (budget_.isExhausted())
        return std::nullopt;
    Input input = inputOf(stance);
    input.shot = shot;
    std::size_t hits = 0;
    game_.restore(ready);
    if (!rollOut(std::move(input), hits, flyby))
        return std::nullopt;
    return Layout{.stance = stance,
                  .shot = shot,
                  .state = game_.state(),
                  .shots = game_.counter(shotsCounter),
                  .hits = hits,
                  .progress = errands_.progressOf(game_)};
}

/// What the turned shot leads to, if it does as well.
std::optional<Layout> ShotTable::turnedTwin(const Layout& layout, const Game::State& ready, double degrees) {
    const auto& [ball, velocity] = layout.shot;
    std::optional<Layout> twin = strike(ready, layout.stance, {ball, turned(velocity, degrees)});
    if (!twin || twin->shots > layout.shots)
        return std::nullopt;
    const bool stopsNear = distance(game_.positionOf(ball), layout.state.bodies.balls[ball].position) <=
                           layUpReach * game_.radiusOf(ball);
    const bool getsAsFar =
        twin->progress >= layout.progress && (layout.progress > layout.before->progress || stopsNear);
    return twin->isFinished() || (!layout.isFinished() && getsAsFar) ? twin : std::nullopt;
}

/// The tolerance to one side, up to `most`.
double ShotTable::leewayOf(const Layout& layout, const Game::State& ready, double side, double most) {
    double leeway = 0;
    for (const double degrees : ladder) {
        if (degrees > most || !turnedTwin(layout, ready, side * degrees))
            break;
        leeway = degrees;
    }
    return leeway;
}

bool ShotTable::forgives(const Layout& layout, double degrees) {
    address(*layout.before, layout.stance);
    const Game::State ready = game_.state();
    return turnedTwin(layout, ready, degrees) && turnedTwin(layout, ready, -degrees);
}

double ShotTable::toleranceOf(const Layout& layout) {
    if (layout.tolerance)
        return *layout.tolerance;
    address(*layout.before, layout.stance);
    const Game::State ready = game_.state();
    const double tolerance = leewayOf(layout, ready, -1, leewayOf(layout, ready, 1, ladder.back()));
    if (!budget_.isExhausted())
        layout.tolerance = tolerance;
    return tolerance;
}

Layout ShotTable::centred(const Layout& layout) {
    address(*layout.before, layout.stance);
    const Game::State ready = game_.state();
    const double left = leewayOf(layout, ready, 1, ladder.back());
    const double right = leewayOf(layout, ready, -1, ladder.back());
    if (!budget_.isExhausted())
        layout.tolerance = std::min(left, right);
    std::optional<Layout> twin = left == right ? std::nullopt : turnedTwin(layout, ready, (left - right) / 2);
    if (!twin)
        return layout;
    twin->before = layout.before;
    return toleranceOf(*twin) > std::min(left, right) ? *twin : layout;
}

InputScript ShotTable::inputsTo(const Layout& layout) const {
    const std::vector<const Layout*> route = routeTo(layout);
    InputScript inputs;
    const auto append = [&](const Input& input, std::uint64_t steps) {
        if (steps > 0)
            inputs.append(input, steps);
    };
    append({}, (route.empty() ? layout : *route.front()->before).state.step);
    for (const Layout* next : route) {
        const Input waiting = inputOf(next->stance);
        append(waiting, next->stance.steps);
        append({.buttons = waiting.buttons, .shot = next->shot}, 1);
        append(waiting, next->state.step - inputs.stepCount());
    }
    return inputs;
}

std::vector<const Layout*> routeTo(const Layout& layout) {
    std::vector<const Layout*> route;
    for (const Layout* next = &layout; next->before; next = next->before.get())
        route.push_back(next);
    std::ranges::reverse(route);
    return route;
}

} // namespace carom::balls
