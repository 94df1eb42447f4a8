#pragma once

#include "checks/space/area_locator.h"

#include <carom/checks.h>
#include <carom/pace.h>

namespace carom {

/// The points that are clear of all of a barrier's walls, and lie in some of the areas.
class Region : public Reach {
public:
    /// Each is above 0.
    using Labels = std::map<AreaId, std::uint8_t>;

    Region(const Barrier& barrier, std::shared_ptr<const AreaLocator> areas, Labels labels)
        : clearance_(barrier.clearance()), walls_(barrier.plan().sharedSegments()), areas_(std::move(areas)),
          labels_(std::move(labels)) {}

    std::vector<std::uint8_t> mask(const Box& area, int columns, int rows,
                                   const Progress& progress) const override;

    /// Tests point after point, which is quicker than each alone.
    class Probe {
    public:
        explicit Probe(const Region& region) : region_(region), areas_(*region.areas_) {}
        bool reaches(Vec2 point) {
            return !region_.walls_->anyWithin(point, region_.clearance_) &&
                   region_.labelOf(areas_.at(point)) != 0;
        }

    private:
        const Region& region_;
        AreaLocator::Probe areas_;
    };

private:
    struct Raster;

    std::uint8_t labelOf(AreaId id) const;
    std::vector<std::uint8_t> pixelsOf(const Raster& raster, Pace& pace) const;
    std::vector<AreaId> idChanges(const Raster& raster, Pace& pace) const;
    std::vector<int> coverChanges(const Raster& raster, Pace& pace) const;

    double clearance_;
    std::shared_ptr<const SegmentTree> walls_;
    std::shared_ptr<const AreaLocator> areas_;
    Labels labels_;
};

} // namespace carom
