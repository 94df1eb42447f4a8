#pragma once

#include "collision/geometry/one_way.h"
#include "paths/bends.h"
#include "paths/wall_sieve.h"

namespace carom {

/// A square of the level with few walls, its visibility graph for one radius, and the shortest paths in that
/// graph. The nodes are the portals on its borders, and then its bends.
class Cluster final : private Joints {
public:
    using Node = std::uint32_t;

    /// In radii, how far outside it a wall can change it.
    static constexpr double margin = 3 * bendReach + 0.01;

    /// `walls` are all that come within the margin.
    Cluster(const Box& area, std::vector<Solid> walls, double radius, Detail detail);

    /// Whether it was made of just those.
    bool isMadeOf(std::span<const Solid> walls) const;
    /// Places where the circle can cross a piece of the border: one or more in each gap. The cluster on the
    /// other side finds the same bits.
    std::vector<Vec2> portalsOn(const Segment& border) const;
    bool isConnectedTo(std::span<const Vec2> portals) const {
        return isConnected_ && std::ranges::equal(portals, nodes().first(portalCount_));
    }
    /// Builds the graph. The functions below need it.
    void connect(std::span<const Vec2> portals);

    std::span<const Vec2> nodes() const { return nodes_; }
    Node portalCount() const { return portalCount_; }
    /// Null for a portal.
    const Bend* bendAt(Node node) const {
        return node < portalCount_ ? nullptr : &bends_[node - portalCount_];
    }
    /// Infinite if there is no way.
    double lengthOf(Node from, Node to) const { return lengths_[to * nodes_.size() + from]; }
    Node nextOn(Node from, Node to) const { return nexts_[to * nodes_.size() + from]; }
    /// Roughly.
    std::size_t bytes() const { return (12 * nodes_.size() + 256) * nodes_.size(); }
    bool hasOneWayWalls() const { return hasOneWayWalls_; }
    /// For a leg within the cluster.
    bool isClear(Vec2 from, Vec2 to) const;
    /// The bend whose polygon a point is in, or null.
    const Bend* bendOver(Vec2 point) const;

private:
    void forEachWallAt(Vec2 point, const std::function<void(const Solid&)>& visit) const override;
    bool hasRoomAt(Vec2 point) const;
    void joinInSight();
    void joinThroughBends();

    double radius_;
    Detail detail_;
    WallSieve surroundings_;     ///< All that it was made of.
    WallSieve walls_;            ///< Those that a leg in it can meet.
    std::vector<Bend> polygons_; ///< All the bends whose polygons can reach into the cluster.
    std::vector<Bend> bends_;    ///< Those that are in it, and have room.
    bool hasOneWayWalls_ = false;
    bool isConnected_ = false;
    std::vector<Vec2> nodes_;
    Node portalCount_ = 0;
    std::vector<double> lengths_;
    std::vector<Node> nexts_;
};

} // namespace carom
