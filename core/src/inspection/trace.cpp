#include "play/game_step.h"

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

/// Makes one body's trace from the legs that the solver tells of.
class Tracer {
public:
    /// The walls must outlive it.
    Tracer(const World& world, const Colliders& walls, bool isBall)
        : world_(world), walls_(walls), isBall_(isBall) {}

    void add(const LegRecord& record) {
        if (++trace.legCount <= maxTracedLegs)
            trace.legs.push_back(legOf(record));
    }

    Trace trace;

private:
    Leg legOf(const LegRecord& record) const {
        const bool isPush = record.kind == LegRecord::Kind::Push;
        Leg leg{.kind = isPush ? Leg::Kind::PushOut : Leg::Kind::Sweep,
                .from = record.wanted.start,
                .to = record.end,
                .wanted = record.wanted.at(1),
                .cells = sweptCells(world_, record.wanted),
                .velocityBefore = record.velocityBefore,
                .velocityAfter = record.velocityAfter};
        if (record.met)
            leg.candidates = isPush ? std::vector<Candidate>{{*record.met, record.end}}
                                    : candidatesOf(*record.met, record);
        for (const Cell cell : leg.cells)
            std::ranges::copy(wallsInCell(world_, cell), std::back_inserter(leg.tested));
        std::erase_if(leg.tested, [&](WallId id) { return walls_.movers().ownerOf(id) != noMover; });
        for (const Candidate& candidate : leg.candidates) {
            if (!candidate.other)
                leg.tested.push_back(candidate.hit.wall);
        }
        std::ranges::sort(leg.tested);
        leg.tested.erase(std::unique(leg.tested.begin(), leg.tested.end()), leg.tested.end());
        return leg;
    }

    /// What the leg really met, and then the still walls that lay farther on.
    std::vector<Candidate> candidatesOf(const Hit& met, const LegRecord& record) const {
        const Sweep& sweep = record.wanted;
        std::vector<Candidate> candidates{
            {met, record.end, record.velocityAfter * ((1 - met.t) * stepSeconds), record.other}};
        forEachWallNear(walls_.still(), sweep, [&](const Solid& wall) {
            const double t = timeOfImpact(wall, sweep);
            if (t == never || wall.id == met.wall)
                return;
            Hit hit = hitOn(wall, sweep, t);
            hit.t = std::max(1 - record.left * (1 - t), met.t);
            const Vec2 rest = sweep.move * (1 - t);
            const double kept = isBall_ ? wall.bounce : 0;
            candidates.push_back(
                {hit, sweep.at(t), rest - hit.normal * (dot(rest, hit.normal) * (1 + kept))});
        });
        const auto order = [](const Candidate& c) { return std::pair(c.hit.t, c.hit.wall); };
        std::ranges::sort(candidates.begin() + 1, candidates.end(), {}, order);
        const auto same = [](const Candidate& a, const Candidate& b) { return a.hit.wall == b.hit.wall; };
        candidates.erase(std::unique(candidates.begin(), candidates.end(), same), candidates.end());
        return candidates;
    }

    const World& world_;
    const Colliders& walls_;
    bool isBall_;
};

} // namespace

std::vector<Trace> traceStep(Game game, const Input& input, std::span<const BodyIndex> bodies) {
    const Colliders ofBalls(gridOf(game.world()), stageOf(game).movers, workspaceOf(game).tracks,
                            BodyType::Ball);
    const Colliders ofPlayer = ofBalls.forBodyType(BodyType::Player);
    const Colliders ofEnemies = ofBalls.forBodyType(BodyType::Enemy);
    std::map<BodyIndex, Tracer> tracers;
    for (const BodyIndex body : bodies)
        tracers.try_emplace(body, game.world(),
                            body >= 0       ? ofBalls
                            : isEnemy(body) ? ofEnemies
                                            : ofPlayer,
                            body >= 0);
    const LegObserver observer = [&](BodyIndex body, const LegRecord& record) {
        if (const auto tracer = tracers.find(body); tracer != tracers.end())
            tracer->second.add(record);
    };
    workspaceOf(game).observer = &observer;
    for (const Event& event : game.step(input)) {
        if (const auto tracer = tracers.find(event.body); tracer != tracers.end())
            flag(tracer->second.trace.motion, event.kind);
    }
    std::vector<Trace> traces;
    for (const BodyIndex body : bodies) {
        Motion& motion = traces.emplace_back(tracers.at(body).trace).motion;
        motion.position = game.positionOf(body);
        motion.velocity = body >= 0 ? game.bodies().balls[body].velocity : Vec2{};
    }
    return traces;
}

} // namespace carom
