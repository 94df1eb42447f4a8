#pragma once

#include "checks/space/borders.h"

#include <carom/pace.h>

#include <map>

namespace carom {

/// Names one of the areas into which a barrier parts the plane: the XOR of the labels of the borders between
/// it and the space beyond all walls, which thus has 0.
using AreaId = std::uint64_t;

/// Tells which area a point lies in.
class AreaLocator {
public:
    AreaLocator(const Barrier& barrier, Pace& pace) : AreaLocator(bordersOf(barrier, pace), pace) {}

    AreaId at(Vec2 point) const;
    /// The ids at its two ends XOR to this.
    AreaId along(const Segment& path) const;

    /// Tests point after point. Each costs as much as the borders between it and an earlier one nearby.
    class Probe {
    public:
        /// The locator must outlive it.
        explicit Probe(const AreaLocator& areas) : areas_(areas) {}
        AreaId at(Vec2 point);

    private:
        struct Tested {
            Vec2 point;
            AreaId id = 0;
        };

        const AreaLocator& areas_;
        std::map<SegmentTree::Index, Tested> tested_; ///< The latest in each neighbourhood.
    };

    const SegmentTree& borders() const { return borders_; }
    AreaId ofBorder(SegmentTree::Index border) const { return labels_[borders_.sourceOf(border)]; }

private:
    AreaLocator(Borders borders, Pace& pace)
        : borders_(borders.edges, pace), labels_(std::move(borders.labels)) {}

    SegmentTree borders_;
    std::vector<AreaId> labels_;
};

/// Whether `edge` crosses `path`. An end of the edge on the path's line counts as lying to one side, so
/// that a chain of edges through it crosses once.
bool crossesPath(const Segment& edge, const Segment& path);
/// How far along `path`, from 0 to 1, an edge that crosses it does so.
double shareAtCrossing(const Segment& edge, const Segment& path);

} // namespace carom
