// The part of the bot that finds its paths. The navigator has the level's still walls, and the bot places and
// removes the rest as obstacles, by what it means to do.

#include "checks/proof/bot.h"
#include "paths/mover_filter.h"
#include "paths/outline.h"
#include "play/touches.h"

namespace carom::proof {
namespace {

/// In the units of `playBudget`. Changing an obstacle costs as much, as its clusters are made again.
constexpr std::size_t costOfSearch = 100;

/// Whether both are teleporters to one place.
bool leadAlike(const Gate& a, const Gate& b, const RuleFacts& facts) {
    const auto removal = [&facts](const Gate& gate) {
        const Effect& effect =
            *removalBy(facts.book(), facts.book().thingOfZone(gate.source), facts.health());
        return std::pair(effect.op, effect.point);
    };
    return a.kind == Gate::Kind::Teleporter && b.kind == a.kind && removal(a) == removal(b);
}

} // namespace

WallFilter Bot::stillWalls() const {
    WallFilter filter = withoutMovers(
        level_, [this](const Mover& mover) { return map_.facts().givesWay(&mover - level_.movers.data()); });
    if (cracks_.empty())
        return filter;
    return {.accepts = [this, filter = std::move(filter)](WallId wall) {
        return filter.keeps(wall) && !cracks_.contains(wall);
    }};
}

void Bot::addGateObstacles() {
    for (std::size_t index = 0; index < map_.gates().all().size(); ++index) {
        const Gate& gate = map_.gates().all()[index];
        const auto add = [&](Obstacle::Kind kind, const Placement& placement) {
            Obstacle& obstacle = obstacles_.emplace_back(Obstacle{kind, index});
            for (const std::size_t wall : gate.walls) {
                if (map_.gates().walls()[wall].ledge)
                    continue;
                const auto [from, to] = placement(map_.gates().walls()[wall].segment);
                obstacle.walls.push_back(
                    {.from = from, .to = to, .oneWay = map_.gates().walls()[wall].oneWay});
            }
        };
        if (gate.isMover() || gate.kind == Gate::Kind::Teleporter)
            add(Obstacle::Kind::Gate, {});
        if (gate.kind == Gate::Kind::Teleporter)
            obstacles_.push_back(
                {Obstacle::Kind::OwnTeleporter, index, oneWayOutlineOf(level_.zones[gate.source].points)});
        const Mover* mover = gate.kind == Gate::Kind::MoverAtRest ? &level_.movers[gate.source] : nullptr;
        if (mover && (mover->when == MoverTrigger::Touch || mover->when == MoverTrigger::Button) &&
            !map_.facts().risesClear(*mover))
            add(Obstacle::Kind::OpenDoor, placementOf(*mover, 1));
    }
}

void Bot::addObjectiveObstacles() {
    constexpr double octagonRoundCircle = 1.0824; // How far out its corners are, in radii.
    for (std::size_t index = 0; index < map_.objectives().size(); ++index) {
        const Objective& objective = map_.objectives()[index];
        if (map_.facts().moves(objective.thing))
            continue;
        if (objective.kind == kindOf<Zone>() && !objective.removesPlayer)
            obstacles_.push_back(
                {Obstacle::Kind::Objective, index, outlineOf(level_.zones[objective.source].points)});
        if (objective.kind != kindOf<Marker>())
            continue;
        // A player that only brushes a marker takes it, so this is a little larger. It ends at the walls.
        std::vector<Vec2> corners =
            octagonOn(objective.position, objective.radius * octagonRoundCircle + tolerance::storage);
        for (Vec2& corner : corners)
            corner = start_->cast(objective.position, corner - objective.position, 0, passesPlayer)
                         .value_or(Hit{.point = corner})
                         .point;
        obstacles_.push_back({Obstacle::Kind::Objective, index, outlineOf(corners)});
    }
}

bool Bot::isInTheWay(const Attempt& run, const Obstacle& obstacle) const {
    if (obstacle.kind == Obstacle::Kind::Objective)
        return avoided_[obstacle.index] && !isAt(run, map_.objectives()[obstacle.index]);
    if (obstacle.kind == Obstacle::Kind::Ledge)
        return staysInTheWay(run, *map_.facts().ledgeOf(level_.walls[obstacle.index].id));
    const auto index = static_cast<GateIndex>(obstacle.index);
    const Gate& gate = map_.gates()[index];
    if (index == aimedGate_ ||
        (aimedGate_ != noGate && leadAlike(gate, map_.gates()[aimedGate_], map_.facts())))
        return false;
    if (gate.kind == Gate::Kind::Teleporter)
        return isInZone(level_.zones[gate.source], run.position(), map_.fixed().radius()) ==
               (obstacle.kind == Obstacle::Kind::OwnTeleporter);
    const MoverState& state = run.game.situation().movers[gate.source];
    const bool isOnTheWay = std::ranges::count(passing_, index) > 0;
    if (state.hidden)
        return false;
    const bool isOpen = state.outward || state.progress > 0 || (isOnTheWay && canOpen(run, index));
    if (gate.kind == Gate::Kind::MoverAtEnd)
        return state.outward ? !isOnTheWay || state.progress == 1 : canOpen(run, index - 1) && !isOnTheWay;
    if (obstacle.kind == Obstacle::Kind::OpenDoor)
        return isOpen;
    if (!hasMotion(level_.movers[gate.source]))
        return true;
    // A door that only happens to be open may have closed by the time that the player gets there.
    const auto isOverlapped = [&](const Wall& wall) {
        return distance(segmentOf(wall), run.position()) < map_.fixed().clearance();
    };
    const Mover& mover = level_.movers[gate.source];
    const bool closes = staysAtEnd(mover) ? !state.opened : mover.when == MoverTrigger::Touch;
    return !(isOpen || (state.opened && canOpen(run, index))) ||
           (!isOnTheWay && closes && std::ranges::none_of(obstacle.walls, isOverlapped));
}

void Bot::placeObstacles(const Attempt& run, bool withObjectives, bool withCracks) {
    budget_.spend(obstacles_.size() / 8);
    for (std::size_t index = 0; index < obstacles_.size(); ++index) {
        Obstacle& obstacle = obstacles_[index];
        const bool isWanted = (withObjectives || obstacle.kind != Obstacle::Kind::Objective) &&
                              (withCracks || obstacle.kind != Obstacle::Kind::Ledge ||
                               !stridesOver(run, level_.walls[obstacle.index].id)) &&
                              isInTheWay(run, obstacle);
        if (std::exchange(obstacle.isPlaced, isWanted) != isWanted && !obstacle.walls.empty()) {
            navigator_.setObstacle(index, isWanted ? obstacle.walls : std::vector<Wall>());
            budget_.spend(costOfSearch);
        }
    }
}

/// Empty if there is none, like the searches below.
std::vector<Vec2> Bot::findPath(const Attempt& run, Vec2 goal) {
    std::vector<Vec2> path;
    for (const bool withObjectives : {true, false}) {
        placeObstacles(run, withObjectives, true);
        path = search(run.position(), goal);
        if (path.empty())
            path = searchThroughLooseEnd(run.position(), goal);
        if (!path.empty() || std::ranges::count(avoided_, true) == 0)
            break;
    }
    if (!path.empty() || cracks_.empty())
        return path;
    placeObstacles(run, false, false);
    return search(run.position(), goal);
}

std::vector<Vec2> Bot::search(Vec2 start, Vec2 goal) {
    // Several times what a maze has. Only thousands of long walls side by side have more.
    const std::size_t mostPortals = 50'000 + 2 * level_.walls.size();
    if (!budget_.spend(costOfSearch))
        return {};
    Path path = navigator_.find(start, goal, bodyRadius(map_.fixed().radius()), mostPortals,
                                [this] { pace_.poll(); });
    if (path.outcome == Path::Outcome::TooFar)
        budget_.exhaust();
    return std::move(path.points);
}

/// A player that runs along a one-way wall into its loose end is in it, and can go on to either side. The
/// navigator does not know that.
std::vector<Vec2> Bot::searchThroughLooseEnd(Vec2 start, Vec2 goal) {
    constexpr std::size_t mostTries = 8;
    std::vector<Segment> nearest(std::min(mostTries, looseEnds().size()));
    const auto detourOf = [&](const Segment& way) {
        return distance(start, way.from) + distance(way.to, goal);
    };
    std::ranges::partial_sort_copy(looseEnds(), nearest, {}, detourOf, detourOf);
    for (const auto& [outside, inside] : nearest) {
        const std::vector<Vec2> rest = search(inside, goal);
        if (std::vector<Vec2> path = rest.empty() ? rest : search(start, outside); !path.empty()) {
            path.insert(path.end(), rest.begin(), rest.end());
            return path;
        }
    }
    return {};
}

/// The moves that take the player into such an end from the front.
const std::vector<Segment>& Bot::looseEnds() {
    if (looseEnds_)
        return *looseEnds_;
    std::vector<Segment>& moves = looseEnds_.emplace();
    const double radius = bodyRadius(map_.fixed().radius());
    for (const GateWall& wall : map_.gates().walls()) {
        for (const auto& [end, other] : {wall.segment, Segment{wall.segment.to, wall.segment.from}}) {
            if (!wall.oneWay || wall.ledge || map_.fixed().plan().segments().anyWithin(end, touchMargin))
                continue;
            const Vec2 along = normalized(other - end);
            for (const Vec2 place : map_.pointsBeside(wall.segment, radius + tolerance::storage)) {
                const Segment move{place, place + along * dot(end - place, along)};
                if (closestPoint(wall.segment, place) == end && dot(place - end, wall.front()) > 0 &&
                    !start_->cast(move.from, move.to - move.from, radius, passesPlayer))
                    moves.push_back(move);
            }
        }
    }
    return moves;
}

} // namespace carom::proof
