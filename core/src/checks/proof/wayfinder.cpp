#include "checks/proof/wayfinder.h"

#include "checks/space/escape/waypoints.h"

#include <set>

namespace carom::proof {
namespace {

World worldOf(const FloorPlan& plan, const std::vector<Wall>& extras) {
    std::vector<Wall> walls;
    walls.reserve(plan.segments().size() + extras.size());
    for (FloorPlan::Index wall = 0; wall < plan.segments().size(); ++wall)
        walls.push_back({walls.size() + 1, plan.segments()[wall].from, plan.segments()[wall].to});
    for (const Wall& wall : extras)
        walls.push_back({walls.size() + 1, wall.from, wall.to, 1, wall.oneWay});
    return World(walls);
}

} // namespace

/// A* whose legs are tested only when their turn comes.
class Wayfinder::Search {
public:
    Search(Wayfinder& finder, Vec2 goal, const Counts& counts)
        : finder_(finder), goal_(goal), radius_(bodyRadius(finder.map_.fixed().radius())),
          filter_{.accepts = [this, &counts, fixed = finder.plan_.segments().size()](WallId id) {
              return id <= fixed || counts(id - fixed - 1, legStart_);
          }} {}

    std::vector<Vec2> run(Vec2 start) {
        const std::size_t mostLegs = 100'000 + 400 * finder_.world_.wallCount();
        farthest_ = distance(start, goal_) + length(finder_.plan_.segments().bounds().size()) + 8 * radius_;
        arrive({start}, 0);
        while (offered_ < mostLegs && !(legs_.empty() && glances_.empty())) {
            finder_.pace_.tick();
            if (legs_.empty()) {
                const Glance glance = glances_.top();
                glances_.pop();
                lookRound(glance);
                continue;
            }
            const Stretch leg = legs_.top();
            legs_.pop();
            if (reached_.contains(leg.to))
                continue;
            const Stop from = stops_[leg.from];
            if (const std::optional<Hit> hit = cast(from.at, leg.to)) {
                aimRound(leg.from, hit->wall);
                continue;
            }
            arrive({leg.to, from.walked + distance(from.at, leg.to), leg.from}, leg.wall);
            if (leg.to == goal_)
                return routeTo(stops_.size() - 1);
        }
        return {};
    }

private:
    struct Stop {
        Vec2 at;
        double walked = 0;
        std::size_t previous = 0;
    };
    struct Stretch {
        double estimate = 0;
        std::size_t from = 0;
        Vec2 to;
        WallId wall = 0; ///< That it goes round.
        bool operator<(const Stretch& other) const { return estimate > other.estimate; }
    };

    /// The shortest comes first, and of those the one nearest to the goal.
    struct Glance {
        double range = 0;
        double left = 0;
        std::size_t from = 0;
        bool operator<(const Glance& other) const {
            return std::tie(range, left) > std::tie(other.range, other.left);
        }
    };

    std::optional<Hit> cast(Vec2 from, Vec2 to) {
        legStart_ = from;
        return Query(finder_.world_, filter_).castCircle(from, to - from, radius_);
    }

    void offer(std::size_t from, Vec2 to, WallId wall) {
        // Above 1, the search trades a little of the route's shortness for much less work.
        constexpr double greed = 1.5;
        ++offered_;
        if (!reached_.contains(to))
            legs_.push({stops_[from].walked + distance(stops_[from].at, to) + greed * distance(to, goal_),
                        from, to, wall});
    }

    void aimRound(std::size_t from, WallId wall) {
        if (!aimed_.emplace(from, wall).second)
            return;
        for (const Vec2 turn : finder_.turnsRound(wall))
            offer(from, turn, wall);
    }

    void arrive(const Stop& stop, WallId wall) {
        stops_.push_back(stop);
        reached_.insert(stop.at);
        offer(stops_.size() - 1, goal_, 0);
        glances_.push({2 * radius_ + 4 * tolerance::storage, distance(stop.at, goal_), stops_.size() - 1});
        if (wall != 0)
            aimRound(stops_.size() - 1, wall);
    }

    /// For a way that leads away from the goal, past walls that were never in the way.
    void lookRound(Glance glance) {
        std::vector<WallId> walls;
        legStart_ = stops_[glance.from].at;
        Query(finder_.world_, filter_).overlapCircle(legStart_, glance.range, walls);
        offered_ += 1 + walls.size();
        for (const WallId wall : walls)
            aimRound(glance.from, wall);
        glance.range = std::max(3 * glance.range, farthest_ / 4096);
        if (glance.range < 3 * farthest_)
            glances_.push(glance);
    }

