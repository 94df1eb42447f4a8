#pragma once

#include "checks/space/borders.h"

#include <carom/checks.h>

#include <map>

namespace carom {

/// The points that are clear of all walls and on the start's side of every border.
class Region : public Reach {
public:
    Region(const Barrier& barrier, Pace& pace) : Region(barrier, bordersOf(barrier, pace), pace) {}

    std::vector<std::uint8_t> mask(const Box& area, int columns, int rows,
                                   const Progress& progress) const override;

    /// Whether no border parts `point` from the space beyond the walls.
    bool isOutside(Vec2 point) const { return keyFromOutside(point) == 0; }

    /// Tests point after point. Each costs as much as the borders between it and an earlier one nearby.
    class Probe {
    public:
        explicit Probe(const Region& region);
        bool reaches(Vec2 point);

    private:
        struct Tested {
            Vec2 point;
            std::uint64_t key = 0; ///< Of the way from the start.
        };

        const Region& region_;
        std::map<SegmentTree::Index, Tested> tested_; ///< The latest in each neighbourhood.
    };

private:
    struct Raster;

    Region(const Barrier& barrier, Borders borders, Pace& pace);
    std::uint64_t keyAlong(const Segment& path) const;
    std::uint64_t keyFromOutside(Vec2 point) const;
    std::vector<std::uint64_t> keyChanges(const Raster& raster, Pace& pace) const;
    std::vector<int> coverChanges(const Raster& raster, Pace& pace) const;

    Vec2 start_;
    double clearance_;
    std::shared_ptr<const SegmentTree> walls_;
    SegmentTree borders_;
    std::vector<std::uint64_t> keys_;
    std::uint64_t startKey_ = 0; ///< Of the way from outside.
};

/// Whether `edge` crosses `path`. An end of the edge on the path's line counts as lying to one side, so
/// that a chain of edges through it crosses once.
bool crossesPath(const Segment& edge, const Segment& path);
/// How far along `path`, from 0 to 1, an edge that crosses it does so.
double shareAtCrossing(const Segment& edge, const Segment& path);

} // namespace carom
