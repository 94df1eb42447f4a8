#include "checks/space/region.h"

namespace carom {

std::uint8_t Region::labelOf(AreaKey key) const {
    const auto found = labels_.find(key);
    return found == labels_.end() ? 0 : found->second;
}

bool Region::Probe::reaches(Vec2 point) {
    if (region_.walls_->anyWithin(point, region_.clearance_))
        return false;
    const AreaKeys& areas = *region_.areas_;
    const SegmentTree::Index here = areas.borders().neighbourhoodOf(point);
    auto nearby = tested_.lower_bound(here);
    if (nearby != tested_.begin() &&
        (nearby == tested_.end() || here - std::prev(nearby)->first < nearby->first - here))
        --nearby;
    const AreaKey key =
        tested_.empty() ? areas.at(point) : nearby->second.key ^ areas.along({nearby->second.point, point});
    tested_[here] = {point, key};
    return region_.labelOf(key) != 0;
}

} // namespace carom
