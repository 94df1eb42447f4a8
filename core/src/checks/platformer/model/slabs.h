#pragma once

// The model cuts the places of the player's centre into level slabs. Along a slab it is exact. Across one it
// always errs in the player's favour. All is in the coordinates of a Frame.

#include "collision/geometry/box_shape.h"

namespace carom::platformer {

/// Beyond every level.
inline constexpr double farAway = 1e12;

struct Interval {
    double left = Box::infinity;
    double right = -Box::infinity;

    bool isEmpty() const { return !(left < right); }
    bool overlaps(Interval other) const { return left < other.right && other.left < right; }
    Interval within(Interval other) const {
        return {std::max(left, other.left), std::min(right, other.right)};
    }
    Interval hullWith(Interval other) const {
        return {std::min(left, other.left), std::max(right, other.right)};
    }
    Interval grown(double by) const { return {left - by, right + by}; }
    double middle() const { return (left + right) / 2; }
};
/// In order, and apart.
using Intervals = std::vector<Interval>;

/// Sorts them, and joins those that meet.
void unite(Intervals& intervals);
Intervals without(const Intervals& all, const Intervals& holes);
/// Those of them that overlap `range`.
std::span<const Interval> overlapping(const Intervals& intervals, Interval range);

/// A rectangle within one slab.
struct Strip {
    int slab = 0;
    Interval x;
    double top = 0;
    double bottom = 0;

    Vec2 middle() const { return {x.middle(), (top + bottom) / 2}; }
};
using Strips = std::vector<Strip>;

/// Where a wall keeps the centre from, on the upper and the lower edge of a slab.
struct Cut {
    int slab = 0;
    Interval upper;
    Interval lower;

    /// All the way across the slab.
    Interval blocked() const { return upper.within(lower); }
};

class Slabs {
public:
    /// They cover `range` from top to bottom, and the first has no top. Each is at most half as thick as the
    /// body's radius, so no wall is missed. The walls that are level end slabs, which makes their heights
    /// exact.
    Slabs(const BoxShape& body, Interval range, std::span<const Segment> walls);
    static double thicknessFor(const BoxShape& body) { return body.radius / 2; }

    int count() const { return static_cast<int>(edges_.size()) - 1; }
    double topOf(int slab) const { return edges_[slab]; }
    double bottomOf(int slab) const { return edges_[slab + 1]; }
    /// The last one for all below it.
    int at(double y) const;
    const BoxShape& body() const { return body_; }
    /// By which the body may be in a wall, through rounding.
    double play() const { return play_; }

    void appendCuts(const Segment& wall, std::vector<Cut>& cuts) const;
    /// Holds every place from which the body comes within `margin` of the convex hull of the points. Each
    /// side of that hull must join two points that follow each other, or the last and the first.
    void appendTouching(std::span<const Vec2> points, double margin, Strips& strips) const;
    /// Holds every place in which the body stands on the wall or its ends, on slopes up to so many degrees.
    void appendStanding(const Segment& wall, double maxSlope, Strips& strips) const;
    /// Holds the line of centres, and all within `margin` above it and beside it.
    void appendLine(const Segment& line, double margin, Strips& strips) const;
    /// From where it touches a floor of this normal to the body's centre.
    Vec2 standOff(Vec2 normal) const;

private:
    Interval spanAt(double y, const Segment& wall, double margin) const;

    BoxShape body_;
    double play_;
    std::vector<double> edges_;
};

/// Of unit length. It points up, unless the wall is upright.
Vec2 upperNormalOf(const Segment& wall);

} // namespace carom::platformer
