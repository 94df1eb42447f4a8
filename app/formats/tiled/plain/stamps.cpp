#include "formats/tiled/plain/stamps.h"

#include "formats/merging/outline.h"
#include "formats/tiled/map/shapes.h"
#include "formats/tiled/own_settings.h"

#include <array>

namespace carom::tiled {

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

Stamp StampMaker::stampOf(const TileUse& use) {
    const Projection& projection = target_.projection;
    const std::vector<Vec2>& cell = projection.cellCorners();
    const std::vector<TiledShape> shapes =
        solid_ ? std::vector<TiledShape>{{cell}}
               : shapesOf(use, use.tileset->fitsCell ? projection.cellSize() : use.tile->size);
    Stamp stamp;
    std::map<std::uint32_t, Outline> areas; // By style.
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const TiledShape& shape = shapes[i];
        PropertySet properties =
            propertiesOf(target_.inherited, {}, true, &use, solid_ ? Traits() : use.tile->shapeTraits[i]);
        if (solid_)
            properties = properties.inherited(); // The tiles are only art.
        properties.noteChangedTypes(target_.builder);
        const std::uint32_t style = styleOf(withSettings(Wall(), properties));
        if (!shape.closed || doubleAreaOf(shape.points) == 0) {
            addLines(shape, style, stamp);
            continue;
        }
        areas[style].addLoop(clockwiseLoopOf(shape.points));
        stamp.mayOverlap |= areas.size() > 1 || (!solid_ && !staysInside(shape.points, cell));
    }
    for (auto& [style, area] : areas) {
        area.mergeOverlaps();
        for (Loop& loop : area.loops())
            stamp.parts.push_back({std::move(loop), style, groupOf(style, Form::Loop)});
    }
    stamp.fillsCell = projection.is(Projection::Orientation::Orthogonal) && stamp.parts.size() == 1 &&
                      stamp.parts.front().points == clockwiseLoopOf(cell);
    return stamp;
}

void StampMaker::addLines(const TiledShape& shape, std::uint32_t style, Stamp& stamp) {
    const std::vector<Vec2>& points = shape.points;
    for (std::size_t i = shape.closed ? 0 : 1; i < points.size(); ++i) {
        std::vector ends{toFixed(points[(i > 0 ? i : points.size()) - 1]), toFixed(points[i])};
        // A one-way line's front is flipped with its tile. The others all run forward, and so join.
        if (styles_[style].oneWay ? shape.mirrored : ends[1] < ends[0])
            std::swap(ends[0], ends[1]);
        const Form form = ends[1] < ends[0] ? Form::BackwardLine : Form::Line;
        stamp.parts.push_back({std::move(ends), style, groupOf(style, form)});
    }
}

std::uint32_t StampMaker::styleOf(const Wall& wall) {
    const auto [entry, isNew] = styleNumbers_.try_emplace(wall, static_cast<std::uint32_t>(styles_.size()));
    if (isNew) {
        target_.builder.spendOn(wall.properties, 1);
        styles_.push_back(wall);
    }
    return entry->second;
}

std::optional<std::uint32_t> StampMaker::blend(std::uint32_t first, std::uint32_t second) {
    if (first == second)
        return first;
    const auto [entry, isNew] = blends_.try_emplace({first, second});
    if (!isNew)
        return entry->second;
    Wall both = styles_[first];
    Wall other = styles_[second];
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
            target_.builder.mention(
                CAROM_TEXT("core",
                           "Properties left off the straight walls along which their tiles differ: %1."),
                property.first);
    }
    return entry->second = styleOf(both);
}

/// Merging takes away the sides that lie inside, which is right only where both shapes stop the same bodies.
/// So shapes may differ in bounce and properties, and in nothing else.
std::size_t StampMaker::groupOf(std::uint32_t style, Form form) {
    Wall blocking = styles_[style];
    blocking.bounce = 1;
    blocking.properties.clear();
    const auto [entry, isNew] = groupNumbers_[form].emplace(std::move(blocking), groups_.size());
    if (isNew)
        groups_.push_back(form);
    return entry->second;
}

} // namespace carom::tiled
