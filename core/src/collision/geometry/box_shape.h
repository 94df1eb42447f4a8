#pragma once

// An upright box among walls. Its centre stays out of each wall grown by the box, which is a hexagon: two
// sides run along the wall, two are level and two are upright. Rounded corners round that hexagon too.

#include "collision/geometry/solid.h"

namespace carom {

/// A rounded box as collisions need it: a sharp `core`, grown by `corner`.
struct BoxShape {
    /// A corner too large for the box is made to fit.
    static BoxShape of(const RoundedBox& box);
    static BoxShape ofCircle(double radius) { return {{}, bodyRadius(radius), bodyRadius(radius)}; }

    Vec2 half() const { return core + Vec2{corner, corner}; }
    bool isSharp() const { return corner == 0; }
    /// Of the smallest circle round it.
    double outerRadius() const { return length(core) + corner; }
    /// How far it reaches from its centre in a direction of unit length.
    double extentAlong(Vec2 way) const {
        return std::abs(way.x) * core.x + std::abs(way.y) * core.y + corner;
    }
    /// Where the centre of a circle is when that touches it.
    BoxShape grown(double by) const { return {core, corner + by, radius + by}; }
    std::array<Vec2, 4> coreCorners() const { return {core, {core.x, -core.y}, {-core.x, core.y}, -core}; }

    Vec2 core; ///< Half its width and height.
    double corner = 0;
    double radius = 0; ///< Of the largest circle in it. It stands for the box's size in tolerances.
    bool operator==(const BoxShape&) const = default;
};

/// A circle, or else a box, which must outlive it.
struct BodyShape {
    BodyShape(double circle, const BoxShape* boxed = nullptr) : radius(circle), box(boxed) {}
    /// A box that is all corners is a circle.
    BodyShape(const BoxShape& boxed) : radius(boxed.radius), box(boxed.core == Vec2{} ? nullptr : &boxed) {}

    Vec2 half() const { return box ? box->half() : Vec2{radius, radius}; }
    double outerRadius() const { return box ? box->outerRadius() : radius; }
    double extentAlong(Vec2 way) const { return box ? box->extentAlong(way) : radius; }
    /// Holds the body wherever its centre is in `centres`, and a margin round it.
    Box boundsIn(const Box& centres, double margin = 0) const {
        const Vec2 reach = half() + Vec2{margin, margin};
        return {centres.min - reach, centres.max + reach};
    }

    double radius;
    const BoxShape* box;
};

/// Its `distance` is the gap plus the box's radius, so that it compares with that radius as a circle's does.
Contact contactWith(const Solid& wall, Vec2 centre, const BoxShape& box);
/// A circle's if `box` is null.
inline Contact contactWith(const Solid& wall, Vec2 centre, const BoxShape* box) {
    return box ? contactWith(wall, centre, *box) : contactWith(wall, centre);
}
/// For a point, which is a wall of no length. The contact has no wall.
Contact contactWith(Vec2 point, Vec2 centre, const BoxShape& box);

/// When a centre that goes by `move` is strictly inside a wall grown by a box, were the corners of that
/// outline sharp, and the outline `inset` smaller. The times are shares of the move, and may lie beyond it.
/// `wall` is as seen from the start.
struct BoxPassage {
    BoxPassage(const Segment& wall, Vec2 along, Vec2 move, const BoxShape& box, double inset);
    /// Within the move.
    bool happens() const { return first < last && first < 1 && last > 0; }

    double first = -Box::infinity;
    double last = Box::infinity;

private:
    void clip(double low, double high, double rate);
};

} // namespace carom
