#include "checks/space/escape_route.h"

#include "checks/space/sight.h"
#include "checks/space/waypoints.h"

#include <unordered_map>

namespace carom {
namespace {

/// A* from waypoint to waypoint. A waypoint first tries only its nearest neighbours, and a leg is tested
/// only when its turn comes. When no leg is left, the waypoints reached so far look farther.
class EscapeSearch {
public:
    EscapeSearch(const Barrier& barrier, Pace& pace) : barrier_(barrier), pace_(pace) {
        outside_ = barrier.plan().segments().bounds();
        outside_.include(barrier.start());
        outside_ = outside_.grown(2 * barrier.radius() + std::max(length(outside_.size()) / 50, 1e-2));
    }

    /// A far look sets out from anywhere, so a route that needed one is sought again, with all stops aiming
    /// for the place that it found.
    std::vector<Vec2> run() {
        stops_.push_back({barrier_.start()});
        std::vector<Vec2> first = search();
        if (landmarks_.empty())
            return first;
        for (Stop& stop : stops_)
            stop = {stop.position};
        legs_ = {};
        looks_ = {};
        work_ = 0;
        std::vector<Vec2> second = search();
        return second.size() > 1 ? second : first;
    }

private:
    using Index = FloorPlan::Index;
    static constexpr Index exitCount = 4;
    static constexpr std::size_t firstNeighbours = 32;
    /// Above 1, the search trades a little of the route's shortness for much less work.
    static constexpr double greed = 1.5;

    struct Stop {
        Vec2 position;
        double walked = 0;
        Index previous = 0;
        bool reached = false;
        bool foundFromAfar = false;
    };
    struct Stride {
        double estimate = 0;
        Index from = 0;
        Index to = 0; ///< A side of the level, or `exitCount` plus a stop.
        bool operator<(const Stride& other) const { return estimate > other.estimate; }
    };
    struct Look {
        double turn = 0;
        Index from = 0;
        std::size_t neighbours = 0;
        bool operator<(const Look& other) const { return turn > other.turn; }
    };

    std::vector<Vec2> search() {
        arrive(0, 0);
        bool lookedFar = false;
        // Many times what a real search takes. It ends one for a player that is stuck.
        const std::size_t budget = 20'000'000 + 1000 * std::size_t{barrier_.plan().segments().size()};
        while (!legs_.empty() || (!looks_.empty() && work_ < budget)) {
            if (legs_.empty()) {
                const Look look = looks_.top();
                looks_.pop();
                lookAround(look);
                lookedFar = true;
                continue;
            }
            const Stride leg = legs_.top();
            legs_.pop();
            if (leg.to < exitCount) {
                if (const Vec2 exit = exitFrom(leg.from, leg.to); canWalk(leg.from, exit))
                    return routeTo(leg.from, exit);
            } else if (const Index to = leg.to - exitCount;
                       !stops_[to].reached && canWalk(leg.from, stops_[to].position)) {
                arrive(to, leg.from);
                stops_[to].foundFromAfar = std::exchange(lookedFar, false);
            }
        }
        return {barrier_.start()};
    }

    bool canWalk(Index from, Vec2 to) { return isWalkable(barrier_, {stops_[from].position, to}, pace_); }

    Vec2 exitFrom(Index stop, Index side) const {
        const Vec2 at = stops_[stop].position;
        const Vec2 edge = side < 2 ? outside_.max : outside_.min;
        return side % 2 == 0 ? Vec2{edge.x, at.y} : Vec2{at.x, edge.y};
    }

    void offerLeg(Index from, Index to, Vec2 end) {
        const double left = std::min(
            {end.x - outside_.min.x, end.y - outside_.min.y, outside_.max.x - end.x, outside_.max.y - end.y});
        legs_.push({stops_[from].walked + distance(stops_[from].position, end) + greed * left, from, to});
    }

    void arrive(Index stop, Index from) {
        const Vec2 at = stops_[stop].position;
        stops_[stop] = {at, stops_[from].walked + distance(stops_[from].position, at), from, true};
        for (Index side = 0; side < exitCount; ++side)
            offerLeg(stop, side, exitFrom(stop, side));
        for (const Index landmark : landmarks_)
            offerLeg(stop, exitCount + landmark, stops_[landmark].position);
        // Turns spread evenly over (0, 1] let a few stops look very far before all look a little farther.
        const double turn = 1 - std::fmod(stop * 0.6180339887498949, 1.0);
        lookAround({turn, stop, firstNeighbours});
    }

