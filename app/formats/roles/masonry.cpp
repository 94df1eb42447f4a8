#include "formats/roles/masonry.h"

#include "formats/merging/outline.h"

namespace carom {
namespace {

/// Within 60° of straight up.
bool facesUp(const Wall& wall) {
    return leftOf(wall.to - wall.from).y < -0.5 * distance(wall.from, wall.to);
}

} // namespace

void Masonry::add(const ForeignShape& shape, Wall style) {
    const double area = shape.closed ? doubleAreaOf(shape.points) : 0;
    if (area == 0) {
        // A box of no height is one line, and not two.
        const Box bounds = boundsOf(shape.points);
        const bool isFlatBox = shape.closed && (bounds.size().x == 0 || bounds.size().y == 0);
        return addAsDrawn(isFlatBox ? ForeignShape{{bounds.min, bounds.max}, false} : shape,
                          std::move(style));
    }
    style.smooth = shape.isCurved(0);
    std::vector<Vec2> loop = shape.points;
    if (area < 0)
        std::ranges::reverse(loop);
    keep(loop, style);
}

void Masonry::addCells(const Box& cells, const Wall& style) {
    keep(std::array<Vec2, 4>{cells.min, {cells.max.x, cells.min.y}, cells.max, {cells.min.x, cells.max.y}},
         style);
}

void Masonry::addAsDrawn(const ForeignShape& shape, Wall style) {
    const bool hasInside = shape.closed && shape.points.size() > 2;
    const bool isBackwards = hasInside
                                 ? doubleAreaOf(shape.points) < 0
                                 : shape.points.size() > 1 && shape.points.back().x < shape.points.front().x;
    builder_.spendOn(style.properties, shape.sideCount());
    for (std::size_t side = 0; side < shape.sideCount(); ++side) {
        pace_.tick();
        const auto [from, to] = sideOf(shape.points, side);
        std::tie(style.from, style.to) =
            style.oneWay && isBackwards ? std::pair(to, from) : std::pair(from, to);
        style.smooth = shape.isCurved(side);
        if (from != to && (!style.oneWay || !hasInside || facesUp(style)))
            builder_.addWall(style);
    }
}

void Masonry::enclose(const Box& map, double thickness, const Wall& style) {
    frame_ = map.grown(thickness);
    addCells({frame_.min, {frame_.max.x, map.min.y}}, style);
    addCells({{frame_.min.x, map.max.y}, frame_.max}, style);
    addCells({{frame_.min.x, map.min.y}, {map.min.x, map.max.y}}, style);
    addCells({{map.max.x, map.min.y}, {frame_.max.x, map.max.y}}, style);
}

std::uint32_t Masonry::numberOf(const Wall& style) {
    if (!blocks_.empty() && styles_[blocks_.back().style] == style)
        return blocks_.back().style;
    const auto [known, isNew] = numbers_.try_emplace(style, static_cast<std::uint32_t>(styles_.size()));
    if (isNew)
        styles_.push_back(style);
    return known->second;
}

void Masonry::keep(std::span<const Vec2> loop, const Wall& style) {
    pace_.tick();
    builder_.spend(loop.size() * sizeof(FixedPoint) + sizeof(Block));
    std::ranges::transform(loop, std::back_inserter(points_), toFixed);
    blocks_.push_back({points_.size(), numberOf(style)});
}

void Masonry::finish(Vec2 cellSize) {
    constexpr double windowCells = 16;
    constexpr double mostWindowsAcross = 256;
    Box bounds;
    for (const FixedPoint point : points_)
        bounds.include(fromFixed(point));
    const Vec2 least = bounds.size() / mostWindowsAcross;
    for (const bool oneWay : {false, true})
        merge(oneWay,
              {std::max(windowCells * cellSize.x, least.x), std::max(windowCells * cellSize.y, least.y)});
}

void Masonry::merge(bool oneWay, Vec2 window) {
    const auto blend = [](std::uint32_t one, std::uint32_t other) {
        return one == other ? std::optional(one) : std::nullopt;
    };
    ShapeMerger merger(window, true, builder_, pace_, blend);
    std::size_t first = 0;
    for (const auto& [end, style] : blocks_) {
        if (const std::size_t start = std::exchange(first, end); styles_[style].oneWay == oneWay)
            merger.add(std::span(points_).subspan(start, end - start), {}, style);
    }
    for (const StyledEdge& edge : merger.finish()) {
        pace_.tick();
        Wall wall = styles_[edge.style];
        wall.from = fromFixed(edge.from);
        wall.to = fromFixed(edge.to);
        builder_.spendOn(wall.properties, 1);
        if (oneWay ? facesUp(wall) : !isOutsideOfFrame(wall))
            builder_.addWall(wall);
    }
}

/// It lies on the frame's outside, or is the part of a shape that sticks out beyond that.
bool Masonry::isOutsideOfFrame(const Wall& wall) const {
    return !frame_.isEmpty() && !frame_.grown(-1 / fixedPerUnit).contains((wall.from + wall.to) / 2);
}

} // namespace carom
