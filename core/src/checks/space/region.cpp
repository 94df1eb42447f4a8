#include "checks/space/region.h"

namespace carom {

bool crossesPath(const Segment& edge, const Segment& path) {
    const auto parts = [](const Segment& line, const Segment& ends) {
        const Vec2 along = line.to - line.from;
        return (cross(along, ends.from - line.from) > 0) != (cross(along, ends.to - line.from) > 0);
    };
    return parts(path, edge) && parts(edge, path);
}

Region::Region(const Barrier& barrier, Borders borders, Pace& pace)
    : start_(barrier.start()), clearance_(barrier.clearance()), walls_(barrier.plan().sharedSegments()),
      borders_(borders.edges, pace), keys_(std::move(borders.keys)) {
    if (borders_.size() > 0)
        startKey_ = keyAlong({start_, {borders_.bounds().min.x - 1, start_.y}});
}

std::uint64_t Region::keyAlong(const Segment& path) const {
    std::uint64_t key = 0;
    borders_.forEachNear(path, touchMargin, [&](SegmentTree::Index edge) {
        if (crossesPath(borders_[edge], path))
            key ^= keys_[borders_.sourceOf(edge)];
    });
    return key;
}

bool Region::Probe::reaches(Vec2 point) {
    if (region_.walls_->anyWithin(point, region_.clearance_))
        return false;
    key_ ^= region_.keyAlong({at_, point});
    at_ = point;
    return key_ == 0;
}

} // namespace carom