    /// The first look skips what seems hidden. Later ones overlook nothing.
    void lookAround(const Look& look) {
        const FloorPlan& plan = barrier_.plan();
        const Vec2 eye = stops_[look.from].position;
        const bool isFirst = look.neighbours == firstNeighbours;
        Sight sight(eye);
        const auto inSight = [&](const Box& box) { return !sight.hides(box); };
        std::vector<Index> walls;
        const auto gather = [&](Index wall) {
            pace_.tick();
            if (inSight(boundsOf(plan.segments()[wall]))) {
                walls.push_back(wall);
                if (isFirst)
                    sight.block(plan.segments()[wall]);
            }
            return walls.size() >= 2 * look.neighbours;
        };
        const bool moreWalls = plan.segments().anyOutwards(eye, Box::infinity, [&](const Box& box, const Sheaf*) { return inSight(box); }, gather);
        work_ += walls.size();

        ++lookNumber_;
        std::size_t seen = 0;
        for (auto wall = walls.begin(); wall != walls.end() && seen < look.neighbours; ++wall) {
            pace_.tick();
            if (inSight(boundsOf(plan.segments()[*wall]))) {
                for (const Index corner : plan.cornersOf(*wall))
                    seen += offerLegsTo(corner, look.from, sight);
            }
        }
        if (isFirst || moreWalls || seen >= look.neighbours)
            looks_.push({look.turn * 4, look.from, look.neighbours * 4});
    }

    /// Returns how many of the corner's waypoints this look sees for the first time.
    std::size_t offerLegsTo(Index corner, Index from, const Sight& sight) {
        Waypoints& waypoints = waypointsOf(corner);
        if (std::exchange(waypoints.lastLook, lookNumber_) == lookNumber_)
            return 0;
        std::size_t seen = 0;
        for (Index stop = waypoints.first; stop < waypoints.last; ++stop) {
            const Vec2 at = stops_[stop].position;
            if (sight.hides({at, at}))
                continue;
            ++seen;
            if (!stops_[stop].reached)
                offerLeg(from, exitCount + stop, at);
        }
        return seen;
    }

    struct Waypoints {
        Index first = 0;
        Index last = 0;
        std::size_t lastLook = 0;
    };
    Waypoints& waypointsOf(Index corner) {
        const auto [entry, isNew] = waypoints_.try_emplace(corner);
        if (isNew) {
            entry->second.first = static_cast<Index>(stops_.size());
            for (const Vec2 point : waypointsAround(barrier_, barrier_.plan().corners()[corner], pace_))
                stops_.push_back({point});
            entry->second.last = static_cast<Index>(stops_.size());
        }
        return entry->second;
    }

    std::vector<Vec2> routeTo(Index stop, Vec2 exit) {
        constexpr std::size_t mostLandmarks = 8;
        std::vector<Vec2> route{exit};
        for (; stop != 0; stop = stops_[stop].previous) {
            route.push_back(stops_[stop].position);
            if (stops_[stop].foundFromAfar && landmarks_.size() < mostLandmarks)
                landmarks_.push_back(stop);
        }
        route.push_back(barrier_.start());
        std::ranges::reverse(route);
        return route;
    }

    const Barrier& barrier_;
    Pace& pace_;
    Box outside_;
    std::vector<Stop> stops_; ///< The start comes first.
    std::unordered_map<Index, Waypoints> waypoints_;
    std::vector<Index> landmarks_;
    std::priority_queue<Stride> legs_;
    std::priority_queue<Look> looks_;
    std::size_t lookNumber_ = 0;
    std::size_t work_ = 0;
};

/// Leaves out the turns that a straight leg can skip.
std::vector<Vec2> straightened(const Barrier& barrier, const std::vector<Vec2>& route, Pace& pace) {
    constexpr std::size_t longestSkip = 32;
    std::vector<Vec2> result{route.front()};
    for (std::size_t from = 0; from + 1 < route.size();) {
        std::size_t to = std::min(from + longestSkip, route.size() - 1);
        while (to > from + 1 && !isWalkable(barrier, {route[from], route[to]}, pace))
            --to;
        result.push_back(route[to]);
        from = to;
    }
    return result;
}

} // namespace

std::vector<Vec2> escapeRoute(const Barrier& barrier, Pace& pace) {
    return straightened(barrier, EscapeSearch(barrier, pace).run(), pace);
}

} // namespace carom
