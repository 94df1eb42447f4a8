#include "canvas/items/items.h"
#include "document/arrows.h"
#include "looks/looks.h"

#include <carom/types.h>

namespace carom::editor {
namespace {

/// A strip of spikes is drawn as teeth along its longer side. False if it is no such thing, or too small.
bool paintTeeth(Sketch& sketch, std::span<const Vec2> corners, const RoomMap& rooms, const QColor& color,
                double tallest) {
    constexpr double mostTeeth = 200;
    if (corners.size() != 4 || distance(corners[0] + corners[2], corners[1] + corners[3]) > 1e-3)
        return false;
    // They stand on the one of the two longer sides that has solid behind it, or else on the lower one.
    std::size_t base = distance(corners[0], corners[1]) < distance(corners[1], corners[2]) ? 1 : 0;
    const auto supportOf = [&](std::size_t side) {
        const Vec2 middle = (corners[side] + sideOf(corners, side).to) / 2;
        return std::pair(rooms.isSolidAt(middle + (middle - (corners[0] + corners[2]) / 2) / 8), middle.y);
    };
    if (supportOf(base + 2) > supportOf(base))
        base += 2;
    const auto [from, to] = sideOf(corners, base);
    const Vec2 rise = sideOf(corners, (base + 1) % 4).to - to;
    if (length(rise) * sketch.camera.zoom < 5 || length(rise) > tallest)
        return false;
    const auto teeth =
        static_cast<int>(std::clamp(std::round(distance(from, to) / (0.8 * length(rise))), 2.0, mostTeeth));
    std::vector<Vec2> outline{from};
    for (int half = 1; half <= 2 * teeth; ++half)
        outline.push_back(from + (to - from) * (0.5 * half / teeth) + (half % 2 == 1 ? rise : Vec2{}));
    sketch.polygon(outline, solid(color, 1.25), faded(color, 0.5));
    return true;
}

/// False unless it is an upright rectangle that is large enough, and no wider than it is high.
bool paintRungs(Sketch& sketch, std::span<const Vec2> corners, const QColor& color) {
    const Box box = boundsOf(corners);
    const double spacing = box.size().x / 2;
    const auto isCornerOfBox = [&box](Vec2 point) {
        return (point.x == box.min.x || point.x == box.max.x) &&
               (point.y == box.min.y || point.y == box.max.y);
    };
    if (corners.size() != 4 || !std::ranges::all_of(corners, isCornerOfBox) || box.size().x > box.size().y ||
        spacing * sketch.camera.zoom < 4)
        return false;
    const double left = box.min.x + spacing / 3;
    const double right = box.max.x - spacing / 3;
    std::vector<Segment> bars{{{left, box.min.y}, {left, box.max.y}},
                              {{right, box.min.y}, {right, box.max.y}}};
    const Box view = sketch.camera.visible();
    const auto heightOf = [&](std::int64_t rung) {
        return box.min.y + (static_cast<double>(rung) + 0.5) * spacing;
    };
    for (auto rung = static_cast<std::int64_t>(std::max(0.0, view.min.y - box.min.y) / spacing);
         heightOf(rung) < std::min(box.max.y, view.max.y); ++rung)
        bars.push_back({{left, heightOf(rung)}, {right, heightOf(rung)}});
    sketch.lines(bars, solid(color, 2));
    return true;
}

void paintZone(Sketch& sketch, const PaintContext& context, const Zone& zone, const Appearance& look,
               bool isFaint, bool isEntered) {
    const Box bounds = boundsOf(zone.points);
    const bool isSelected = context.paintedSelection().has({kindOf<Zone>(), zone.id});
    const QColor color = faded(look.color, isFaint ? 0.4 : 1);
    const bool hasTeeth = look.icon == "thing-spikes" && look.image.isEmpty() &&
                          paintTeeth(sketch, zone.points, context.document.rooms().latest(), color,
                                     0.75 * usualDoorWidth(context.document.level()));
    const bool hasRungs = look.icon == "ladder" && paintRungs(sketch, zone.points, color);
    if (isSelected || !(hasTeeth || hasRungs))
        sketch.polygon(zone.points, isSelected ? solid(sketch.theme.selected, 1.5) : dashed(color, 1.25),
                       faded(color, isEntered ? 0.35 : 0.13));

    const Vec2 middle =
        encloses(zone.points, bounds.centre()) ? bounds.centre() : closestPoint(zone, bounds.centre());
    const double room = std::min(bounds.size().x, bounds.size().y) * sketch.camera.zoom;
    if (zone.force != Vec2{} && !isSelected) {
        const Vec2 half = normalized(zone.force) * (std::min(0.3 * room, 24.0) * sketch.camera.pixel());
        sketch.arrow({middle - half, middle + half}, solid(color, 2));
    } else if (!look.icon.isEmpty() && room > 12 && !hasTeeth && !hasRungs && zone.force == Vec2{}) {
        sketch.icon(middle, std::min(room - 2, 26.0), look.icon, color, look.image);
    }
    for (const Arrow& arrow : isSelected ? arrowsOf(zone) : std::vector<Arrow>())
        sketch.arrow(arrow.line, solid(color, 1.5));
    if (isSelected || (look.icon.isEmpty() && room > 24))
        sketch.caption(bounds.min, zone.name, color, {0, -24}, {kindOf<Zone>(), zone.id});
}

} // namespace

void paintZones(Sketch& sketch, const PaintContext& context) {
    constexpr std::size_t maxInDetail = 300;
    constexpr std::size_t maxInView = 20'000;
    const Level& level = context.document.level();
    const TypeIndex types(level.types);
    const Game& game = context.playtest.game();
    const bool playing = context.playtest.isActive();
    std::size_t painted = 0;
    std::vector<Segment> outlines;
    Zone carried;
    for (const Zone& drawn : level.zones) {
        const bool isCarried = playing && !drawn.rides.empty();
        if (isCarried) {
            carried = drawn;
            std::ranges::transform(drawn.points, carried.points.begin(), game.placementOf(drawn));
        }
        const Zone& zone = isCarried ? carried : drawn;
        const Layer& layer = layerAt(level.layers, zone.layer);
        if (!layer.visible || !sketch.camera.visible().overlaps(boundsOf(zone.points)))
            continue;
        const bool isThere = playing ? game.isShown(drawn) : !zone.hidden;
        if (playing && !isThere && !context.paintedSelection().has({kindOf<Zone>(), zone.id}))
            continue;
        if (++painted > maxInDetail) {
            for (std::size_t side = 0; side < zone.points.size() && painted < maxInView; ++side)
                outlines.push_back(sideOf(zone.points, side));
            continue;
        }
        const Stay stay{playerBody, static_cast<std::uint64_t>(&drawn - level.zones.data())};
        paintZone(sketch, context, zone, appearanceOf(zone, types.find(zone.type), sketch.theme),
                  layer.locked || !isThere, std::ranges::binary_search(game.situation().stays, stay));
    }
    sketch.lines(outlines, solid(faded(sketch.theme.zone, 0.6)));
}

} // namespace carom::editor
