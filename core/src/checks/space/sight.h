#pragma once

#include "checks/space/half_plane.h"
#include "geometry/segment.h"

#include <array>

namespace carom {

/// What the first few walls given to it hide from one point.
class Sight {
public:
    /// Walls count as `overhang` longer at each end, so that the shadows of joined walls overlap.
    Sight(Vec2 eye, double overhang) : eye_(eye), overhang_(overhang) {}

    void block(const Segment& wall) {
        constexpr std::size_t mostShadows = 48;
        const Vec2 extra = normalized(wall.to - wall.from) * overhang_;
        Vec2 first = wall.from - extra - eye_;
        Vec2 last = wall.to + extra - eye_;
        if (cross(first, last) < 0)
            std::swap(first, last);
        if (shadows_.size() < mostShadows)
            shadows_.push_back(
                {{{eye_, -leftOf(first)}, {eye_, leftOf(last)}, {eye_ + first, leftOf(last - first)}}});
    }

    bool hides(const Box& box) const {
        return std::ranges::any_of(shadows_, [&](const Shadow& shadow) {
            return std::ranges::all_of(shadow, [&](const HalfPlane& side) { return side.depthOf(box) > 0; });
        });
    }

private:
    using Shadow = std::array<HalfPlane, 3>;
    Vec2 eye_;
    double overhang_;
    std::vector<Shadow> shadows_;
};

} // namespace carom
