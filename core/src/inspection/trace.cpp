#include "play/lively_step.h"

#include <carom/inspect.h>

namespace carom {
namespace {

bool sweepsBox(const Sweep& sweep, const Box& box) {
    const Segment path{sweep.start, sweep.at(1)};
    const Vec2 wide{sweep.radius, 0};
    const Vec2 tall{0, sweep.radius};
    const std::array corners{box.min, box.max, Vec2{box.min.x, box.max.y}, Vec2{box.max.x, box.min.y}};
    return clipped(path, {box.min - wide, box.max + wide}) ||
           clipped(path, {box.min - tall, box.max + tall}) ||
           std::ranges::any_of(corners, [&](Vec2 corner) { return distance(path, corner) <= sweep.radius; });
}

/// Column by column from the start, and within a column from the start's side.
std::vector<Cell> sweptCells(const World& world, const Sweep& sweep) {
    const Segment path{sweep.start, sweep.at(1)};
    const Box all = boundsOf(path).grown(sweep.radius);
    const auto forEachIndex = [&](double low, double high, bool backwards, auto visit) {
        const std::int64_t first = cellIndex(low, world.cellSize());
        const std::int64_t last = cellIndex(high, world.cellSize());
        for (std::int64_t i = 0; i <= std::min<std::int64_t>(last - first, maxTracedCells); ++i) {
            if (!visit(static_cast<std::int32_t>(backwards ? last - i : first + i)))
                return;
        }
    };
    std::vector<Cell> cells;
    std::size_t budget = 4 * maxTracedCells;
    const auto hasRoom = [&] { return budget > 0 && cells.size() < maxTracedCells; };
    forEachIndex(all.min.x, all.max.x, sweep.move.x < 0, [&](std::int32_t x) {
        const Box column = boundsOf(world, {x, 0}).grown(sweep.radius);
        const std::optional<Segment> part =
            clipped(path, {{column.min.x, all.min.y}, {column.max.x, all.max.y}});
        const Box rows = boundsOf(part.value_or(Segment{})).grown(sweep.radius);
        forEachIndex(rows.min.y, rows.max.y, sweep.move.y < 0, [&](std::int32_t y) {
            if (sweepsBox(sweep, boundsOf(world, {x, y})))
                cells.push_back({x, y});
            --budget;
            return hasRoom();
        });
        return hasRoom();
    });
    return cells;
}

class Tracer {
public:
    enum class Body { Ball, SlidingPlayer, PushedPlayer };

    /// With `scenery` it is told of a game's legs, whose velocities are all in units a second.
    Tracer(const World& world, Body body, const Scenery* scenery = nullptr)
        : world_(world), body_(body), scenery_(scenery), walls_(scenery ? scenery->still() : gridOf(world)) {}

    void add(const Stretch& stretch) {
        if (++trace.legCount <= maxTracedLegs)
            trace.legs.push_back(legOf(stretch));
    }

    template <typename Move>
    Trace follow(Move move) {
        const std::function<void(const Stretch&)> observer = [this](const Stretch& stretch) { add(stretch); };
        trace.motion = move(MoveLog{nullptr, &observer});
        return std::move(trace);
    }

    Trace trace;

private:
    Leg legOf(const Stretch& stretch) const {
        const double perSecond = body_ == Body::Ball || scenery_ ? 1 : stepsPerSecond;
        Leg leg{.kind = stretch.push ? Leg::Kind::PushOut : Leg::Kind::Sweep,
                .from = stretch.wanted.start,
                .to = stretch.end,
                .wanted = stretch.wanted.at(1),
                .cells = sweptCells(world_, stretch.wanted),
                .velocityBefore = stretch.velocityBefore * perSecond,
                .velocityAfter = stretch.velocityAfter * perSecond};
        if (stretch.push)
            leg.candidates = {{*stretch.push, stretch.end, {}}};
        else if (stretch.met)
            leg.candidates = candidatesAfter(*stretch.met, stretch);
        else if (body_ != Body::PushedPlayer && !scenery_)
            leg.candidates = candidatesOf(stretch);
        for (const Cell cell : leg.cells)
            std::ranges::copy(wallsInCell(world_, cell), std::back_inserter(leg.tested));
        std::erase_if(leg.tested,
                      [&](WallId id) { return scenery_ && scenery_->movers().ownerOf(id) != noMover; });
        for (const Candidate& candidate : leg.candidates) {
            if (!candidate.other)
                leg.tested.push_back(candidate.hit.wall);
        }
        std::ranges::sort(leg.tested);
        leg.tested.erase(std::unique(leg.tested.begin(), leg.tested.end()), leg.tested.end());
        return leg;
    }

