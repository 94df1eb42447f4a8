#pragma once

#include "collision/geometry/one_way.h"
#include "paths/bends.h"

namespace carom {

/// A square of the level with few walls, and the shortest ways within it for one radius. Its stops are the
/// portals on its borders, and then its bends.
class District final : private Joints {
public:
    using Stop = std::uint32_t;

    /// In radii, how far outside it a wall can change it.
    static constexpr double margin = 3 * bendReach + 0.01;

    /// `walls` are all that come within the margin.
    District(const Box& area, std::vector<Solid> walls, double radius);

    /// Places where the circle can cross a piece of the border: one or more in each gap. The district on the
    /// other side finds the same bits.
    std::vector<Vec2> portalsOn(const Segment& border) const;
    /// Finds the ways. The functions below need that.
    void connect(std::span<const Vec2> portals);

    std::span<const Vec2> stops() const { return stops_; }
    Stop portalCount() const { return portalCount_; }
    /// Null for a portal.
    const Bend* bendAt(Stop stop) const {
        return stop < portalCount_ ? nullptr : &bends_[stop - portalCount_];
    }
    /// Infinite if there is no way.
    double lengthOf(Stop from, Stop to) const { return lengths_[to * stops_.size() + from]; }
    Stop nextOn(Stop from, Stop to) const { return nexts_[to * stops_.size() + from]; }
    bool hasOneWayWalls() const { return hasOneWayWalls_; }
    /// For a leg within the district.
    bool isClear(Vec2 from, Vec2 to) const;
    /// The bend whose polygon a point is in, or null.
    const Bend* bendOver(Vec2 point) const;

private:
    void forEachWallAt(Vec2 point, const std::function<void(const Solid&)>& visit) const override;
    bool hasRoomAt(Vec2 point) const;
    void joinInSight();
    void joinThroughBends();

    double radius_;
    std::vector<Solid> walls_;
    std::vector<Bend> polygons_; ///< All the bends whose polygons can reach into the district.
    std::vector<Bend> bends_;    ///< Those that are in it, and have room.
    bool hasOneWayWalls_ = false;
    std::vector<Vec2> stops_;
    Stop portalCount_ = 0;
    std::vector<double> lengths_;
    std::vector<Stop> nexts_;
};

} // namespace carom
