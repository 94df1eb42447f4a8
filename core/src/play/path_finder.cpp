#include "paths/mover_filter.h"
#include "paths/navigator.h"
#include "paths/tightening.h"
#include "play/stage.h"

#include <carom/level_file.h>

namespace carom {
namespace {

/// About as many as a level of 300,000 walls has.
constexpr std::size_t mostPortalsInASearch = 100'000;

bool isRadius(double radius) {
    return radius >= 0 && radius <= limits::coordinate;
}

} // namespace

PathFinder::PathFinder(const World& world, std::string_view body, WallFilter filter)
    : world_(&world), navigator_(std::make_unique<Navigator>(passerNamed(body), std::move(filter))) {}

PathFinder::PathFinder(const Game& game, std::string_view body, WallFilter filter)
    : PathFinder(game.world(), body, std::move(filter)) {
    game_ = &game;
}

PathFinder::PathFinder(PathFinder&& other) noexcept = default;
PathFinder& PathFinder::operator=(PathFinder&& other) noexcept = default;
PathFinder::~PathFinder() = default;

Navigator& PathFinder::navigatorNow() {
    if (game_)
        navigator_->follow(gridOf(game_->world()), stageOf(*game_).sharedMovers(), game_->situation().movers);
    else
        navigator_->follow(gridOf(*world_), nullptr, {});
    return *navigator_;
}

Path PathFinder::find(Vec2 start, Vec2 goal, double radius) {
    if (!limits::allows(start) || !limits::allows(goal) || !isRadius(radius))
        return {Path::Outcome::Invalid};
    radius = bodyRadius(radius);
    Navigator& navigator = navigatorNow();
    const Terrain& terrain = navigator.terrain();
    // A body that a game keeps in floats may stand a hair deep in a wall, and can leave from there.
    const double least = std::max(radius - storageMargin(start, radius), radius / 2);
    if (const WallId wall = terrain.wallWithin(start, least))
        return {.outcome = Path::Outcome::StartInWall, .wall = wall};
    if (const WallId wall = terrain.wallWithin(goal, radius - tolerance::skin))
        return {.outcome = Path::Outcome::GoalInWall, .wall = wall};
    if (terrain.isClear(start, goal, radius))
        return {Path::Outcome::Found, {start, goal}, distance(start, goal)};

    auto& [atlas, search] = navigator.chartFor(radius);
    search.aimAt(goal, start, mostPortalsInASearch);
    std::vector<WayCorner> way;
    Path path{search.find(start, std::numeric_limits<std::size_t>::max(), way)};
    tighten(atlas, way);
    path.points.reserve(way.size());
    for (const WayCorner& point : way) {
        path.length += path.points.empty() ? 0 : distance(path.points.back(), point.position);
        path.points.push_back(point.position);
    }
    return path;
}

void PathFinder::prepare(Vec2 corner, Vec2 opposite, double radius) {
    if (!isRadius(radius))
        return;
    Atlas& atlas = navigatorNow().chartFor(bodyRadius(radius)).atlas;
    atlas.forEachQuad(
        [wanted = Box::spanning(corner, opposite)](const Box& area) { return area.overlaps(wanted); },
        [&](Atlas::Quad& quad) { atlas.survey(quad); });
}

WallFilter withoutDoors(const Level& level) {
    return withoutMovers(level, isDoor);
}

} // namespace carom
