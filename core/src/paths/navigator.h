#pragma once

#include "paths/portal_search.h"

namespace carom {

/// Finds paths for one sort of body, by hierarchical path-finding (HPA*), and keeps what it has worked out
/// between searches. PathFinder, the enemies and the proof's bot each use one.
class Navigator {
public:
    /// The clusters for one radius, and a search in them.
    struct Layout {
        Layout(const Terrain& terrain, double radius, std::size_t clusterSize)
            : clusters(terrain, radius, clusterSize), search(clusters) {}

        ClusterTree clusters;
        PortalSearch search;
    };

    /// `clusterSize` is the most walls in a cluster. Larger ones make a search shorter, and cost the cube of
    /// it to make.
    Navigator(BodyType bodyType, WallFilter filter, std::size_t clusterSize = 64);
    ~Navigator();

    // These two are Terrain's, and end all searches.
    void follow(const Grid& grid, const std::shared_ptr<const MoverSet>& movers,
                std::span<const MoverState> states);
    void setObstacle(std::size_t index, std::vector<Wall> walls);

    const Terrain& terrain() const { return terrain_; }
    /// It lasts until the next `follow`.
    Layout& layoutFor(double radius);
    /// A taut path. `poll` is called now and then, and may cancel the work by throwing.
    Path find(Vec2 start, Vec2 goal, double radius, std::size_t mostPortals,
              const std::function<void()>& poll = {});

private:
    Terrain terrain_;
    std::size_t clusterSize_;
    std::map<double, Layout> layouts_;
};

/// Of the line through the points.
double lengthAlong(std::span<const Vec2> points);

} // namespace carom
