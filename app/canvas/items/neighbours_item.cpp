// A level's frame in its campaign, and the levels that touch it.

#include "canvas/items/items.h"
#include "document/campaign/campaign_document.h"

namespace carom::editor {
namespace {

void sketchNeighbour(Sketch& sketch, const Atlas& atlas, std::size_t own, std::size_t neighbour) {
    constexpr std::size_t mostWalls = 2500;
    const Vec2 shift = atlas.shift(neighbour, own);
    const Box frame{atlas.frameOf(neighbour).min + shift, atlas.frameOf(neighbour).max + shift};
    const Level* level = atlas[neighbour].level.get();
    if (!level || !frame.overlaps(sketch.camera.visible()))
        return;
    std::vector<Segment> walls;
    for (auto wall = level->walls.begin(); wall != level->walls.end() && walls.size() < mostWalls; ++wall) {
        if (const Segment line{wall->from + shift, wall->to + shift};
            boundsOf(line).overlaps(sketch.camera.visible()))
            walls.push_back(line);
    }
    sketch.box(frame, Qt::NoPen, faded(sketch.theme.text, 0.04));
    sketch.lines(walls, solid(faded(sketch.theme.wall, 0.3), 1.5));
    const Segment seam = atlas.seamOf(own, neighbour);
    if (const Vec2 middle = (seam.from + seam.to) / 2; seam.from != seam.to)
        sketch.caption(middle + normalized(frame.centre() - middle) * (24 * sketch.camera.pixel()),
                       atlas[neighbour].name, faded(sketch.theme.text, 0.6), {-12, -10}, {});
}

} // namespace

void paintNeighbours(Sketch& sketch, const PaintContext& context) {
    const CampaignDocument* campaign = context.document.campaign();
    const std::optional<std::size_t> own = campaign ? campaign->indexOf(context.document) : std::nullopt;
    if (!own)
        return;
    const Atlas& atlas = campaign->atlas();
    for (const std::size_t neighbour : atlas.neighboursOf(*own))
        sketchNeighbour(sketch, atlas, *own, neighbour);
    if (!atlas.frameOf(*own).isEmpty() && (atlas[*own].size || !atlas.neighboursOf(*own).empty()))
        sketch.box(atlas.frameOf(*own), dashed(faded(sketch.theme.teleporter, 0.7)));
    const auto sayWhere = [&](const std::string& leadsTo, Vec2 place) {
        if (!leadsTo.empty() && sketch.camera.visible().contains(place))
            sketch.caption(place, "→ " + leadsTo, sketch.theme.teleporter, {12, -30}, {});
    };
    for (const Marker& marker : context.document.level().markers)
        sayWhere(marker.leadsTo, marker.position);
    for (const Zone& zone : context.document.level().zones)
        sayWhere(zone.leadsTo, zone.leadsTo.empty() ? Vec2{} : boundsOf(zone.points).centre());
}

} // namespace carom::editor
