#pragma once

#include "checks/space/area_keys.h"

#include <carom/checks.h>

#include <map>

namespace carom {

/// The points that are clear of all of a barrier's walls, and lie in some of the areas.
class Region : public Reach {
public:
    /// Each is above 0.
    using Labels = std::map<AreaKey, std::uint8_t>;

    Region(const Barrier& barrier, std::shared_ptr<const AreaKeys> areas, Labels labels)
        : clearance_(barrier.clearance()), walls_(barrier.plan().sharedSegments()), areas_(std::move(areas)),
          labels_(std::move(labels)) {}

    std::vector<std::uint8_t> mask(const Box& area, int columns, int rows,
                                   const Progress& progress) const override;

    /// Tests point after point. Each costs as much as the borders between it and an earlier one nearby.
    class Probe {
    public:
        explicit Probe(const Region& region) : region_(region) {}
        bool reaches(Vec2 point);

    private:
        struct Tested {
            Vec2 point;
            AreaKey key = 0;
        };

        const Region& region_;
        std::map<SegmentTree::Index, Tested> tested_; ///< The latest in each neighbourhood.
    };

private:
    struct Raster;

    std::uint8_t labelOf(AreaKey key) const;
    std::vector<AreaKey> keyChanges(const Raster& raster, Pace& pace) const;
    std::vector<int> coverChanges(const Raster& raster, Pace& pace) const;

    double clearance_;
    std::shared_ptr<const SegmentTree> walls_;
    std::shared_ptr<const AreaKeys> areas_;
    Labels labels_;
};

} // namespace carom
