#include "paths/navigator.h"

#include "paths/string_pulling.h"

#include <cassert>

namespace carom {

Navigator::Navigator(BodyType bodyType, WallFilter filter, std::size_t clusterSize)
    : terrain_(bodyType, std::move(filter)), clusterSize_(clusterSize) {}

Navigator::~Navigator() = default;

Navigator::Layout& Navigator::layoutFor(double radius) {
    return layouts_.try_emplace(radius, terrain_, radius, clusterSize_).first->second;
}

void Navigator::follow(const Grid& grid, const std::shared_ptr<const MoverSet>& movers,
                       std::span<const MoverState> states) {
    constexpr std::size_t mostRadii = 64;
    Terrain::Changes changes = terrain_.follow(grid, movers, states);
    if (layouts_.size() > mostRadii)
        layouts_.clear();
    for (auto& [radius, layout] : layouts_) {
        layout.clusters.trim();
        if (changes.all)
            layout.clusters.forgetAll();
        layout.clusters.forget(changes.areas);
    }
}

void Navigator::setObstacle(std::size_t index, std::vector<Wall> walls) {
    std::array changed{terrain_.setObstacle(index, std::move(walls))};
    for (auto& [radius, layout] : layouts_)
        layout.clusters.forget(changed);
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

    auto& [clusters, search] = layoutFor(radius);
    search.aimAt(goal, start, mostPortals);
    std::vector<PathPoint> points;
    Path path{search.find(start, std::numeric_limits<std::size_t>::max(), points, poll)};
    pullTaut(clusters, points);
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
