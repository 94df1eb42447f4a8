#include "checks/space/region.h"

namespace carom {

bool crossesPath(const Segment& edge, const Segment& path) {
    const auto parts = [](const Segment& line, const Segment& ends) {
        const Vec2 along = line.to - line.from;
        return (cross(along, ends.from - line.from) > 0) != (cross(along, ends.to - line.from) > 0);
    };
    return parts(path, edge) && parts(edge, path);
}

double shareAtCrossing(const Segment& edge, const Segment& path) {
    const Vec2 along = edge.to - edge.from;
    return cross(along, edge.from - path.from) / cross(along, path.to - path.from);
}

Region::Region(const Barrier& barrier, Borders borders, Pace& pace)
    : start_(barrier.start()), clearance_(barrier.clearance()), walls_(barrier.plan().sharedSegments()),
      borders_(borders.edges, pace), keys_(std::move(borders.keys)), startKey_(keyFromOutside(start_)) {}

std::uint64_t Region::keyFromOutside(Vec2 point) const {
    return borders_.size() > 0 ? keyAlong({point, {borders_.bounds().min.x - 1, point.y}}) : 0;
}

std::uint64_t Region::keyAlong(const Segment& path) const {
    std::uint64_t key = 0;
    borders_.forEachNear(path, touchMargin, [&](SegmentTree::Index edge) {
        if (crossesPath(borders_[edge], path))
            key ^= keys_[borders_.sourceOf(edge)];
    });
    return key;
}

Region::Probe::Probe(const Region& region)
    : region_(region), tested_{{region.borders_.neighbourhoodOf(region.start_), {region.start_}}} {}

bool Region::Probe::reaches(Vec2 point) {
    if (region_.walls_->anyWithin(point, region_.clearance_))
        return false;
    const SegmentTree::Index here = region_.borders_.neighbourhoodOf(point);
    auto nearby = tested_.lower_bound(here);
    if (nearby == tested_.end() ||
        (nearby != tested_.begin() && here - std::prev(nearby)->first < nearby->first - here))
        --nearby;
    const std::uint64_t key = nearby->second.key ^ region_.keyAlong({nearby->second.point, point});
    tested_[here] = {point, key};
    return key == 0;
}

} // namespace carom
