// The part of AreaMap that finds where the player can stride over a crack, since it stands on the highest
// floor that it overlaps.

#include "checks/proof/area_map.h"

#include <carom/query.h>

namespace carom::proof {

void AreaMap::addStrides() {
    const FloorSet* floors = facts_.floors();
    if (!floors)
        return;
    std::vector<WallId> near;
    for (const Wall& ledge : floors->walls()) {
        if (!ledge.oneWay || ledge.passes.has(passesPlayer) || !budget_.spend(1))
            continue;
        const Box reach = boundsOf(segmentOf(ledge)).grown(2 * fixed_.radius());
        near.clear();
        Query(floors->map().world()).overlapBox(reach.min, reach.max, near);
        for (const WallId id : near) {
            const Border& brink = floors->map().borders()[id - 1];
            addStride(ledge, brink, brink.front);
            addStride(ledge, brink, brink.back);
        }
    }
}

/// From `floor`, which ends at `brink`, to the top of the ledge.
void AreaMap::addStride(const Wall& ledge, const Border& brink, FloorIndex floor) {
    const FloorSet& floors = *facts_.floors();
    const FloorSet::Ledge& sides = *floors.ledgeOf(ledge.id);
    const FloorSet::Ledge stride = sides.between(floor, sides.to);
    if (floor == sides.from || floor == sides.to || !floors.mayBeHigher(floor, sides.from) ||
        floors.stops(stride, [](MoverIndex /*lift*/) { return std::nullopt; }))
        return;
    const double radius = fixed_.radius();
    const double aside = 64 * sideStepOf(fixed_);
    const Vec2 front = leftOf(normalized(ledge.to - ledge.from));
    const Vec2 inwards =
        leftOf(normalized(brink.segment.to - brink.segment.from)) * (floor == brink.front ? 1 : -1);
    const auto shortened = [aside](Segment line) {
        const Vec2 cut =
            normalized(line.to - line.from) * std::min(16 * aside, distance(line.from, line.to) / 2);
        return Segment{line.from + cut, line.to - cut};
    };
    const std::optional<Segment> near =
        clipped(shortened(segmentOf(ledge)), boundsOf(brink.segment).grown(2 * radius));
    if (!near)
        return;
    // Of the ways over between the same two areas, the one with the most room beside it.
    std::map<std::pair<AreaId, AreaId>, std::pair<double, Segment>> ways;
    const int parts = 1 + static_cast<int>(std::min(2 * distance(near->from, near->to) / radius, 256.0));
    for (int part = 0; part <= parts && budget_.spend(1); ++part) {
        const Vec2 top = near->from + (near->to - near->from) * (static_cast<double>(part) / parts);
        const Vec2 edge = closestPoint(shortened(brink.segment), top);
        const Segment way{edge + inwards * aside, top - front * aside};
        if (distance(edge, top) >= 2 * radius || dot(edge - top, front) < -aside)
            continue;
        double room = 2 * radius;
        fixed_.plan().segments().forEachNear(way, room, [&](SegmentTree::Index index) {
            const Segment& wall = fixed_.plan().segments()[index];
            room = crossingOf(wall, way) ? 0 : std::min(room, distance(wall, (edge + top) / 2));
        });
        // The samples are half a radius apart, so the player may pass a little to the side of one.
        const double leastRoom = 0.7 * radius;
        if (room < leastRoom)
            continue;
        bool isBarred = false;
        floors.map().forEachUnder((edge + top) / 2, leastRoom, [&](FloorIndex other) {
            const auto anywhere = [](MoverIndex /*lift*/) { return std::nullopt; };
            isBarred = isBarred || (floors.stops(sides.between(floor, other), anywhere) &&
                                    floors.stops(sides.between(sides.to, other), anywhere));
        });
        if (isBarred)
            continue;
        const std::pair areas(areaIdAt(way.from), areaIdAt(way.to));
        if (areas.first != areas.second && room > ways[areas].first)
            ways[areas] = {room, way};
    }
    for (const auto& [areas, best] : ways) {
        const Segment& way = best.second;
        Opening opening{.to = areaOf(areas.second),
                        .conditions = gates_.whenStopping(floors, stride),
                        .point = (way.from + way.to) / 2,
                        .room = best.first};
        gates_.forEachNear(way, touchMargin, [&](const GateWall& wall) {
            if (!wall.ledge && !wall.oneWay && crossingOf(wall.segment, way)) {
                opening.conditions.push_back(wall.condition());
                opening.gates.push_back(wall.gate);
            }
        });
        // What lies between the two may be a pillar for now.
        std::vector<Hit> hits;
        Query(floors.map().world()).castRayAll(way.from, way.to - way.from, hits);
        for (const Hit& hit : hits) {
            const Border& border = floors.map().borders()[hit.wall - 1];
            for (const FloorIndex other : {border.front, border.back})
                std::ranges::copy(gates_.whenStopping(floors, sides.between(floor, other)),
                                  std::back_inserter(opening.conditions));
        }
        std::ranges::sort(opening.conditions);
        opening.conditions.erase(std::unique(opening.conditions.begin(), opening.conditions.end()),
                                 opening.conditions.end());
        const Vec2 back = normalized(way.from - way.to);
        opening.stride = {way.to + back * std::max(distance(way.from, way.to),
                                                   radius / std::max(dot(back, front), 0.5) + 4 * aside),
                          way.to};
        std::vector<Opening>& known = areas_[areaOf(areas.first)].openings;
        const auto isAsGood = [&](const Opening& other) {
            return other.to == opening.to &&
                   (other.conditions.empty() || other.conditions == opening.conditions);
        };
        if (const auto other = std::ranges::find_if(known, isAsGood); other == known.end())
            known.push_back(std::move(opening));
        else if (other->stride && other->room < opening.room && other->conditions == opening.conditions)
            *other = std::move(opening);
    }
}

} // namespace carom::proof
