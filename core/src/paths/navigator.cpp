#include "paths/navigator.h"

#include <cassert>

namespace carom {

Navigator::Navigator(BodyType bodyType, WallFilter filter, ClusterSettings settings)
    : terrain_(bodyType, std::move(filter)), settings_(settings) {}

Navigator::~Navigator() = default;

Router& Navigator::routerFor(double radius) {
    return routers_.try_emplace(radius, terrain_, radius, settings_).first->second;
}

void Navigator::follow(const Grid& grid, const std::shared_ptr<const MoverSet>& movers,
                       std::span<const MoverState> states) {
    constexpr std::size_t mostRadii = 64;
    Terrain::Changes changes = terrain_.follow(grid, movers, states);
    if (routers_.size() > mostRadii)
        routers_.clear();
    for (auto& [radius, router] : routers_)
        router.forget(changes);
}

void Navigator::setObstacle(std::size_t index, std::vector<Wall> walls) {
    Terrain::Changes changes{.areas = {terrain_.setObstacle(index, std::move(walls))}};
    for (auto& [radius, router] : routers_)
        router.forget(changes);
}

Path Navigator::find(Vec2 start, Vec2 goal, double radius, std::size_t mostPortals,
                     const std::function<void()>& poll) {
    assert(radius == bodyRadius(radius));
    if (!ClusterTree::holds(start) || !ClusterTree::holds(goal))
        return {Path::Outcome::Invalid};
    // A body that a game keeps in floats may stand a hair deep in a wall, and can leave from there.
    const double least = std::max(radius - storageMargin(start, radius), radius / 2);
    if (const WallId wall = terrain_.wallWithin(start, least))
        return {.outcome = Path::Outcome::StartInWall, .wall = wall};
    if (const WallId wall = terrain_.wallWithin(goal, radius - tolerance::skin))
        return {.outcome = Path::Outcome::GoalInWall, .wall = wall};
    if (terrain_.isClear(start, goal, radius))
        return {Path::Outcome::Found, {start, goal}, distance(start, goal)};

    Router& router = routerFor(radius);
    router.aimAt(goal, start, mostPortals);
    std::vector<PathPoint> points;
    Path path{router.find(start, std::numeric_limits<std::size_t>::max(), points, poll)};
    router.pullTaut(points);
    path.points.resize(points.size());
    std::ranges::transform(points, path.points.begin(), &PathPoint::position);
    path.length = lengthAlong(path.points);
    return path;
}

double lengthAlong(std::span<const Vec2> points) {
    double length = 0;
    for (std::size_t index = 1; index < points.size(); ++index)
        length += distance(points[index - 1], points[index]);
    return length;
}

} // namespace carom
