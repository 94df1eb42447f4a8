#include "checks/check.h"

namespace carom {
namespace {

/// The first few walls that the circle overlaps, in id order.
std::vector<WallId> overlappedWalls(const FloorPlan& plan, Vec2 centre, double radius) {
    constexpr std::size_t mostNamed = 16;
    std::vector<FloorPlan::Index> overlapped;
    plan.segments().forEachNear({centre, centre}, bodyRadius(radius), [&](FloorPlan::Index wall) {
        if (distance(plan.segments()[wall], centre) < bodyRadius(radius) - tolerance::overlap)
            overlapped.push_back(wall);
    });
    std::vector<FloorPlan::Index> first(std::min(mostNamed, overlapped.size()));
    std::ranges::partial_sort_copy(overlapped, first);
    std::vector<WallId> walls(first.size());
    std::ranges::transform(first, walls.begin(), [&](FloorPlan::Index wall) { return plan.wall(wall).id; });
    std::ranges::sort(walls);
    return walls;
}

Message startMessage(BodyIndex body, bool stuck) {
    if (body == playerBody) {
        return {stuck ? CAROM_TEXT("core", "The player starts inside walls, with no room to get free.")
                      : CAROM_TEXT("core", "The player starts inside a wall.")};
    }
    return {stuck ? CAROM_TEXT("core", "Ball %1 starts inside walls, with no room to get free.")
                  : CAROM_TEXT("core", "Ball %1 starts inside a wall."),
            {std::to_string(body)}};
}

Passer passerOf(BodyIndex body) {
    return body == playerBody ? Passer::Player : Passer::Ball;
}

/// The position and the radius.
std::pair<Vec2, double> circleOf(const Level& level, BodyIndex body) {
    if (body == playerBody && level.player)
        return {level.player->position, level.player->radius};
    const Ball& ball = level.balls.at(body);
    return {ball.position, ball.radius};
}

void findStartsInWalls(const Survey& survey, Findings& findings) {
    const Level& level = survey.level();
    for (BodyIndex body = level.player ? playerBody : 0; body < std::ssize(level.balls); ++body) {
        survey.pace().poll();
        const auto [position, radius] = circleOf(level, body);
        const std::vector<WallId> walls = overlappedWalls(survey.plan(), position, radius);
        const auto pushed = walls.empty() ? std::nullopt : survey.pushedOut(position, radius, passerOf(body));
        if (pushed && !findings.add({.walls = walls,
                                     .position = position,
                                     .message = startMessage(body, pushed->stuck),
                                     .body = body,
                                     .fixable = !pushed->stuck}))
            return;
    }
}

void moveStartOut(const Problem& problem, Draft& draft, CornerPlan& /*corners*/) {
    const auto moveOut = [&](auto body) {
        body.position = freed(draft.original().world(), body.position, body.radius,
                              passerOf(problem.body.value_or(playerBody)))
                            .position;
        draft.set(body);
    };
    const Level& level = draft.original().level();
    if (const BodyIndex body = problem.body.value_or(playerBody); body != playerBody)
        moveOut(level.balls.at(body));
    else if (level.player)
        moveOut(*level.player);
}

} // namespace

const Check startInWallCheck{
    {"start-in-wall", CAROM_TEXT("core", "Start in a wall"), CAROM_TEXT("core", "Move the start out"), true},
    findStartsInWalls,
    moveStartOut};

} // namespace carom
