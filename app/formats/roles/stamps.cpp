#include "formats/roles/stamps.h"

namespace carom {
namespace {

Loop clockwiseLoopOf(const std::vector<Vec2>& points) {
    Loop loop;
    std::ranges::transform(points, std::back_inserter(loop), toFixed);
    if (doubleAreaOf(points) < 0)
        std::ranges::reverse(loop);
    return loop;
}

bool staysInside(const std::vector<Vec2>& points, const std::vector<Vec2>& cell) {
    for (std::size_t i = 0; i < cell.size(); ++i) {
        const Vec2 side = cell[(i + 1) % cell.size()] - cell[i];
        if (std::ranges::any_of(points, [&](Vec2 point) { return cross(side, point - cell[i]) < 0; }))
            return false;
    }
    return true;
}

} // namespace

Stamp StampMaker::tileOf(std::span<const ForeignShape> shapes, bool topsOnly, const TileGrid& grid) {
    Stamp stamp{.step = toFixed(grid.step), .grid = grid.number};
    std::map<std::uint32_t, Outline> areas; // By style.
    for (const ForeignShape& shape : shapes) {
        const std::uint32_t style = numberOf(shape.style, true);
        if (!shape.closed || doubleAreaOf(shape.points) == 0) {
            addLines(shape, style, stamp);
            continue;
        }
        areas[style].addLoop(clockwiseLoopOf(shape.points));
        if (areas.size() > 1 || !staysInside(shape.points, grid.cell))
            stamp.grid = 0;
    }
    for (auto& [style, area] : areas) {
        area.mergeOverlaps();
        for (Loop& loop : area.loops())
            stamp.parts.push_back(
                {std::move(loop), style, groupOf(style, topsOnly ? Form::Tops : Form::Loop)});
    }
    stamp.fillsCell = stamp.parts.size() == 1 && shapes.size() == 1 && grid.isFilledBy(shapes[0].points);
    for (Stamp::Part& part : stamp.parts) {
        for (FixedPoint& point : part.points) {
            point = point + toFixed(grid.offset);
            stamp.bounds.include(fromFixed(point));
        }
    }
    return stamp;
}

Stamp StampMaker::objectOf(const ForeignShape& shape, bool topsOnly) {
    const std::uint32_t style = numberOf(shape.style, false);
    return {{{clockwiseLoopOf(shape.points), style, groupOf(style, topsOnly ? Form::Tops : Form::Loop)}},
            boundsOf(shape.points)};
}

Stamp StampMaker::borderOf(const Box& inside, double thickness, const Wall& style) {
    styles_[edgeStyle].wall = style;
    Stamp stamp{.bounds = inside.grown(thickness)};
    const auto [min, max] = stamp.bounds;
    for (const Box& side : {Box{min, {max.x, inside.min.y}}, Box{{min.x, inside.max.y}, max},
                            Box{{min.x, inside.min.y}, {inside.min.x, inside.max.y}},
                            Box{{inside.max.x, inside.min.y}, {max.x, inside.max.y}}})
        stamp.parts.push_back(
            {clockwiseLoopOf(ForeignShape::of(side).points), edgeStyle, groupOf(edgeStyle, Form::Loop)});
    return stamp;
}

void StampMaker::addLines(const ForeignShape& shape, std::uint32_t style, Stamp& stamp) {
    for (std::size_t side = 0; side < shape.sideCount(); ++side) {
        const auto [from, to] = sideOf(shape.points, side);
        std::vector ends{toFixed(from), toFixed(to)};
        // Lines that have no front all run forward, and so join.
        if (!shape.style.oneWay)
            std::ranges::sort(ends);
        const Form form = ends[1] < ends[0] ? Form::BackwardLine : Form::Line;
        stamp.parts.push_back({std::move(ends), style, groupOf(style, form)});
    }
}

std::uint32_t StampMaker::numberOf(const Wall& style, bool isOfTile) {
    const auto [entry, isNew] =
        styleNumbers_[isOfTile].try_emplace(style, static_cast<std::uint32_t>(styles_.size()));
    if (isNew) {
        builder_.spendOn(style.properties, 1);
        styles_.push_back({style, isOfTile});
    }
    return entry->second;
}

std::optional<std::uint32_t> StampMaker::blend(std::uint32_t first, std::uint32_t second) {
    if (first == second)
        return first;
    if (!styles_[first].isOfTile || !styles_[second].isOfTile)
        return {};
    const auto [entry, isNew] = blends_.try_emplace({first, second});
    if (!isNew)
        return entry->second;
    Wall both = styleAt(first);
    Wall other = styleAt(second);
    const std::array lists{std::exchange(both.properties, {}), std::exchange(other.properties, {})};
    if (both != other)
        return {};

    std::map<std::pair<std::string, Property::Value>, int> holders;
    for (const Properties& list : lists) {
        for (const auto& [name, value] : list)
            ++holders[{name, value}];
    }
    std::ranges::copy_if(lists[0], std::back_inserter(both.properties), [&](const Property& property) {
        return holders[{property.name, property.value}] == 2;
    });
    for (const auto& [property, count] : holders) {
        if (count == 1)
            builder_.mention(
                CAROM_TEXT("core",
                           "Properties left off the straight walls along which their tiles differ: %1."),
                property.first);
    }
    return entry->second = numberOf(both, true);
}

/// Merging takes away the sides that lie inside. That is right only where both shapes stop the same bodies,
/// and are as high.
std::size_t StampMaker::groupOf(std::uint32_t style, Form form) {
    const Wall& wall = styleAt(style);
    const auto [entry, isNew] = groupNumbers_[form].try_emplace(
        Wall{.oneWay = wall.oneWay, .passes = wall.passes, .height = wall.height}, groups_.size());
    if (isNew)
        groups_.push_back(form);
    return entry->second;
}

} // namespace carom
