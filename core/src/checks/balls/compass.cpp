#include "checks/balls/compass.h"

#include "checks/survey.h"
#include "paths/mover_filter.h"
#include "play/stage.h"

namespace carom::balls {
namespace {

/// Longer than any way, and yet small enough to leave a distance its digits.
constexpr double noWay = 1e10;
/// In a crowd, only so many balls and goals are looked at.
constexpr std::size_t mostLeads = 32;
constexpr std::size_t mostGoals = 64;

} // namespace

double Bearing::distanceFrom(Vec2 point) const {
    double least = field.at(point);
    if (least < Box::infinity)
        return least;
    for (const Vec2 goal : goals)
        least = std::min(least, noWay + distance(goal, point));
    return least;
}

Compass::Compass(const Survey& survey, const BallReach& reach, const Errands& errands, proof::Budget& budget,
                 std::optional<Vec2> goal)
    : survey_(survey), errands_(errands), budget_(budget), goal_(goal), radius_(reach.barrier().radius()),
      ground_(boundsOf(survey.level()), radius_) {
    for (const Wall& wall : survey.level().walls) {
        if (!survey.givesWay(wall.id) && !wall.passes.has(passesBall))
            ground_.block(segmentOf(wall), wall.oneWay, budget);
    }
    for (const Gap& gap : reach.barrier().links())
        ground_.block(gap.across, false, budget);
    for (const Zone& zone : survey.level().zones)
        addZone(zone);
}

void Compass::addZone(const Zone& zone) {
    for (const BoundRule& rule : survey_.rules().book().rulesOf(survey_.rules().thingOf(zone))) {
        for (const Effect& effect : ballsTouching(rule) != 0 ? rule.effects : std::span<const Effect>()) {
            if (const std::optional<Vec2> destination = destinationOf(rule, effect))
                ground_.link(zone.points, *destination, budget_);
            if ((effect.op == Op::Teleport || effect.op == Op::Lose) && ballsTouching(rule) == sorts::ball)
                ground_.shun(zone.points, budget_);
        }
    }
}

/// Those that stop a ball.
std::vector<Segment> Compass::wallsOf(const Mover& mover) const {
    std::vector<Segment> walls;
    for (const WallId id : mover.walls) {
        const std::optional<Wall> wall = Query(survey_.world()).wall(id);
        if (wall && !wall->passes.has(passesBall))
            walls.push_back(segmentOf(*wall));
    }
    return walls;
}

Bearing& Compass::addBearing(std::vector<ThingIndex> goals, std::vector<std::size_t> shut) {
    const Level& level = survey_.level();
    Bearing bearing{{}, ground_};
    const auto addGoal = [&](std::span<const Vec2> polygon) {
        bearing.field.addGoal(polygon, budget_);
        if (bearing.goals.size() < mostGoals)
            bearing.goals.push_back(boundsOf(polygon).centre());
    };
    if (goal_)
        addGoal(std::array{*goal_});
    for (const ThingIndex goal : goals) {
        const RuleThing& thing = survey_.rules().book()[goal];
        if (thing.kind == Event::Source::Zone) {
            addGoal(level.zones[thing.index].points);
        } else if (thing.kind == Event::Source::Marker) {
            addGoal(std::array{thing.place});
        } else {
            for (const auto& [from, to] : wallsOf(level.movers[thing.index])) {
                for (const double side : {-radius_, radius_})
                    addGoal(std::array{(from + to) / 2 + leftOf(normalized(to - from)) * side});
            }
        }
    }
    for (const std::size_t mover : shut) {
        // No ball gets through the crack between a door and its frame.
        for (const auto& [from, to] : wallsOf(level.movers[mover])) {
            const Vec2 beyond = normalized(to - from) * radius_;
            bearing.field.block({from - beyond, to + beyond}, false, budget_);
        }
    }
    bearing.field.spread(budget_);
    return bearings_.emplace(std::pair(std::move(goals), std::move(shut)), std::move(bearing)).first->second;
}

const Bearing* Compass::bearingOf(const Game& game, Sorts sort, bool finishing) {
    const std::vector<Mover>& movers = survey_.level().movers;
    budget_.spend(2 + (errands_.size() + movers.size()) / 4);
    std::pair<std::vector<ThingIndex>, std::vector<std::size_t>> key;
    if (!goal_)
        key.first = errands_.goalsOf(game, sort, finishing);
    if (goal_ ? !finishing : key.first.empty())
        return nullptr;
    for (std::size_t mover = 0; mover < movers.size(); ++mover) {
        const MoverState& state = game.situation().movers[mover];
        const bool stands = !hasMotion(movers[mover]) || (isDoor(movers[mover]) && !state.opened);
        if (stands && !state.hidden && survey_.rules().givesWay(mover))
            key.second.push_back(mover);
    }
    const auto known = bearings_.find(key);
    return known != bearings_.end() ? &known->second
                                    : &addBearing(std::move(key.first), std::move(key.second));
}

std::vector<Lead> Compass::leadsOf(const Game& game) {
    const std::vector<Ball>& balls = game.bodies().balls;
    std::vector<Lead> leads;
    std::vector<Lead> blocked;
    budget_.spend(balls.size());
    for (const bool finishing : {true, false}) {
        std::array<std::optional<const Bearing*>, 2> bearings;
        for (BodyIndex ball = 0; ball < std::ssize(balls); ++ball) {
            std::optional<const Bearing*>& bearing = bearings.at(balls[ball].cue ? 1 : 0);
            if (!bearing)
                bearing = bearingOf(game, sortsOf(ball, game.bodies()), finishing);
            if (!*bearing || !game.isInPlay(ball))
                continue;
            const double far = (*bearing)->distanceFrom(balls[ball].position);
            (far < noWay ? leads : blocked).push_back({ball, *bearing, far, finishing && far < noWay});
        }
        if (!leads.empty())
            break;
    }
    if (leads.empty())
        leads = std::move(blocked);
    std::ranges::stable_sort(leads, {}, &Lead::distance);
    leads.resize(std::min(leads.size(), mostLeads));
    return leads;
}

Prospect Compass::prospectOf(const Game& game) {
    const std::vector<Lead> leads = leadsOf(game);
    if (!leads.empty() && leads.front().finishes)
        return {-1, leads.front().distance};
    return {1 - errands_.progressOf(game), leads.empty() ? 0 : leads.front().distance};
}

} // namespace carom::balls
