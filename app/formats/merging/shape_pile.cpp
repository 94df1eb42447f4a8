#include "formats/merging/shape_pile.h"

namespace carom {

namespace {

/// In units. Where two sides cross, the corner is rounded, and so lies a little off both.
constexpr double roundingSlack = 4 / fixedPerUnit;

double areaOf(const Box& box) {
    return box.size().x * box.size().y;
}

/// Adds `edge` to `pieces`, in the styles of the `sides` that lie along it.
void splitByStyle(const Outline::Edge& edge, const std::vector<StyledEdge>& sides, const StyleBlend& blend,
                  std::vector<StyledEdge>& pieces) {
    const Vec2 start = fromFixed(edge.from);
    const Vec2 along = normalized(fromFixed(edge.to) - start);
    const auto reachOf = [&](FixedPoint point) { return dot(fromFixed(point) - start, along); };

    std::vector<FixedPoint> cuts{edge.to};
    for (const StyledEdge& side : sides) {
        for (const FixedPoint end : {side.from, side.to}) {
            if (reachOf(end) > roundingSlack && reachOf(end) < reachOf(edge.to) - roundingSlack)
                cuts.push_back(end);
        }
    }
    std::ranges::sort(cuts, {}, reachOf);

    FixedPoint from = edge.from;
    for (const FixedPoint to : cuts) {
        if (to != edge.to && reachOf(to) - reachOf(from) <= roundingSlack)
            continue;
        const double middle = (reachOf(from) + reachOf(to)) / 2;
        std::uint32_t style = 0;
        for (const StyledEdge& side : sides) {
            if (reachOf(side.from) <= middle && middle <= reachOf(side.to))
                style = std::max(style, side.style);
        }
        if (const auto both = from == edge.from ? std::nullopt : blend(pieces.back().style, style))
            pieces.back() = {pieces.back().from, to, *both};
        else
            pieces.push_back({from, to, style});
        from = to;
    }
}

} // namespace

void ShapePile::add(std::span<const FixedPoint> points, FixedPoint offset, std::uint32_t style,
                    std::uint32_t grid, const Box& bounds) {
    grid_ = shapes_.empty() || grid == grid_ ? grid : 0;
    shapes_.push_back({bounds, static_cast<std::uint32_t>(points_.size()),
                       static_cast<std::uint32_t>(points.size()), style});
    for (const FixedPoint point : points)
        points_.push_back(point + offset);
}

std::vector<StyledEdge> ShapePile::outline(const StyleBlend& blend, Pace& pace) const {
    const std::uint32_t style = shapes_.front().style;
    const bool oneStyle =
        std::ranges::all_of(shapes_, [style](const Entry& shape) { return shape.style == style; });
    const bool mayOverlap = grid_ == 0 && shapes_.front().size > 2;
    std::vector<StyledEdge> pieces;
    for (const Outline::Edge& edge : (mayOverlap ? unionOf(shapes_, pace) : sumOf(shapes_)).edges()) {
        pace.tick();
        if (oneStyle)
            pieces.push_back({edge.from, edge.to, style});
        else
            splitByStyle(edge, sidesAlong(edge), blend, pieces);
    }
    return pieces;
}

Outline ShapePile::sumOf(std::span<const Entry> shapes) const {
    Outline sum;
    for (const Entry& shape : shapes) {
        if (shape.size == 2)
            sum.addEdge(points_[shape.first], points_[shape.first + 1]);
        else
            sum.addLoop(std::span(points_).subspan(shape.first, shape.size));
    }
    return sum;
}

/// Shapes that lie many deep cross each other a vast number of times, nearly all inside their union. Merging
/// each half first leaves those crossings out.
Outline ShapePile::unionOf(std::span<const Entry> shapes, Pace& pace) const {
    constexpr double deepest = 16;
    constexpr std::size_t mostAtOnce = 8192;
    Box bounds;
    double area = 0;
    for (const Entry& shape : shapes) {
        bounds.include(shape.bounds);
        area += areaOf(shape.bounds);
    }
    const bool inHalves = shapes.size() > mostAtOnce || area > deepest * areaOf(bounds);
    Outline merged = inHalves ? unionOf(shapes.first(shapes.size() / 2), pace) : sumOf(shapes);
    if (inHalves)
        merged.add(unionOf(shapes.subspan(shapes.size() / 2), pace));
    pace.poll();
    merged.mergeOverlaps();
    return merged;
}

/// The shapes' own sides that share a stretch with `edge`, and run the same way.
std::vector<StyledEdge> ShapePile::sidesAlong(const Outline::Edge& edge) const {
    const Segment whole{fromFixed(edge.from), fromFixed(edge.to)};
    const Box near = boundsOf(whole).grown(roundingSlack);
    std::vector<StyledEdge> sides;
    for (const Entry& shape : shapes_) {
        if (!shape.bounds.overlaps(near))
            continue;
        for (std::uint32_t i = 0; i < (shape.size == 2 ? 1 : shape.size); ++i) {
            const StyledEdge side{points_[shape.first + i], points_[shape.first + (i + 1) % shape.size],
                                  shape.style};
            const Segment part{fromFixed(side.from), fromFixed(side.to)};
            if (dot(part.to - part.from, whole.to - whole.from) <= 0)
                continue;
            // The stretch that they share starts at the start of one of them, and ends at an end.
            const auto meet = [&](Vec2 Segment::*end) {
                return distance(part, whole.*end) <= roundingSlack ||
                       distance(whole, part.*end) <= roundingSlack;
            };
            if (meet(&Segment::from) && meet(&Segment::to))
                sides.push_back(side);
        }
    }
    return sides;
}

} // namespace carom
