#include "checks/space/escape/depth_buffer.h"

#include "paths/pseudo_angle.h"

namespace carom {

double DepthBuffer::turnOf(Vec2 direction) {
    return pseudoAngleOf(direction) * (rayCount / 4.0);
}

void DepthBuffer::block(const Segment& wall) {
    Vec2 first = wall.from - eye_;
    Vec2 last = wall.to - eye_;
    if (cross(first, last) < 0)
        std::swap(first, last);
    const double from = turnOf(first);
    const double to = turnOf(last);
    const double end = to < from ? to + rayCount : to;
    for (int turn = static_cast<int>(from) + 1; turn <= end; ++turn) {
        const Vec2 ray = directionAt(turn % rayCount / (rayCount / 4.0));
        if (const double slant = cross(ray, last - first); slant > 0) {
            const Vec2 hit = ray * (cross(first, last) / slant);
            reach_[turn % rayCount] = std::min(reach_[turn % rayCount], dot(hit, hit));
        }
    }
}

bool DepthBuffer::hides(const Box& box) const {
    const Vec2 low = box.min - eye_;
    const Vec2 high = box.max - eye_;
    const Vec2 nearest{std::clamp(0.0, low.x, high.x), std::clamp(0.0, low.y, high.y)};
    if (nearest == Vec2{})
        return false;
    // The two corners that make the box's outline, by the side or sides on which the eye is.
    const auto pick = [](double side, double across, double less, double more) {
        return side > 0 ? more : side < 0 ? less : across > 0 ? less : more;
    };
    const double from =
        turnOf({pick(nearest.y, nearest.x, low.x, high.x), pick(-nearest.x, nearest.y, low.y, high.y)});
    const double to =
        turnOf({pick(-nearest.y, nearest.x, low.x, high.x), pick(nearest.x, nearest.y, low.y, high.y)});
    const double end = (to < from ? to + rayCount : to) + 1;
    for (int turn = static_cast<int>(from); turn <= end; ++turn) {
        if (reach_[turn % rayCount] >= dot(nearest, nearest))
            return false;
    }
    return true;
}

} // namespace carom
