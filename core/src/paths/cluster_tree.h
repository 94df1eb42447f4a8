#pragma once

#include "paths/cluster.h"
#include "paths/terrain.h"

namespace carom {

/// How a terrain is made into clusters. Other settings give slightly other paths.
struct ClusterSettings {
    /// The most walls in a cluster. Larger ones make a search shorter, and cost the cube of it to make.
    std::uint32_t size = 64;
    bool isWeighted = true; ///< Walls that bring much work count as several.
    Detail detail = Detail::Coarse;
};

/// A quadtree over a terrain, for one radius. Each leaf has few walls, and is one cluster. A quad is divided,
/// and its cluster made, only when a search comes to it. The order in which that happens changes nothing.
class ClusterTree {
public:
    using PortalId = std::uint32_t;

    /// The shortest way through a cluster from a portal to the one that lists this edge.
    struct Edge {
        double length = 0;
        PortalId from = 0;
        std::uint8_t side = 0; ///< Of `from`, on which the cluster lies.
    };
    struct Quad {
        enum class Kind : std::uint8_t { Unknown, Leaf, Divided };

        Box area;
        Kind kind = Kind::Unknown;
        bool hasOneWayWalls = false; ///< In its cluster.
        Quad* parent = nullptr;
        std::vector<Quad> quarters; ///< In reading order, if it is divided.
        std::unique_ptr<Cluster> cluster;
        std::vector<PortalId> portals; ///< Of the cluster's first nodes.
        std::vector<Edge> edges;       ///< Between those.
    };
    /// A point on the border between two clusters where the circle fits.
    struct Portal {
        Vec2 position;
        std::array<Quad*, 2> sides{}; ///< The left or upper one first.
        std::array<Cluster::Node, 2> nodes{};
        /// The ways to it through each side. Absent until that has a cluster with this portal.
        std::array<std::optional<std::span<const Edge>>, 2> edges;

        std::uint8_t sideOf(const Quad& quad) const { return sides[0] == &quad ? 0 : 1; }
    };

    /// The terrain must outlive the tree.
    ClusterTree(const Terrain& terrain, double radius, ClusterSettings settings);
    ClusterTree(const ClusterTree&) = delete;
    ClusterTree& operator=(const ClusterTree&) = delete;
    ~ClusterTree() = default;

    const Terrain& terrain() const { return terrain_; }
    double radius() const { return radius_; }
    Detail detail() const { return settings_.detail; }
    static bool holds(Vec2 point);
    /// With its cluster. The point must be one that the tree holds.
    Quad& quadAt(Vec2 point);
    /// Gives a leaf its cluster.
    Quad& withCluster(Quad& quad) { return quad.cluster ? quad : makeCluster(quad); }
    /// Visits the leaves that overlap `bounds`, and whose areas and parents' areas `wanted` accepts.
    template <typename Wanted, typename Visit>
    void forEachQuad(const Box& bounds, Wanted wanted, Visit visit) {
        forEachQuadOf(quadAround(bounds), bounds, wanted, visit);
    }
    template <typename Visit>
    void forEachQuad(const Box& bounds, Visit visit) {
        forEachQuad(
            bounds, [](const Box&) { return true; }, visit);
    }
    const Portal& portal(PortalId id) const { return portals_[id]; }
    /// The ways to a portal through the cluster on one side, which it makes if need be.
    std::span<const Edge> edgesTo(PortalId id, int side) {
        if (!portals_[id].edges[side])
            withCluster(*portals_[id].sides[side]);
        return portals_[id].edges[side].value_or(std::span<const Edge>());
    }
    std::size_t portalCount() const { return portals_.size(); }

    /// How many visibility graphs it has built so far.
    std::size_t graphsBuilt() const { return graphsBuilt_; }

    // These three end all searches.

    /// The walls in those areas have changed. It reorders them.
    void forget(std::span<Box> areas);
    /// Any wall may have changed. A cluster whose walls have not is used again.
    void forgetAll();
    /// Starts afresh if it has grown large.
    void trim();

    /// What it has now, and as much again, does not count as large.
    void makeRoom() { mostBytes_ = std::max(mostBytes_, 2 * bytes_); }

private:
    bool isCrowded(const Box& area) const;
    bool isDivided(Quad& quad) {
        return (quad.kind == Quad::Kind::Unknown ? divideIfCrowded(quad) : quad.kind) == Quad::Kind::Divided;
    }
    Quad::Kind divideIfCrowded(Quad& quad);
    Quad& makeCluster(Quad& quad);
    void listEdges(Quad& quad);
    Quad& quadAround(const Box& bounds);
    void forgetIn(Quad& quad, std::span<Box> areas);
    void setAsideIn(Quad& quad, const Box& area);
    std::unique_ptr<Cluster> clusterFor(const Box& area);
    void clear();

    template <typename Wanted, typename Visit>
    void forEachQuadOf(Quad& quad, const Box& bounds, Wanted& wanted, Visit& visit) {
        if (!quad.area.overlaps(bounds) || !wanted(quad.area))
            return;
        if (!isDivided(quad))
            return visit(quad);
        for (Quad& quarter : quad.quarters)
            forEachQuadOf(quarter, bounds, wanted, visit);
    }

    const Terrain& terrain_;
    double radius_;
    ClusterSettings settings_;
    Quad root_;
    Quad* finger_ = &root_; ///< Where the last look-up ended. The next is usually near it.
    std::vector<Portal> portals_;
    /// By their own x and y, and then those of their borders' middles.
    std::map<std::array<double, 4>, PortalId> portalsByPlace_;
    /// The last few clusters that each square has lost, by its centre. Doors that shut again bring them back.
    std::map<Vec2, std::vector<std::unique_ptr<Cluster>>, PointOrder> spares_;
    std::size_t bytes_ = 0; ///< Roughly, of all the clusters that were made.
    std::size_t mostBytes_ = std::size_t{256} << 20U;
    std::size_t graphsBuilt_ = 0;
};

} // namespace carom
