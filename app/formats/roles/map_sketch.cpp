#include "formats/roles/map_sketch.h"

namespace carom {
namespace {

constexpr double mostSketchedCells = 24'000;
constexpr std::size_t mostSketchWork = 1'000'000;

} // namespace

void MapSketch::begin(const ForeignFrame& frame) {
    if (cellSize_ != Vec2{})
        return;
    cellSize_ = frame.cellSize;
    if (frame.area.isEmpty() || frame.isDrawing || frame.isOwn || cellSize_.x <= 0 || cellSize_.y <= 0)
        return;
    origin_ = frame.area.min;
    const double across = std::ceil(frame.area.size().x / cellSize_.x);
    const double down = std::ceil(frame.area.size().y / cellSize_.y);
    // A long level keeps its height, and a tall one its width.
    const double side = std::sqrt(mostSketchedCells);
    columns_ = static_cast<int>(std::min(across, std::max(side, mostSketchedCells / std::max(down, 1.0))));
    rows_ = static_cast<int>(std::min(down, mostSketchedCells / std::max(columns_, 1)));
}

std::size_t MapSketch::sortOf(RoleTable::Sources sources, bool isTile) {
    const auto [known, isNew] =
        numbers_.try_emplace({{sources.begin(), sources.end()}, isTile}, sorts_.size());
    if (isNew)
        sorts_.push_back({known->first.first, isTile});
    return known->second;
}

void MapSketch::forEachCellIn(const Box& box, const std::function<void(Cell)>& visit) {
    const auto indexOf = [](double offset, double cell, int count) {
        return static_cast<int>(std::clamp(std::ceil(offset / cell - 0.5), 0.0, 1.0 * count));
    };
    const int right = indexOf(box.max.x - origin_.x, cellSize_.x, columns_);
    const int bottom = indexOf(box.max.y - origin_.y, cellSize_.y, rows_);
    for (int row = indexOf(box.min.y - origin_.y, cellSize_.y, rows_); row < bottom; ++row) {
        for (int column = indexOf(box.min.x - origin_.x, cellSize_.x, columns_);
             column < right && ++work_ < mostSketchWork; ++column)
            visit(static_cast<Cell>(row * columns_ + column));
    }
}

void MapSketch::addTiles(std::size_t sort, const Box& run) {
    if (size() > 0 && run.min.y < origin_.y + rows_ * cellSize_.y)
        forEachCellIn(run, [&](Cell cell) { sorts_[sort].cells.push_back(cell); });
}

void MapSketch::addObject(const ForeignThing& thing, RoleTable::Sources sources) {
    constexpr std::size_t mostObjects = 4000;
    constexpr std::size_t mostCorners = 64;
    if (size() == 0 || objects_.size() == mostObjects || sources.empty())
        return;
    const std::size_t sort = sortOf(sources, false);
    std::vector<Cell>& cells = sorts_[sort].cells;
    objects_.push_back(
        {sort, thing.bounds(), thing.isPicture,
         !thing.shapes.empty() && !thing.isPicture && thing.name.empty() && thing.type.empty()});
    for (const ForeignShape& shape : thing.shapes) {
        const bool isSolid = shape.closed && shape.points.size() <= mostCorners;
        const std::size_t before = cells.size();
        if (isSolid) {
            forEachCellIn(boundsOf(shape.points), [&](Cell cell) {
                if (encloses(shape.points, middleOf(cell)))
                    cells.push_back(cell);
            });
        }
        // A line, or a shape that is thinner than a cell, has the cells along it.
        for (std::size_t side = 0;
             side < shape.sideCount() && (!isSolid || before == cells.size() || side > 0); ++side) {
            const Segment line = sideOf(shape.points, side);
            const double steps = std::ceil(distance(line.from, line.to) / std::min(cellSize_.x, cellSize_.y));
            for (int step = 0; step < steps && ++work_ < mostSketchWork; ++step) {
                if (const std::optional<Cell> cell =
                        cellAt(line.from + (line.to - line.from) * ((step + 0.5) / steps)))
                    cells.push_back(*cell);
            }
        }
    }
}

std::optional<MapSketch::Cell> MapSketch::cellAt(Vec2 point) const {
    if (size() == 0)
        return std::nullopt;
    const double column = std::floor((point.x - origin_.x) / cellSize_.x);
    const double row = std::floor((point.y - origin_.y) / cellSize_.y);
    return column >= 0 && row >= 0 && column < columns_ && row < rows_
               ? std::optional(static_cast<Cell>(row * columns_ + column))
               : std::nullopt;
}

Vec2 MapSketch::middleOf(Cell cell) const {
    const Cell row = cell / columns_;
    return origin_ + Vec2{(cell % columns_ + 0.5) * cellSize_.x, (row + 0.5) * cellSize_.y};
}

} // namespace carom
