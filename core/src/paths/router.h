#pragma once

#include "paths/portal_search.h"

namespace carom {

/// Finds ways for one radius. Where coarse clusters with one-way walls have none, it asks fine ones.
class Router {
public:
    /// The terrain must outlive the router.
    Router(const Terrain& terrain, double radius, ClusterSettings settings);

    // These three are PortalSearch's.
    void aimAt(Vec2 goal, std::optional<Vec2> onlyStart, std::size_t mostPortals);
    Path::Outcome find(Vec2 start, std::size_t mostPoints, std::vector<PathPoint>& way,
                       const std::function<void()>& poll = {});
    double length() const { return finder_->search.length(); }
    /// For the way that was last found.
    void pullTaut(std::vector<PathPoint>& way);

    /// Makes the clusters of an area ahead of time.
    void prepare(const Box& area);
    /// It ends all searches.
    void forget(Terrain::Changes& changes);
    /// How many visibility graphs it has built so far.
    std::size_t graphsBuilt() const {
        return first_.clusters.graphsBuilt() + fallback_.clusters.graphsBuilt();
    }

private:
    struct Tier {
        Tier(const Terrain& terrain, double radius, ClusterSettings settings)
            : clusters(terrain, radius, settings), search(clusters) {}

        ClusterTree clusters;
        PortalSearch search;
    };
    struct Aim {
        Vec2 goal;
        std::optional<Vec2> onlyStart;
        std::size_t mostPortals = 0;
    };

    Tier first_;
    Tier fallback_;
    std::optional<Aim> fallbackAim_; ///< Until the fallback is needed, and takes it.
    Tier* finder_ = &first_;         ///< Of the last way.
};

} // namespace carom
