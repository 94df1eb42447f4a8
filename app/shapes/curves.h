#pragma once

// A level stores no curves. Their walls are evenly spaced along them, so a curve is read back from its walls,
// and stays one through every move, copy and export.

#include "shapes/tracing.h"

namespace carom::editor {

/// A Bézier curve with fewer walls could not be told from any other chain.
inline constexpr int minBezierSegments = 6;

struct Curve {
    enum class Form {
        Circle, ///< Also a regular polygon. Its points are its centre and its first corner.
        Arc,    ///< Its start, a point on it, and its end.
        Path,   ///< Cubic Bézier curves: an anchor, and for each curve two handles and the next anchor.
    };
    Form form = Form::Path;
    std::vector<Vec2> points;
    /// How many walls it has, or each Bézier curve of a path has. A curve whose handles lie on its anchors is
    /// one wall.
    std::vector<int> segments;
    bool clockwise = false; ///< Of a circle.
    WallRun source;         ///< The walls that it was read from.
};

/// The corners of its walls.
std::vector<Vec2> chainOf(const Curve& curve);
/// The centre of the circle through three points, unless they are as good as in line.
std::optional<Vec2> centreThrough(Vec2 start, Vec2 via, Vec2 end);
/// The middle of the short arc of this radius, or of a half circle if that is too small, on the side of
/// `aim`.
Vec2 arcMiddleFor(const Segment& chord, double radius, Vec2 aim);
/// Infinite for a straight arc.
double radiusOf(const Curve& round);
void setRadius(Curve& round, double radius);
/// An anchor takes its handles along, and a handle turns its twin if the two were in line and `keepsSmooth`.
void movePoint(Curve& curve, std::size_t index, Vec2 place, bool keepsSmooth);
/// A path through the points that is smooth but at sharp turns.
Curve smoothPathThrough(const std::vector<Vec2>& points);

/// The curve that the selection is, if it is exactly one.
std::optional<Curve> selectedCurve(const EditableLevel& level, const Selection& selection);
/// The smooth walls of the curve that this one is part of, in id order. None if it is part of none.
std::vector<WallId> wallsOfCurveThrough(const EditableLevel& level, WallId wall);
/// Lays the walls of its source along the curve, and selects them. Joined walls follow.
void reshapeCurve(Draft& draft, const Curve& curve);

} // namespace carom::editor
