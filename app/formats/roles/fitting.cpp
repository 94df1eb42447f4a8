#include "formats/roles/fitting.h"

#include <carom/checks.h>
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

/// The nearest place along an axis, within its own size, at which it only touches walls. Upwards comes first.
Vec2 freedBox(const World& walls, Vec2 centre, Vec2 size) {
    constexpr int steps = 32;
    std::vector<WallId> met;
    for (int step = 0; step <= steps; ++step) {
        for (const Vec2 axis : axes) {
            const Vec2 place = centre + Vec2{axis.x * size.x, axis.y * size.y} * (1.0 * step / steps);
            met.clear();
            Query(walls).overlapBox(place - size * 0.4999, place + size * 0.4999, met);
            if (std::ranges::all_of(met,
                                    [&](WallId id) { return Query(walls).wall(id).value_or(Wall{}).oneWay; }))
                return place;
        }
    }
    return centre;
}

Mover doorOf(const Entity& entity, const ForeignShape& leaf, const World& walls) {
    return {.slide = withinLimits(slideOf(leaf, walls)),
            .seconds = 0.5,
            .when = entity.isSwitched ? MoverTrigger::Given : MoverTrigger::Touch,
            .wait = entity.isSwitched ? 0.0 : 3.0,
            .needs = entity.key};
}

/// It goes one and a half of its lengths in a second.
Mover platformOf(const ForeignThing& platform) {
    const Box box = platform.bounds();
    std::vector<Vec2> route{{}};
    for (const Vec2 point :
         std::span(platform.patrol).first(std::min(platform.patrol.size(), limits::stops))) {
        if (const Vec2 shift = withinLimits(point - box.centre()); shift != route.back())
            route.push_back(shift);
    }
    double way = 0;
    for (std::size_t leg = 1; leg < route.size(); ++leg)
        way += distance(route[leg - 1], route[leg]);
    Mover mover{
        .slide = route.back(), .seconds = std::clamp(way / (1.5 * box.size().x), 1.0, 60.0), .wait = 0.5};
    if (route.size() > 2)
        mover.stops.assign(route.begin() + 1, route.end() - 1);
    return mover;
}

} // namespace

void addMovers(Level& level, const World& walls, std::span<const Entity> movers) {
    if (level.movers.size() + movers.size() > limits::movers)
        refuse(ErrorCode::OverLimit, infoOf(kindOf<Mover>()).tooMany, limits::movers);
    const std::size_t firstDoor = level.movers.size();
    std::size_t nextWall = level.walls.size();
    for (const Entity& entity : movers) {
        const ForeignThing& door = entity.thing;
        const bool isPlatform = entity.role == ImportRole::Platform;
        const Box box = door.bounds();
        const ForeignShape leaf =
            isPlatform ? ForeignShape{{box.min, {box.max.x, box.min.y}}, false} : leafOf(door);
        if (leaf.sideCount() == 0 || boundsOf(leaf.points).size() == Vec2{})
            continue;
        Mover& mover = level.movers.emplace_back(isPlatform ? platformOf(door) : doorOf(entity, leaf, walls));
        mover.name = door.name.empty() ? door.type : door.name;
        mover.walls.resize(leaf.sideCount());
        Wall wall = door.shapes[0].style;
        wall.oneWay = wall.oneWay || isPlatform;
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
    if (!movers.empty())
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
    if (std::optional<Player>& player = level.player; player && player->size)
        player->position = withinLimits(freedBox(walls, player->position, *player->size));
    else if (player)
        free(player->position, player->radius);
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

Vec2 boxFor(const Level& level, Vec2 size) {
    for (const Zone& zone : level.zones) {
        if (const double width = zone.climb ? boundsOf(zone.points).size().x : 0;
            width < size.x && 2 * width > size.x)
            return {0.75 * width, size.y};
    }
    return size;
}

void fitCharacter(Level& level, const SavedCharacter& character, double cell) {
    const SavedCharacter fitted = fittedTo(character, cell);
    const Player old = std::exchange(*level.player, fitted.player);
    level.player->position =
        old.position + Vec2{0, (roundedBoxOf(old).size.y - roundedBoxOf(fitted.player).size.y) / 2};
    level.physics.gravity = fitted.gravity;
}

void fitSprings(Level& level) {
    const Player player = level.player.value_or(Player{});
    const double speed = std::round(std::sqrt(2 * length(level.physics.gravity) * 2.5 * player.jump));
    for (Marker& marker : level.markers) {
        for (Rule& rule : marker.rules) {
            for (Action& action : rule.then) {
                if (action.kind == ActionKind::Launch && action.velocity == Vec2{})
                    action.velocity = {0, -std::min(speed, limits::speed)};
            }
        }
    }
}

void raiseJump(Level& level, double cell) {
    constexpr std::size_t mostThings = 3000;
    if (!level.player || level.walls.size() + level.markers.size() + level.zones.size() > mostThings ||
        !hasExit(level))
        return;
    // Only markers are judged, so each exit is one.
    Level trial = level;
    std::erase_if(trial.markers, [](const Marker& marker) { return marker.enemy; });
    std::vector<Vec2> exits;
    for (const Marker& marker : level.markers) {
        if (marker.exit)
            exits.push_back(marker.position);
    }
    for (const Zone& zone : level.zones) {
        if (const Box box = boundsOf(zone.points); zone.exit)
            trial.markers.push_back({.position = exits.emplace_back(box.centre()),
                                     .exit = true,
                                     .radius = length(box.size()) / 2});
    }
    Player player = *level.player;
    for (int more = 0; more <= 4 && !exits.empty() && !numberThings(trial); ++more) {
        player.jump = level.player->jump + more * cell;
        trial.player = player;
        const std::shared_ptr<const PlatformReach> reach = reachOfPlatformer(trial);
        const auto isOpenExit = [&](const PlatformReach::Target& target) {
            return target.access.verdict != Access::Verdict::OutOfReach &&
                   std::ranges::count(exits, target.position) > 0;
        };
        if (reach && std::ranges::none_of(reach->targets, isOpenExit))
            continue;
        level.player = player;
        level.notes.guesses.set("jump", more > 0);
        return;
    }
}

void addPits(Level& level, const World& walls, const ForeignFrame& frame) {
    constexpr std::size_t mostPits = 1000;
    const double bottom = frame.area.max.y;
    const Player player = level.player.value_or(Player{});
    const std::optional<Hit> ground = walls.castRay(player.position, {0, bottom + 1 - player.position.y});
    if (player.mode != PlayerMode::Platformer || !ground || ground->point.y >= bottom)
        return;
    const double top = bottom - frame.cellSize.y / 4;
    for (std::size_t pits = 0; const Wall& wall : level.walls) {
        if (wall.from.y == bottom && wall.to.y == bottom && wall.from.x < wall.to.x && ++pits <= mostPits)
            level.zones.push_back({.name = std::string(pitName),
                                   .points = ForeignShape::of({{wall.from.x, top}, wall.to}).points,
                                   .restart = true});
    }
}

} // namespace carom
