// Dijkstra's algorithm, backwards from the goal. Its nodes are the start and the teleporters' destinations,
// and its edges are walks from those to the goal or into a teleporter.

#include "play/teleporter_search.h"

#include "base/box_tree.h"
#include "paths/outline.h"
#include "paths/rim.h"
#include "play/touches.h"

namespace carom {
namespace {

/// Enough to join each of a hundred teleporters to every other.
constexpr std::size_t mostWalks = 200'000;

/// A walk ends a hair outside a teleporter's outline, and then goes this much deeper, to be in the zone.
Vec2 justInside(const Zone& zone, Vec2 entrance) {
    return entrance + normalized(closestPoint(zone, entrance) - entrance) * (4 * tolerance::overlap);
}

} // namespace

void TeleporterSearch::setZones(std::vector<Zone> zones) {
    for (std::size_t index = 0; index < zones_.size(); ++index)
        navigator_.setObstacle(index, {});
    zones_ = std::move(zones);
    isOneWay_.assign(zones_.size(), std::nullopt);
}

Path TeleporterSearch::find(Vec2 start, Vec2 goal, double radius, std::size_t mostPortals) {
    if (zones_.empty())
        return navigator_.find(start, goal, radius, mostPortals);
    radius_ = radius;
    mostPortals_ = mostPortals;
    walks_ = 0;
    listSources(start);
    placeOutlines();
    Path walk = navigator_.find(start, goal, radius, mostPortals);
    isPastLimit_ = walk.outcome == Path::Outcome::TooFar;
    if (walk)
        sources_[0].cost = walk.length;
    else if (!isPastLimit_ && walk.outcome != Path::Outcome::NoWay)
        return walk;

    sources_[0].isSettled = true; // Its walk to the goal has been tried.
    relax(goal, noSource);
    sources_[0].isSettled = false;
    for (;;) {
        const auto nearest = std::ranges::min_element(sources_, {}, [](const Source& source) {
            return source.isSettled ? Box::infinity : source.cost;
        });
        if (nearest == sources_.begin() || walks_ > mostWalks)
            break;
        nearest->isSettled = true;
        for (const Vec2 entrance : entrancesOf(*nearest->teleporter))
            relax(entrance, nearest - sources_.begin());
    }
    if (sources_[0].next != noSource)
        return trace();
    if (!walk && std::ranges::any_of(zones_, [&](const Zone& zone) { return isInZone(zone, goal, radius); }))
        return {Path::Outcome::GoalInZone};
    return !walk && (isPastLimit_ || walks_ > mostWalks) ? Path{Path::Outcome::TooFar} : walk;
}

void TeleporterSearch::listSources(Vec2 start) {
    sources_.assign(1, {start});
    for (const Zone& zone : zones_) {
        if (const auto place =
                zone.teleport ? navigator_.terrain().roomNear(*zone.teleport, radius_) : std::nullopt)
            sources_.push_back({*place, &zone});
    }
}

/// A zone does nothing to a player that starts in it, or is put into it, until that has left.
void TeleporterSearch::placeOutlines() {
    std::vector<Box> bodies;
    for (const Source& source : sources_)
        bodies.push_back(Box::around(source.position, radius_));
    const BoxTree tree(bodies);
    for (std::size_t index = 0; index < zones_.size(); ++index) {
        const Zone& zone = zones_[index];
        bool holdsSource = false;
        tree.forEachOver(boundsOf(zone.points), [&](int source) {
            holdsSource = holdsSource || isInZone(zone, sources_[source].position, radius_);
        });
        if (std::exchange(isOneWay_[index], holdsSource) != holdsSource)
            navigator_.setObstacle(index, (holdsSource ? oneWayOutlineOf : outlineOf)(zone.points));
    }
}

/// One in each stretch of the zone's rim where the player has room.
std::vector<Vec2> TeleporterSearch::entrancesOf(const Zone& zone) const {
    const double reach = radius_ + tolerance::overlap;
    std::vector<Vec2> entrances;
    std::vector<Segment> near;
    for (std::size_t index = 0; index < zone.points.size(); ++index) {
        const Segment side = sideOf(zone.points, index);
        near.clear();
        for (const Solid& wall : navigator_.terrain().wallsIn(boundsOf(side).grown(2 * reach)))
            near.push_back(wall.segment);
        sampleRim(side, reach, near, radius_ - tolerance::skin, entrances);
    }
    std::erase_if(entrances, [&](Vec2 point) { return !isEntrance(zone, point); });
    return entrances;
}

bool TeleporterSearch::isEntrance(const Zone& zone, Vec2 point) const {
    const auto hasRoom = [&](Vec2 at) {
        return navigator_.terrain().wallWithin(at, radius_ - tolerance::skin) == 0;
    };
    return !isInZone(zone, point, radius_) && hasRoom(point) && hasRoom(justInside(zone, point));
}

/// Offers each source the walk to `target`, from which the path goes on at the source `next`. All share one
/// search.
void TeleporterSearch::relax(Vec2 target, std::size_t next) {
    const double rest = next == noSource ? 0 : sources_[next].cost;
    Router* router = nullptr;
    std::vector<PathPoint> unused;
    for (Source& source : sources_) {
        double cost = rest + distance(source.position, target);
        if (source.isSettled || cost >= std::min(source.cost, sources_[0].cost) || ++walks_ > mostWalks)
            continue;
        if (!navigator_.terrain().isClear(source.position, target, radius_)) {
            if (!router) {
                router = &navigator_.routerFor(radius_);
                router->aimAt(target, std::nullopt, mostPortals_);
            }
            const Path::Outcome outcome = router->find(source.position, 0, unused);
            isPastLimit_ = isPastLimit_ || outcome == Path::Outcome::TooFar;
            cost = outcome == Path::Outcome::Found ? rest + router->length() : Box::infinity;
        }
        if (cost < source.cost)
            source = {source.position, source.teleporter, cost, target, next};
    }
}

Path TeleporterSearch::trace() {
    Path path{Path::Outcome::Found};
    for (std::size_t at = 0; at != noSource; at = sources_[at].next) {
        const Source& source = sources_[at];
        Path walk = navigator_.find(source.position, source.target, radius_, mostPortals_);
        if (!walk)
            return walk;
        if (source.next != noSource) {
            const Zone& zone = *sources_[source.next].teleporter;
            const Vec2 turn = walk.points.end()[-2];
            const Vec2 nearest = closestPoint(zone, turn);
            const Vec2 straight = nearest + normalized(turn - nearest) * (radius_ + tolerance::overlap);
            if (isInZone(zone, turn, radius_))
                walk.points.push_back(source.target); // It leaves, and comes again.
            else if (isEntrance(zone, straight) && navigator_.terrain().isClear(turn, straight, radius_))
                walk.points.back() = straight;
            walk.points.back() = justInside(zone, walk.points.back());
        }
        if (at != 0)
            path.jumps.push_back(path.points.size());
        path.points.insert(path.points.end(), walk.points.begin(), walk.points.end());
        path.length += lengthAlong(walk.points);
    }
    return path;
}

} // namespace carom
