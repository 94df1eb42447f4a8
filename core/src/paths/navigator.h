#pragma once

#include "paths/router.h"

namespace carom {

/// Finds paths for one sort of body, by hierarchical path-finding (HPA*), and keeps what it has worked out
/// between searches. PathFinder, the enemies and the proof's bot each use one.
class Navigator {
public:
    Navigator(BodyType bodyType, WallFilter filter, ClusterSettings settings = {});
    ~Navigator();

    // These two are Terrain's, and end all searches.
    void follow(const Grid& grid, const std::shared_ptr<const MoverSet>& movers,
                std::span<const MoverState> states);
    void setObstacle(std::size_t index, std::vector<Wall> walls);

    const Terrain& terrain() const { return terrain_; }
    /// It lasts until the next `follow`.
    Router& routerFor(double radius);
    /// A taut path. `poll` is called now and then, and may cancel the work by throwing.
    Path find(Vec2 start, Vec2 goal, double radius, std::size_t mostPortals,
              const std::function<void()>& poll = {});

private:
    Terrain terrain_;
    ClusterSettings settings_;
    std::map<double, Router> routers_;
};

/// Of the line through the points.
double lengthAlong(std::span<const Vec2> points);

} // namespace carom