    /// What the leg really met, and then the still walls that lay farther on.
    std::vector<Candidate> candidatesAfter(const Hit& met, const Stretch& stretch) const {
        std::vector<Candidate> candidates{
            {met, stretch.end, stretch.velocityAfter * ((1 - met.t) * stepSeconds), stretch.other}};
        for (Candidate& later : candidatesOf(stretch)) {
            later.hit.t = std::max(later.hit.t, met.t);
            if (later.hit.wall != met.wall)
                candidates.push_back(later);
        }
        return candidates;
    }

    std::vector<Candidate> candidatesOf(const Stretch& stretch) const {
        const Sweep& sweep = stretch.wanted;
        std::vector<Candidate> candidates;
        forEachWallNear(walls_, sweep, [&](const Solid& wall) {
            const double t = timeOfImpact(wall, sweep);
            if (t == never ||
                std::ranges::find(stretch.cleared, &wall, &Contact::wall) != stretch.cleared.end())
                return;
            const Hit hit = hitOn(wall, sweep, t);
            const Vec2 rest = sweep.move * (1 - t);
            const double kept = body_ == Body::Ball ? wall.bounce : 0;
            candidates.push_back(
                {hit, sweep.at(t), rest - hit.normal * (dot(rest, hit.normal) * (1 + kept))});
        });
        const auto order = [](const Candidate& c) { return std::pair(c.hit.t, c.hit.wall); };
        std::ranges::sort(candidates, {}, order);
        const auto same = [](const Candidate& a, const Candidate& b) { return a.hit.wall == b.hit.wall; };
        candidates.erase(std::unique(candidates.begin(), candidates.end(), same), candidates.end());
        for (Candidate& candidate : candidates)
            candidate.hit.t = 1 - stretch.share * (1 - candidate.hit.t) - (stretch.left - stretch.share);
        return candidates;
    }

    const World& world_;
    Body body_;
    const Scenery* scenery_;
    Obstacles walls_;
};

std::vector<Trace> traceLivelyStep(Game game, const Input& input, std::span<const BodyIndex> bodies) {
    const Scenery ofBalls(gridOf(game.world()), stageOf(game).movers, workspaceOf(game).tracks, Passer::Ball);
    const Scenery ofPlayer = ofBalls.asMetBy(Passer::Player);
    const Scenery ofEnemies = ofBalls.asMetBy(Passer::Enemy);
    std::map<BodyIndex, Tracer> tracers;
    for (const BodyIndex body : bodies)
        tracers.try_emplace(body, game.world(), body >= 0 ? Tracer::Body::Ball : Tracer::Body::SlidingPlayer,
                            body >= 0       ? &ofBalls
                            : isEnemy(body) ? &ofEnemies
                                            : &ofPlayer);
    const Traffic::Observer observer = [&](BodyIndex body, const Stretch& stretch) {
        if (const auto tracer = tracers.find(body); tracer != tracers.end())
            tracer->second.add(stretch);
    };
    workspaceOf(game).observer = &observer;
    game.step(input);
    std::vector<Trace> traces;
    for (const BodyIndex body : bodies)
        traces.emplace_back(tracers.at(body).trace).motion =
            motionOf(body, game.positionOf(body), body >= 0 ? game.bodies().balls[body].velocity : Vec2{},
                     game.events());
    return traces;
}

} // namespace

std::vector<Trace> traceStep(const Game& game, const Input& input, std::span<const BodyIndex> bodies) {
    if (!game.isPlain())
        return traceLivelyStep(game, input, bodies);
    std::vector<Trace> traces;
    for (const BodyIndex body : bodies) {
        if (body == playerBody) {
            traces.push_back(tracePlayer(game.world(), game.bodies().player.value_or(Player{}), input.move));
        } else {
            Ball ball = game.bodies().balls[body];
            ball.velocity = input.shot && input.shot->ball == body ? input.shot->velocity : ball.velocity;
            traces.push_back(traceBall(game.world(), ball));
        }
    }
    return traces;
}

Trace tracePlayer(const World& world, const Player& player, Vec2 move) {
    const bool slides = player.mode != PlayerMode::PushOut;
    return Tracer(world, slides ? Tracer::Body::SlidingPlayer : Tracer::Body::PushedPlayer)
        .follow([&](MoveLog log) { return movePlayer(gridOf(world), player, move, log); });
}

Trace traceBall(const World& world, const Ball& ball, int steps) {
    const double seconds = static_cast<double>(steps) / stepsPerSecond;
    return Tracer(world, Tracer::Body::Ball).follow([&](MoveLog log) {
        return bounceBall(gridOf(world), ball, seconds, log);
    });
}

} // namespace carom
