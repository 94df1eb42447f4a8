#include "formats/tiled/tile_walls.h"

#include "formats/tiled/shapes.h"

namespace carom::tiled {

namespace {

/// Positive when clockwise on screen.
double doubleAreaOf(const std::vector<Vec2>& points) {
    double area = 0;
    for (std::size_t i = 2; i < points.size(); ++i)
        area += cross(points[i - 1] - points[0], points[i] - points[0]);
    return area;
}

} // namespace

void TileWalls::add(const TileRun& run, const TileUse& use) {
    auto known = stamps_.find(run.globalId);
    if (known == stamps_.end())
        known = stamps_.emplace(run.globalId, solid_ ? Stamp{.fillsCell = true} : stampOf(use)).first;
    const Stamp& stamp = known->second;

    const std::int64_t end = run.column + run.length;
    if (stamp.fillsCell) {
        areas_.addLoop({toFixed(cornerAt(run.column, run.row)), toFixed(cornerAt(end, run.row)),
                        toFixed(cornerAt(end, run.row + 1)), toFixed(cornerAt(run.column, run.row + 1))});
        return;
    }
    const Vec2 cell = projection_.cellSize;
    const Vec2 toBottomLeft{projection_.isometric() ? -cell.x / 2 : 0, cell.y};
    for (std::int64_t column = run.column; column < end; ++column) {
        pace_.tick();
        const FixedPoint origin = toFixed(cornerAt(column, run.row) + toBottomLeft);
        for (const Loop& loop : stamp.loops)
            areas_.addLoop(loop, origin);
        for (const auto& [from, to] : stamp.lines)
            lines_.addEdge(from + origin, to + origin);
    }
}

std::vector<Segment> TileWalls::finish() {
    if (mayOverlap_)
        areas_.mergeOverlaps();
    std::vector<Segment> segments = areas_.segments();
    std::ranges::copy(lines_.segments(), std::back_inserter(segments));
    return segments;
}

TileWalls::Stamp TileWalls::stampOf(const TileUse& use) {
    const Vec2 cellSize = projection_.cellSize;
    const Box cell{{0, -cellSize.y}, {cellSize.x, 0}};
    Stamp stamp;
    Outline merged;
    for (const TiledShape& shape : shapesOf(use, use.tileset->fitsCell ? cellSize : use.tile->size)) {
        Loop points;
        std::ranges::transform(shape.points, std::back_inserter(points), toFixed);
        const double area = shape.closed ? doubleAreaOf(shape.points) : 0;
        if (area == 0) {
            // All run one way, so that two tiles' lines on a shared border never cancel.
            for (std::size_t i = shape.closed ? 0 : 1; i < points.size(); ++i)
                stamp.lines.emplace_back(std::minmax(points[(i > 0 ? i : points.size()) - 1], points[i]));
            continue;
        }
        if (area < 0)
            std::ranges::reverse(points);
        merged.addLoop(points);
        mayOverlap_ |= projection_.isometric() || !std::ranges::all_of(shape.points, [&cell](Vec2 point) {
                           return cell.contains(point);
                       });
    }
    merged.mergeOverlaps();
    stamp.loops = merged.loops();

    Outline whole;
    whole.addRectangle(toFixed(cell.min), toFixed(cell.max));
    stamp.fillsCell = !projection_.isometric() && stamp.lines.empty() && stamp.loops == whole.loops();
    return stamp;
}

/// The top left corner of a cell, which is the top one in an isometric map.
Vec2 TileWalls::cornerAt(std::int64_t column, std::int64_t row) const {
    const Vec2 cell = projection_.cellSize;
    return mapped(projection_.toScreen,
                  {static_cast<double>(column) * (projection_.isometric() ? cell.y : cell.x),
                   static_cast<double>(row) * cell.y});
}

} // namespace carom::tiled
