#include "formats/tiled/plain/tile_walls.h"

#include <array>

namespace carom::tiled {

void TileWalls::survey(const TileRun& run, const TileUse& use) {
    auto known = stamps_.find(run.globalId);
    if (known == stamps_.end())
        known = stamps_.emplace(run.globalId, StampUse{maker_.stampOf(use)}).first;
    known->second.cells += run.length;
}

void TileWalls::makeMergers() {
    const Projection& projection = target_.projection;
    bool mayOverlap = false;
    double parts = 0;
    Vec2 squaredSizes;
    for (const auto& [id, use] : stamps_) {
        mayOverlap |= use.stamp.mayOverlap;
        for (const Stamp::Part& part : use.stamp.parts) {
            Box bounds;
            for (const FixedPoint point : part.points) {
                bounds.include(fromFixed(point));
                rowsReachedBack_ = std::max(rowsReachedBack_, -projection.rowsIn(fromFixed(point)));
            }
            const auto [width, height] = bounds.size();
            parts += static_cast<double>(use.cells);
            squaredSizes =
                squaredSizes + Vec2{width * width, height * height} * static_cast<double>(use.cells);
        }
    }
    // Small windows merge faster, as long as most shapes lie in only one. Shapes that only touch often come
    // in long runs along a row, which suit a wide one.
    const Vec2 windowCells = mayOverlap ? Vec2{16, 16} : Vec2{64, 8};
    constexpr double fewParts = 2048; // So few need no seams at all.
    const auto sideOf = [&](double Vec2::*axis) {
        return parts <= fewParts ? 4 * limits::coordinate
                                 : std::max(windowCells.*axis * projection.cellSize().*axis,
                                            2 * std::sqrt(squaredSizes.*axis / parts));
    };
    for (std::size_t group = 0; group < maker_.groupCount(); ++group)
        mergers_.emplace_back(Vec2{sideOf(&Vec2::x), sideOf(&Vec2::y)},
                              mayOverlap && maker_.holdsLoops(group), target_.builder, pace_,
                              std::bind_front(&StampMaker::blend, &maker_));
}

/// No later cell lies above `row`.
void TileWalls::mergeBefore(std::int64_t row) {
    const Projection& projection = target_.projection;
    const Vec2 anchor = projection.anchorOf(0, row);
    const double margin = rowsReachedBack_ + 1; // A stagger moves a cell by up to half a row.
    for (ShapeMerger& merger : mergers_)
        merger.mergeBehind([&](Vec2 point) { return projection.rowsIn(point - anchor) < -margin; });
}

void TileWalls::add(const TileRun& run) {
    const auto known = stamps_.find(run.globalId);
    if (known == stamps_.end() || known->second.stamp.parts.empty())
        return;
    if (mergers_.empty())
        makeMergers();
    if (std::exchange(openRow_, run.firstOpenRow) != run.firstOpenRow)
        mergeBefore(run.firstOpenRow);

    const Stamp& stamp = known->second.stamp;
    const auto anchorAt = [this](std::int64_t column, std::int64_t row) {
        return toFixed(target_.projection.anchorOf(column, row));
    };
    const std::int64_t end = run.column + run.length;
    if (stamp.fillsCell) {
        const FixedPoint min = anchorAt(run.column, run.row - 1);
        const FixedPoint max = anchorAt(end, run.row);
        const Stamp::Part& cell = stamp.parts.front();
        mergers_[cell.group].add(std::array<FixedPoint, 4>{min, {max.x, min.y}, max, {min.x, max.y}}, {},
                                 cell.style);
        return;
    }
    for (std::int64_t column = run.column; column < end; ++column) {
        const FixedPoint anchor = anchorAt(column, run.row);
        for (const Stamp::Part& part : stamp.parts)
            mergers_[part.group].add(part.points, anchor, part.style);
    }
}

void TileWalls::finish() {
    const std::uint32_t layer = target_.layer();
    for (const bool loops : {true, false}) {
        for (std::size_t group = 0; group < mergers_.size(); ++group) {
            if (maker_.holdsLoops(group) != loops)
                continue;
            for (const StyledEdge& edge : mergers_[group].finish()) {
                pace_.tick();
                Wall wall = maker_.styleAt(edge.style);
                wall.from = fromFixed(edge.from) + target_.offset;
                wall.to = fromFixed(edge.to) + target_.offset;
                wall.layer = layer;
                target_.builder.spendOn(wall.properties, 1);
                target_.builder.addWall(wall);
            }
        }
    }
}

} // namespace carom::tiled
