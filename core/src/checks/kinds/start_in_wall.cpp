#include "checks/check.h"
#include "play/stage.h"

namespace carom {
namespace {

/// The first few walls that the body overlaps, in id order.
std::vector<WallId> overlappedWalls(const FloorPlan& plan, Vec2 centre, BodyShape body) {
    constexpr std::size_t mostNamed = 16;
    std::vector<FloorPlan::Index> overlapped;
    plan.segments().forEachNear({centre, centre}, bodyRadius(body.outerRadius()), [&](FloorPlan::Index wall) {
        if (contactWith(Solid::of(plan.wall(wall)), centre, body.box).distance <
            bodyRadius(body.radius) - tolerance::overlap)
            overlapped.push_back(wall);
    });
    std::vector<FloorPlan::Index> first(std::min(mostNamed, overlapped.size()));
    std::ranges::partial_sort_copy(overlapped, first);
    std::vector<WallId> walls(first.size());
    std::ranges::transform(first, walls.begin(), [&](FloorPlan::Index wall) { return plan.wall(wall).id; });
    std::ranges::sort(walls);
    return walls;
}

Message startMessage(BodyIndex body, const Message& name, bool stuck) {
    if (body == playerBody) {
        return {stuck ? CAROM_TEXT("core", "The player starts inside walls, with no room to get free.")
                      : CAROM_TEXT("core", "The player starts inside a wall.")};
    }
    if (isEnemy(body)) {
        return {stuck ? CAROM_TEXT("core", "The enemy %1 starts inside walls, with no room to get free.")
                      : CAROM_TEXT("core", "The enemy %1 starts inside a wall."),
                {},
                {name}};
    }
    return {stuck ? CAROM_TEXT("core", "Ball %1 starts inside walls, with no room to get free.")
                  : CAROM_TEXT("core", "Ball %1 starts inside a wall."),
            {std::to_string(body)}};
}

void findStartsInWalls(const Survey& survey, Findings& findings) {
    const Level& level = survey.level();
    bool hasRoom = true;
    const auto check = [&](BodyIndex body, BodyType bodyType, Vec2 position, BodyShape shape,
                           const std::string& name) {
        survey.pace().poll();
        const std::vector<WallId> walls = overlappedWalls(survey.plan(), position, shape);
        if (const auto pushed = walls.empty() ? std::nullopt : survey.pushedOut(position, shape, bodyType))
            hasRoom =
                findings.add({.walls = walls,
                              .position = position,
                              .message = startMessage(body, survey.landmarks().nameOrPlaceOf(name, position),
                                                      pushed->stuck),
                              .body = body,
                              .fixable = !pushed->stuck});
    };
    if (level.player)
        check(playerBody, BodyType::Player, level.player->position, boxShapeOf(*level.player), {});
    for (BodyIndex body = 0; hasRoom && body < std::ssize(level.balls); ++body)
        check(body, BodyType::Ball, level.balls[body].position, level.balls[body].radius, {});
    int enemies = 0;
    for (const Marker& marker : level.markers) {
        if (marker.enemy && hasRoom)
            check(enemyBody(enemies++), BodyType::Enemy, marker.position, marker.enemyRadius, marker.name);
    }
}

void moveStartOut(const Problem& problem, Draft& draft, CornerPlan& /*corners*/) {
    const auto moveOut = [&](auto thing, BodyShape shape, BodyType bodyType) {
        thing.position =
            freed(draft.original().level(), draft.original().world(), thing.position, shape, bodyType)
                .position;
        draft.set(thing);
    };
    const Level& level = draft.original().level();
    const BodyIndex body = problem.body.value_or(playerBody);
    if (body >= 0)
        moveOut(level.balls.at(body), level.balls.at(body).radius, BodyType::Ball);
    else if (body == playerBody && level.player)
        moveOut(*level.player, boxShapeOf(*level.player), BodyType::Player);
    int enemies = 0;
    for (const Marker& marker : isEnemy(body) ? std::span(level.markers) : std::span<const Marker>()) {
        if (marker.enemy && enemyBody(enemies++) == body)
            return moveOut(marker, marker.enemyRadius, BodyType::Enemy);
    }
}

} // namespace

const Check startInWallCheck{
    {"start-in-wall", CAROM_TEXT("core", "Start in a wall"), CAROM_TEXT("core", "Move the start out"), true},
    findStartsInWalls,
    moveStartOut};

} // namespace carom
