#include "formats/roles/fitting.h"

#include <carom/query.h>

namespace carom {
namespace {

constexpr std::array<Vec2, 4> axes{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

ForeignShape leafOf(const ForeignThing& door) {
    const Box box = door.bounds();
    const auto [width, height] = box.size();
    if (door.shapes.size() == 1 && !door.shapes[0].closed)
        return door.shapes[0];
    if (std::min(width, height) > 0.75 * std::max(width, height))
        return ForeignShape::of(box);
    const Vec2 half = width > height ? Vec2{width / 2, 0} : Vec2{0, height / 2};
    return {{box.centre() - half, box.centre() + half}, false};
}

Vec2 slideOf(const ForeignShape& leaf, const World& walls) {
    const Box box = boundsOf(leaf.points);
    const Vec2 span = leaf.points.front() - leaf.points.back();
    std::vector<Vec2> ways{span, -span};
    if (leaf.closed)
        ways = {{0, -box.size().y}, {0, box.size().y}, {-box.size().x, 0}, {box.size().x, 0}};
    return std::ranges::min(ways, {}, [&](Vec2 way) {
        return std::round(16 * walls.castRay(box.centre(), way * 4).value_or(Hit{.t = 1}).t);
    });
}

} // namespace

void addDoors(Level& level, const World& walls, std::span<const Entity> doors) {
    if (level.movers.size() + doors.size() > limits::movers)
        refuse(ErrorCode::OverLimit, infoOf(kindOf<Mover>()).tooMany, limits::movers);
    const std::size_t firstDoor = level.movers.size();
    std::size_t nextWall = level.walls.size();
    for (const Entity& entity : doors) {
        const ForeignThing& door = entity.thing;
        const ForeignShape leaf = leafOf(door);
        if (leaf.sideCount() == 0 || boundsOf(leaf.points).size() == Vec2{})
            continue;
        level.movers.push_back({.name = door.name.empty() ? door.type : door.name,
                                .walls = std::vector<WallId>(leaf.sideCount()),
                                .slide = withinLimits(slideOf(leaf, walls)),
                                .seconds = 0.5,
                                .when = entity.isSwitched ? MoverTrigger::Given : MoverTrigger::Touch,
                                .wait = entity.isSwitched ? 0.0 : 3.0,
                                .needs = entity.key});
        Wall wall = door.shapes[0].style;
        wall.layer = static_cast<std::uint32_t>(std::ranges::find(level.layers, door.layer, &Layer::name) -
                                                level.layers.begin());
        wall.properties = door.properties;
        for (std::size_t side = 0; side < leaf.sideCount(); ++side) {
            wall.from = withinLimits(sideOf(leaf.points, side).from);
            wall.to = withinLimits(sideOf(leaf.points, side).to);
            level.walls.push_back(wall);
        }
    }
    if (level.walls.size() > limits::walls)
        refuseAsTooManyWalls();
    if (!doors.empty())
        completeIds(level.walls);
    for (Mover& mover : std::span(level.movers).subspan(firstDoor)) {
        for (WallId& id : mover.walls)
            id = level.walls[nextWall++].id;
    }
}

void freeBodies(Level& level, const World& walls) {
    const auto free = [&](Vec2& place, double radius) {
        place = withinLimits(walls.slide(place, {}, radius).position);
    };
    if (level.player)
        free(level.player->position, level.player->radius);
    for (Marker& marker : level.markers) {
        if (!marker.enemy)
            continue;
        free(marker.position, marker.enemyRadius);
        for (Vec2& stop : marker.enemyPatrol)
            free(stop, marker.enemyRadius);
    }
}

Vec2 roomyPlace(const Level& level, const World& walls, const Box& area, double radius, bool hasSolids) {
    constexpr int samples = 41;
    const double reach = length(area.size());
    const auto meritOf = [&](Vec2 place) {
        int enclosing = 0;
        for (const Vec2 axis : axes) {
            const std::optional<Hit> hit = walls.castRay(place, axis * reach);
            const Wall* wall = hit ? findById<Wall>(level.walls, hit->wall) : nullptr;
            enclosing += !wall                                                                        ? 0
                         : hasSolids && !wall->oneWay && dot(leftOf(wall->to - wall->from), axis) > 0 ? -4
                                                                                                      : 1;
        }
        const double room = Query(walls)
                                .nearestWall(place, 3 * radius)
                                .value_or(NearestWall{.distance = 3 * radius})
                                .distance;
        return std::tuple(enclosing >= 0 && room >= radius, enclosing, room, -distance(place, area.centre()));
    };
    Vec2 best = area.centre();
    std::optional<decltype(meritOf(best))> bestMerit;
    for (int row = 0; row < samples; ++row) {
        for (int column = 0; column < samples; ++column) {
            const Vec2 place =
                area.min + Vec2{area.size().x * (column + 0.5), area.size().y * (row + 0.5)} / samples;
            if (const auto merit = meritOf(place); !bestMerit || merit > *bestMerit)
                std::tie(best, bestMerit) = std::pair(place, merit);
        }
    }
    const double step = std::exp2(std::floor(std::log2(radius / 8)));
    return Vec2{std::round(best.x / step), std::round(best.y / step)} * step;
}

void fitPhysics(Level& level, ImportPhysics physics, double cell) {
    Player& player = *level.player;
    const Player usual;
    player.speed = std::ceil(usual.speed * player.radius / usual.radius);
    if (physics == ImportPhysics::Table)
        level.physics = {.drag = 100, .bodiesCollide = true};
    if (physics != ImportPhysics::SideView)
        return;
    // Most games' heroes clear three cells. Gravity keeps the time of a jump the same at every size.
    player.mode = PlayerMode::Platformer;
    player.jump = std::min(std::max(4 * player.radius, 3.25 * cell), 1e5);
    level.physics = {.gravity = {0, std::round(980 * player.jump / usual.jump)}, .bodiesCollide = true};
}

} // namespace carom
