#pragma once

// Areas as closed outlines, and Clipper's operations on them. Its results are rounded to a billionth of a
// unit.

#include <carom/geometry.h>
#include <carom/world.h>

namespace carom::editor {

/// Its first point is not repeated at its end.
using Ring = std::vector<Vec2>;
/// On screen, the inside is to the right of each ring.
using Rings = std::vector<Ring>;

/// The same ring, clockwise on screen, so that its inside is to its right.
Ring orientedClockwise(Ring ring);

enum class Combination { Unite, Subtract, Intersect };
Rings combined(const Rings& first, const Rings& second, Combination how);
/// With sharp corners. A negative distance shrinks.
Rings grownBy(const Rings& area, double distance);
/// Without the cracks or slivers that rounding leaves where two areas that were combined lie along each
/// other.
Rings withoutCracks(const Rings& area, Combination how);
/// The band along some chains, cut off square at their ends. A chain that ends where it starts is closed.
Rings bandAlong(const std::vector<std::vector<Vec2>>& chains, double width);
/// What lies in the box, with some sides along its edges.
Ring croppedTo(Ring ring, const Box& box);

/// Point-in-polygon tests that use a grid, and so are quick for an area of any size.
class AreaTest {
public:
    explicit AreaTest(const Rings& area);

    /// Whether the point is on the outline, allowing for rounding.
    bool touches(Vec2 point) const;
    bool covers(Vec2 point) const { return touches(point) || encloses(point); }
    bool holdsInside(Vec2 point) const { return !touches(point) && encloses(point); }
    const Box& bounds() const { return bounds_; }

private:
    bool encloses(Vec2 point) const;

    World sides_;
    Box bounds_;
};

} // namespace carom::editor
