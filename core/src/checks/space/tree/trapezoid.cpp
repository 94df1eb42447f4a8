#include "checks/space/tree/trapezoid.h"

#include "checks/space/margins.h"

namespace carom {
namespace {

/// How far the segments reach in `direction`, with a margin for rounding.
double reachTowards(std::span<const Segment> segments, Vec2 direction) {
    double reach = -Box::infinity;
    for (const auto& [from, to] : segments)
        reach = std::max({reach, dot(from, direction), dot(to, direction)});
    return reach + touchMargin;
}

/// Of unit length. The way in which a segment was drawn does not matter.
Vec2 meanDirection(std::span<const Segment> segments) {
    Vec2 sum;
    for (const auto& [from, to] : segments)
        sum = sum + (dot(sum, to - from) < 0 ? from - to : to - from);
    return length(sum) > tolerance::shortest ? normalized(sum) : Vec2{1, 0};
}

/// The slope, from `axis` towards `side`, of the segment whose line is outermost at `middle` on the axis.
/// A border with this slope lies on the last wall of a fan, all the way in to its hub.
double outermostSlope(std::span<const Segment> segments, Vec2 axis, Vec2 side, double middle) {
    double outermost = -Box::infinity;
    double result = 0;
    for (const auto& [from, to] : segments) {
        const double run = dot(to - from, axis);
        const double rise = dot(to - from, side);
        if (std::abs(rise) >= std::abs(run))
            continue;
        const double height = dot(from, side) + rise / run * (middle - dot(from, axis));
        if (height > outermost) {
            outermost = height;
            result = rise / run;
        }
    }
    return result;
}

std::optional<Vec2> sharedEnd(std::span<const Segment> segments) {
    for (const Vec2 end : {segments.front().from, segments.front().to}) {
        if (std::ranges::all_of(segments, [&](const Segment& s) { return s.from == end || s.to == end; }))
            return end;
    }
    return std::nullopt;
}

} // namespace

Trapezoid::Trapezoid(std::span<const Segment> segments) : hub_(sharedEnd(segments)) {
    const Vec2 axis = meanDirection(segments);
    const double first = -reachTowards(segments, -axis);
    const double last = reachTowards(segments, axis);
    borders_[0] = {-axis, -first};
    borders_[1] = {axis, last};

    for (const std::size_t index : {0, 1}) {
        const Vec2 side = index == 0 ? leftOf(axis) : -leftOf(axis);
        const double slope = outermostSlope(segments, axis, side, (first + last) / 2);
        const Vec2 outwards = side - axis * slope;
        const double offset = reachTowards(segments, outwards);
        borders_[2 + index] = {normalized(outwards), offset / length(outwards)};
        corners_[2 * index] = axis * first + side * (offset + slope * first);
        corners_[2 * index + 1] = axis * last + side * (offset + slope * last);
    }
}

bool Trapezoid::avoids(const Segment& path, double reach) const {
    const auto parts = [&](const Border& border) {
        return std::min(border.beyond(path.from), border.beyond(path.to)) > reach;
    };
    if (std::ranges::any_of(borders_, parts))
        return true;
    const Vec2 sideways = leftOf(normalized(path.to - path.from));
    return liesPast(path.from, sideways, reach) || liesPast(path.from, -sideways, reach);
}

} // namespace carom
