#include "checks/space/marker_touch.h"

#include "checks/space/area_locator.h"
#include "paths/rim.h"
#include "play/touches.h"

namespace carom {

std::vector<Segment> segmentsNear(std::span<const SegmentTree* const> trees, const Segment& path,
                                  double reach, Pace& pace) {
    std::vector<Segment> near;
    for (const SegmentTree* tree : trees) {
        tree->forEachNear(path, reach, [&](SegmentTree::Index wall) {
            pace.tick();
            near.push_back((*tree)[wall]);
        });
    }
    return near;
}

bool hidesMarker(const Segment& wall, Vec2 marker, Vec2 centre, double playerRadius) {
    return crossesPath(wall, {centre, marker}) && distance(wall, marker) > tolerance::overlap &&
           distance(centre, marker) > markerReachOf(playerRadius);
}

bool touchesMarker(const Barrier& barrier, const MarkerSpot& marker, Vec2 centre) {
    const SegmentTree& walls = barrier.plan().segments();
    return distance(centre, marker.position) <= markerReachOf(barrier.radius()) + marker.radius &&
           !walls.anyNear({centre, marker.position}, touchMargin, [&](SegmentTree::Index wall) {
               return hidesMarker(walls[wall], marker.position, centre, barrier.radius());
           });
}

std::vector<Vec2> placesTouching(const Barrier& barrier, const MarkerSpot& marker, const SegmentTree* others,
                                 Pace& pace) {
    const std::array both{&barrier.plan().segments(), others};
    const auto trees = std::span(both).first(others ? 2 : 1);
    const Segment spot{marker.position, marker.position};
    const double clearance = barrier.clearance();
    const double ownReach = markerReachOf(barrier.radius()) - roundingMargin;
    const double reach = ownReach + marker.radius;
    const std::vector<Segment> near = segmentsNear(trees, spot, reach + clearance, pace);

    std::vector<Vec2> places;
    sampleRim(spot, ownReach, near, clearance, places);
    if (marker.radius > 0) {
        sampleRim(spot, reach, near, clearance, places);
        std::vector<Vec2> corners;
        for (const Segment& wall : near)
            corners.insert(corners.end(), {wall.from, wall.to});
        std::ranges::sort(corners, PointOrder());
        corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
        for (const Vec2 corner : corners) {
            const Vec2 aside = leftOf(normalized(corner - marker.position)) * tolerance::pointRadius;
            for (const Vec2 past : {corner + aside, corner - aside}) {
                pace.tick();
                if (aside == Vec2{} || !touchesMarker(barrier, marker, past))
                    continue;
                const Segment edge{past, marker.position + normalized(past - marker.position) * reach};
                sampleLine(edge, segmentsNear(trees, edge, clearance, pace), clearance, places);
            }
        }
    }
    std::erase_if(places, [&](Vec2 place) {
        pace.tick();
        return trees[0]->anyWithin(place, clearance) || !touchesMarker(barrier, marker, place);
    });
    return places;
}

bool mayTouchMarker(const Barrier& barrier, const MarkerSpot& marker, Region::Probe& region,
                    std::span<const Vec2> landings, Pace& pace) {
    const auto isReached = [&](Vec2 place) {
        pace.tick();
        return region.reaches(place);
    };
    return isReached(marker.position) ||
           std::ranges::any_of(placesTouching(barrier, marker, nullptr, pace), isReached) ||
           std::ranges::any_of(landings, [&](Vec2 place) { return touchesMarker(barrier, marker, place); });
}

} // namespace carom
