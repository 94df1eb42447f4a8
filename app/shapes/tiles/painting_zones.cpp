#include "edits/groups.h"
#include "shapes/tiles/brush_grid.h"
#include "shapes/tiles/painting.h"

namespace carom::editor {
namespace {

Box boundsOfRings(const Rings& rings) {
    Box bounds;
    for (const Ring& ring : rings)
        bounds.include(boundsOf(ring));
    return bounds;
}

/// A zone has no holes, so an area that has some is cut through each.
Rings withoutHoles(const Rings& area) {
    const auto hole =
        std::ranges::find_if(area, [](const Ring& ring) { return orientedClockwise(ring) != ring; });
    if (hole == area.end())
        return area;
    Box left = boundsOfRings(area);
    left.max.x = boundsOf(*hole).centre().x;
    Rings parts = withoutHoles(combined(area, {ringAround(left)}, Combination::Intersect));
    std::ranges::move(withoutHoles(combined(area, {ringAround(left)}, Combination::Subtract)),
                      std::back_inserter(parts));
    return parts;
}

/// The zones that the draft may change, and that reach into the area, or into what is `margin` from it.
std::vector<Zone> zonesMeeting(const Draft& draft, const Rings& pieces, double margin,
                               const std::function<bool(const Zone&)>& counts) {
    const Box bounds = boundsOfRings(pieces).grown(margin);
    std::optional<Rings> area;
    std::vector<Zone> zones;
    for (const Zone& original : draft.original().level().zones) {
        const Zone* zone =
            bounds.overlaps(boundsOf(original.points)) ? draft.find<Zone>(original.id) : nullptr;
        if (!zone || !counts(*zone) || !isEditable(layerAt(draft.layers(), zone->layer)) ||
            closedGroupOf(draft.original(), {kindOf<Zone>(), zone->id}, draft.within) != 0)
            continue;
        if (!area)
            area = grownBy(combined(pieces, {}, Combination::Unite), margin);
        if (!combined(*area, {zone->points}, Combination::Intersect).empty())
            zones.push_back(*zone);
    }
    return zones;
}

/// Gives the area's parts to the old zones, and any more to copies of `model`.
void reshapeZones(Draft& draft, const std::vector<Zone>& old, Zone model, const Rings& area) {
    Rings parts = withoutHoles(area);
    for (const Zone& zone : old) {
        const auto same = std::ranges::find_if(
            parts, [&](const Ring& part) { return std::ranges::is_permutation(part, zone.points); });
        if (same != parts.end()) {
            parts.erase(same);
        } else if (parts.empty()) {
            draft.remove<Zone>(zone.id);
        } else {
            Zone reshaped = zone;
            reshaped.points = std::move(parts.back());
            parts.pop_back();
            draft.set(std::move(reshaped));
        }
    }
    for (Ring& part : parts) {
        model.points = std::move(part);
        draft.add(model);
    }
}

} // namespace

void paintZoneTiles(Draft& draft, const Zone& model, const Rings& pieces) {
    const std::vector<Zone> old = zonesMeeting(draft, pieces, 1e-3, [&model](Zone zone) {
        std::tie(zone.id, zone.points) = std::tie(model.id, model.points);
        return zone == model;
    });
    Rings outlines;
    for (const Zone& zone : old)
        outlines.push_back(orientedClockwise(zone.points));
    reshapeZones(draft, old, model, combined(pieces, outlines, Combination::Unite));
}

void eraseZoneTiles(Draft& draft, const Rings& pieces, const std::function<bool(const Zone&)>& counts) {
    for (const Zone& zone : zonesMeeting(draft, pieces, 0, counts))
        reshapeZones(draft, {zone}, zone, combined({zone.points}, pieces, Combination::Subtract));
}

} // namespace carom::editor