    /// It leaves out the turns that a straight leg can skip.
    std::vector<Vec2> routeTo(std::size_t last) {
        std::vector<Vec2> route;
        for (std::size_t stop = last; stop != 0;) {
            route.push_back(stops_[stop].at);
            stop = stops_[stop].previous;
            while (stop != 0 && !cast(stops_[stops_[stop].previous].at, route.back()) &&
                   !finder_.map_.gates().tree().anyWithin(route.back(), finder_.map_.fixed().clearance()))
                stop = stops_[stop].previous;
        }
        std::ranges::reverse(route);
        return route;
    }

    Wayfinder& finder_;
    Vec2 goal_;
    double radius_;
    Vec2 legStart_;
    WallFilter filter_;
    std::vector<Stop> stops_;
    std::set<Vec2, PointOrder> reached_;
    std::set<std::pair<std::size_t, WallId>> aimed_;
    std::priority_queue<Stretch> legs_;
    std::priority_queue<Glance> glances_;
    double farthest_ = 0; ///< No wall is farther from a stop.
    std::size_t offered_ = 0;
};

Wayfinder::Wayfinder(const AreaMap& map, const std::vector<Wall>& extras, Pace& pace)
    : map_(map), plan_(map.fixed().plan()), pace_(pace), world_(worldOf(plan_, extras)) {}

std::vector<Vec2> Wayfinder::route(Vec2 start, Vec2 goal, const Counts& counts) {
    return start == goal ? std::vector{goal} : Search(*this, goal, counts).run(start);
}

const std::vector<Vec2>& Wayfinder::turnsRound(WallId wall) {
    const auto [entry, isNew] = turnsOfWall_.try_emplace(wall);
    if (isNew)
        entry->second = wall <= plan_.segments().size()
                            ? turnsRoundFixed(static_cast<FloorPlan::Index>(wall - 1))
                            : turnsRoundExtra(Query(world_).wall(wall).value_or(Wall{}));
    return entry->second;
}

/// A corner that cannot be walked round passes the question on to the walls beside it.
std::vector<Vec2> Wayfinder::turnsRoundFixed(FloorPlan::Index wall) {
    constexpr std::size_t mostCorners = 12;
    std::vector<Vec2> turns;
    std::vector<FloorPlan::Index> corners{plan_.cornersOf(wall)[0], plan_.cornersOf(wall)[1]};
    for (std::size_t next = 0; next < std::min(corners.size(), mostCorners); ++next) {
        const FloorPlan::Corner& corner = plan_.corners()[corners[next]];
        const auto [own, isNew] = turnsOfCorner_.try_emplace(corners[next]);
        if (isNew)
            own->second = waypointsAround(map_.fixed(), corner, corner.position, pace_);
        turns.insert(turns.end(), own->second.begin(), own->second.end());
        if (!own->second.empty())
            continue;
        plan_.segments().forEachNear(
            {corner.position, corner.position}, touchMargin, [&](FloorPlan::Index beside) {
                for (const FloorPlan::Index other : plan_.cornersOf(beside)) {
                    if (corners.size() < mostCorners && std::ranges::count(corners, other) == 0)
                        corners.push_back(other);
                }
            });
    }
    return turns;
}

std::vector<Vec2> Wayfinder::turnsRoundExtra(const Wall& wall) const {
    // The corners of an octagon lie 1.0824 times as far out as its sides.
    const double radius = bodyRadius(map_.fixed().radius());
    const double reach = 1.0825 * radius + 2 * tolerance::storage;
    const Vec2 along = wall.from == wall.to ? Vec2{1, 0} : normalized(wall.to - wall.from);
    std::vector<Vec2> turns;
    for (const Vec2 end : {wall.from, wall.to}) {
        for (int corner = 0; corner < 8; ++corner) {
            const Vec2 direction = directionOf(22.5 + 45 * corner);
            turns.push_back(end + (along * direction.x + leftOf(along) * direction.y) * reach);
        }
    }
    // These find the room between it and its neighbours.
    for (const Vec2 point : map_.pointsBeside(segmentOf(wall), radius + tolerance::overlap)) {
        turns.push_back(point);
        // A body that runs into the end of a one-way wall is in it, and may then go on to either side.
        if (const Vec2 nearest = closestPoint(segmentOf(wall), point);
            wall.oneWay && (nearest == wall.from || nearest == wall.to))
            turns.push_back(point + along * dot((wall.from + wall.to) / 2 - point, along));
    }
    return turns;
}

} // namespace carom::proof
