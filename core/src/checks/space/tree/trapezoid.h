#pragma once

#include <carom/geometry.h>

#include <array>

namespace carom {

/// A trapezoid round long segments that run side by side or fan out. Where they are slanted, their box
/// also covers thousands of their neighbours, and this does not.
class Trapezoid {
public:
    /// There must be at least one.
    explicit Trapezoid(std::span<const Segment> segments);

    /// At most the distance from `point` to any of the segments. It may be negative.
    double leastDistance(Vec2 point) const {
        double least = -Box::infinity;
        for (const Border& border : borders_)
            least = std::max(least, border.beyond(point));
        return least;
    }
    /// True only if every segment is farther than `reach` from `path`.
    bool avoids(const Segment& path, double reach) const;
    /// True only if every segment lies more than `depth` past `point`, in the unit direction `away`.
    bool liesPast(Vec2 point, Vec2 away, double depth) const {
        return std::ranges::all_of(corners_, [&](Vec2 corner) { return dot(corner - point, away) > depth; });
    }
    /// An end that all the segments share.
    const std::optional<Vec2>& hub() const { return hub_; }

private:
    struct Border {
        Vec2 outwards; ///< Of unit length.
        double offset = 0;
        double beyond(Vec2 point) const { return dot(point, outwards) - offset; }
    };

    std::array<Border, 4> borders_;
    std::array<Vec2, 4> corners_;
    std::optional<Vec2> hub_;
};

} // namespace carom
