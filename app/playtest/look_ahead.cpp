#include "playtest/look_ahead.h"

#include <carom/query.h>

namespace carom::editor {
namespace {

constexpr std::size_t maxOtherBalls = 15;

/// The game with `ball`, if there is one, as its first, and only what could meet it besides.
Game gameAround(const Game& game, const Ball* ball) {
    const Bodies& all = game.bodies();
    Bodies few{all.player};
    if (game.physics().bodiesCollide) {
        const Vec2 centre = ball ? ball->position : game.positionOf(playerBody);
        const auto nearness = [&](const Ball& other) {
            return std::pair(distance(other.position, centre), other.id);
        };
        few.balls.resize(std::min(all.balls.size(), maxOtherBalls + 1));
        std::ranges::partial_sort_copy(all.balls, few.balls, {}, nearness, nearness);
        std::erase_if(few.balls, [&](const Ball& other) { return ball && other.id == ball->id; });
        for (const BodyIndex gone : game.situation().pocketed)
            std::erase_if(few.balls, [&](const Ball& other) { return other.id == all.balls[gone].id; });
    }
    if (ball)
        few.balls.insert(few.balls.begin(), *ball);
    return game.withBodies(std::move(few));
}

/// The number of steps to look ahead: `wanted`, or fewer in a level so busy that they would hold up a frame.
int stepBudget(const Game& game, int wanted) {
    const Situation& situation = game.situation();
    const std::size_t work =
        1 + situation.movers.size() + 30 * (situation.enemies.size() + game.bodies().balls.size());
    return std::min(wanted, static_cast<int>(100'000 / work));
}

Input repeatedInput(const Game& game) {
    return {game.state().input.move, game.state().input.buttons};
}

/// Where the body's centre is at this event, if that is a hit or a meeting of its own.
std::optional<Vec2> centreAt(const Event& event, BodyIndex body, double radius) {
    const bool collides = event.kind == Event::Kind::Collide;
    if ((collides || event.kind == Event::Kind::Hit) && event.body == body)
        return event.hit.point + event.hit.normal * radius;
    if (collides && event.other == body && body != playerBody)
        return event.hit.point - event.hit.normal * radius;
    return std::nullopt;
}

/// Adds the still walls that the leg would meet if it went straight on for so many more steps.
void addLaterWalls(const Game& game, Leg& leg, BodyIndex body, double steps) {
    const Candidate first = leg.candidates.front();
    const double radius = game.radiusOf(body);
    const auto standsInTheWay = [&](WallId id) {
        const std::optional<Wall> wall = Query(game.world()).wall(id);
        return wall && !game.isMoving(id) &&
               !wall->passes.has(body == playerBody ? passesPlayer : passesBall);
    };
    const WallFilter others{{first.hit.wall}, standsInTheWay};
    const Vec2 move = leg.velocityBefore * (steps / stepsPerSecond);
    std::vector<Hit> hits;
    Query(game.world(), others).castCircleAll(first.centre, move, radius, hits);
    leg.candidates.resize(1);
    for (Hit& hit : hits) {
        const Vec2 centre = first.centre + move * hit.t;
        hit.t = first.hit.t + hit.t * steps;
        leg.candidates.push_back({hit, centre, move - hit.normal * (2 * dot(move, hit.normal))});
    }
}

/// A game in which the player runs at full speed at the point, or on a floor just under it, and may jump.
Game runningStart(const Game& game, Vec2 point, double way) {
    Game ahead = game.withBodies({game.bodies().player});
    Game::State state = ahead.state();
    Player& player = *state.bodies.player;
    const RoundedBox shape = roundedBoxOf(player);
    const Vec2 down = normalized(game.physics().gravity) * (shape.size.y / 2);
    const std::optional<Hit> floor = game.castBox(point - down * 1.5, down * 4, shape, passesPlayer);
    player.position = floor && floor->t > 0 ? point - down * 1.5 + down * (4 * floor->t) : point;
    // As if it had just left a ledge, so that it may jump from anywhere.
    state.situation.footing = {.lateSteps = 1,
                               .run = player.accel || player.airAccel ? way * player.speed : 0};
    ahead.restore(std::move(state));
    return ahead;
}

JumpArc arcOf(const Game& game, Vec2 point, double way, bool usesAllMoves) {
    if (!game.bodies().player)
        return {};
    Game ahead = runningStart(game, point, way);
    Player& player = *ahead.player();
    if (usesAllMoves)
        player.locked = false;
    double airJumps = usesAllMoves ? player.airJumps : 0;
    bool mayDash = usesAllMoves && player.dash > 0;
    Input input{steer(player, {way, 0}), {std::string(jumpButton)}};
    JumpArc arc{{player.position}};
    Vec2 stride = input.move;
    for (int step = stepBudget(ahead, 4 * stepsPerSecond); step > 0 && arc.end == JumpArc::End::InAir;
         --step) {
        const std::span<const Event> events = ahead.step(input);
        const auto leaves = std::ranges::find_if(events, isJump);
        if (leaves != events.end()) {
            // The game has the player at the other end by now.
            arc.points.push_back(arc.points.back() + stride * leaves->hit.t);
            arc.end = JumpArc::End::Teleported;
            break;
        }
        const Footing& footing = ahead.situation().footing;
        stride = ahead.positionOf(playerBody) - arc.points.back();
        arc.points.push_back(ahead.positionOf(playerBody));
        arc.end = footing.grounded || footing.climbing ? JumpArc::End::Landed : JumpArc::End::InAir;
        // The button is let go for a step at the top, so that it can be pressed again.
        const bool falls = dot(footing.velocity, game.physics().gravity) >= 0;
        if (input.buttons.empty()) {
            input.buttons = {std::string(jumpButton)};
        } else if (falls && airJumps > 0) {
            input.buttons.clear();
            --airJumps;
        } else if (falls && std::exchange(mayDash, false)) {
            input.buttons.emplace_back(dashButton);
        }
    }
    return arc;
}

} // namespace

RoundedBox shapeOfBody(const Game& game, BodyIndex body) {
    const double radius = game.radiusOf(body);
    return body == playerBody ? roundedBoxOf(*game.bodies().player)
                              : RoundedBox{{2 * radius, 2 * radius}, radius};
}

PathAhead pathAhead(const Game& game, const Ball& ball, std::size_t bounces) {
    Game ahead = gameAround(game, &ball);
    const bool isBusy = game.physics().gravity != Vec2{} || !game.situation().movers.empty();
    const int steps = stepBudget(ahead, (isBusy ? 3 : 10) * stepsPerSecond);
    const Input input = repeatedInput(game);
    PathAhead path{{ball.position}};
    double lastHit = -1; // Steps. Walls met at one instant are one bounce.
    for (int step = 0; step < steps; ++step) {
        const Vec2 start = ahead.positionOf(0);
        for (const Event& event : ahead.step(input)) {
            if (isJump(event) && event.body == 0) {
                if (start != path.points.back() && lastHit < step)
                    path.points.push_back(start);
                return path;
            }
            // A stuck ball goes nowhere, and each of its steps is a costly search for room.
            if (event.kind == Event::Kind::Stuck && event.body == 0)
                return path;
            const std::optional<Vec2> centre = centreAt(event, 0, ball.radius);
            if (centre && std::exchange(lastHit, step + event.hit.t) != step + event.hit.t) {
                path.bounces.push_back(path.points.size());
                path.points.push_back(*centre);
            }
            if (path.bounces.size() == bounces)
                return path;
        }
        // A zone may have a force.
        const bool curves = isBusy || !ahead.situation().stays.empty();
        if (const Vec2 place = ahead.positionOf(0);
            (curves || step + 1 == steps) && place != path.points.back())
            path.points.push_back(place);
    }
    return path;
}

std::optional<HitAhead> hitAhead(const Game& game, BodyIndex body) {
    const int steps = body == playerBody ? stepsPerSecond / 2 : stepsPerSecond;
    Game before = gameAround(game, body == playerBody ? nullptr : &game.bodies().balls[body]);
    const std::array own{body == playerBody ? playerBody : 0};
    const auto meets = [](const Leg& leg) { return !leg.candidates.empty(); };
    const Input input = repeatedInput(game);
    Game then = before;
    // What lies beyond a teleporter is not ahead. That step has no hit, so nothing is found.
    const auto isOwn = [&](const Event& event) {
        return centreAt(event, own[0], 0) || (isJump(event) && event.body == own[0]);
    };
    const int most = stepBudget(before, steps);
    int step = 0;
    while (step < most && std::ranges::none_of(then.step(input), isOwn))
        ++step;
    if (step == most)
        return std::nullopt;
    for (int i = 0; i < step; ++i)
        before.step(input);
    Trace trace = traceStep(before, input, own).front();
    const auto leg = std::ranges::find_if(trace.legs, meets);
    if (leg == trace.legs.end())
        return std::nullopt;
    for (Candidate& candidate : leg->candidates)
        candidate.hit.t += step;
    if (game.physics().gravity == Vec2{} && game.physics().drag == 0) {
        leg->from = game.positionOf(body);
        addLaterWalls(game, *leg, body, steps - leg->candidates.front().hit.t);
    }
    return HitAhead{std::move(*leg), std::move(then)};
}

JumpArc jumpFrom(const Game& game, Vec2 point, double way) {
    return arcOf(game, point, way, false);
}

JumpArc longestJumpFrom(const Game& game, Vec2 point, double way) {
    return arcOf(game, point, way, true);
}

} // namespace carom::editor
