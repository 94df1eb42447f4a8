#include "checks/check.h"

namespace carom {
namespace {

/// The player's size tells the level's scale. A miss is also short beside the wall that misses.
double widestMiss(const Survey& survey, const FloorPlan::Corner& end) {
    const std::optional<Player>& player = survey.level().player;
    const double radius = player && player->radius > 0 ? player->radius : Player().radius;
    const Segment& wall = survey.plan().segments()[end.wall];
    return std::min(radius / 2, distance(wall.from, wall.to) / 4);
}

/// From a loose end to the nearest corner or, failing that, the nearest wall that it could be meant to meet.
std::optional<Gap> missOf(const Survey& survey, const FloorPlan::Corner& end) {
    const SegmentTree& walls = survey.plan().segments();
    const Segment& own = walls[end.wall];
    const Vec2 otherEnd = own.from == end.position ? own.to : own.from;
    const double widest = widestMiss(survey, end);

    std::optional<Gap> best;
    std::tuple<bool, double, WallId> bestRank;
    walls.forEachNear({end.position, end.position}, widest, [&](FloorPlan::Index index) {
        survey.pace().tick();
        const Segment& wall = walls[index];
        if (wall.from == wall.to || distance(wall, otherEnd) <= widest ||
            !survey.moveAlike(survey.plan().wall(index).id, survey.plan().wall(end.wall).id))
            return;
        for (const Vec2 target : {wall.from, wall.to, closestPoint(wall, end.position)}) {
            const bool midway = target != wall.from && target != wall.to;
            const std::tuple rank{midway, distance(target, end.position), survey.plan().wall(index).id};
            if (std::get<1>(rank) <= widest && (!best || rank < bestRank) && !crossingOf(own, wall)) {
                best = {end.wall, index, {end.position, target}};
                bestRank = rank;
            }
        }
    });
    return best;
}

/// Of two ends that miss each other, the one to move is the one whose wall turns least by it.
bool otherEndMoves(const Survey& survey, const FloorPlan::Corner& end, const Gap& miss) {
    const FloorPlan& plan = survey.plan();
    const auto turnOf = [&](const FloorPlan::Corner& corner) {
        return std::pair(std::abs(cross(plan.headingAt(corner), miss.across.to - miss.across.from)),
                         plan.wall(corner.wall).id);
    };
    return std::ranges::any_of(plan.cornersOf(miss.toWall), [&](FloorPlan::Index index) {
        const FloorPlan::Corner& other = plan.corners()[index];
        if (other.position != miss.across.to || turnOf(other) >= turnOf(end) || !plan.isLoose(other))
            return false;
        const auto back = missOf(survey, other);
        return back && back->across.to == end.position;
    });
}

void findNearMisses(const Survey& survey, Findings& findings) {
    const FloorPlan& plan = survey.plan();
    for (const FloorPlan::Corner& end : plan.corners()) {
        const auto miss = end.ends == 1 ? missOf(survey, end) : std::nullopt;
        if (!miss || !plan.isLoose(end) || otherEndMoves(survey, end, *miss))
            continue;
        Problem problem = problemAt(plan, *miss);
        problem.message = {
            CAROM_TEXT("core", "The end of wall %1 misses wall %2 by %3."),
            {std::to_string(problem.walls[0]), std::to_string(problem.walls[1]), lengthText(miss->width())}};
        problem.message = survey.landmarks().withPlace(problem.message, problem.position);
        if (!findings.add(std::move(problem)))
            return;
    }
}

void weld(const Problem& problem, Draft& /*draft*/, CornerPlan& corners) {
    if (problem.gap)
        corners.moveEnd(problem.walls[0], problem.gap->first,
                        corners.split(problem.walls[1], problem.gap->second));
}

} // namespace

const Check nearMissCheck{
    {"near-miss", CAROM_TEXT("core", "Ends that nearly meet"), CAROM_TEXT("core", "Weld"), false},
    findNearMisses,
    weld};

} // namespace carom
