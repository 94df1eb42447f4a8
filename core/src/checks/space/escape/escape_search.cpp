#include "checks/space/escape/escape_search.h"

namespace carom {
namespace {

constexpr std::size_t firstNeighbours = 32;
constexpr std::size_t mostTargets = 8;
/// Above 1, the search trades a little of the route's shortness for much less work.
constexpr double heuristicWeight = 1.5;

template <typename Entry>
Entry takeTop(std::priority_queue<Entry>& queue) {
    const Entry top = queue.top();
    queue.pop();
    return top;
}

} // namespace

EscapeSearch::EscapeSearch(const Barrier& barrier, Waypoints& waypoints, std::vector<Index> targets,
                           Pace& pace)
    : barrier_(barrier), waypoints_(waypoints), targets_(std::move(targets)), pace_(pace),
      tester_(barrier, pace), outside_(barrier.plan().segments().bounds()) {
    outside_.include(waypoints[0]);
    outside_ = outsideOf(outside_, barrier.radius());
}

EscapeSearch::Outcome EscapeSearch::run() {
    // Many times what a real search takes. It ends one for a player that is stuck.
    const std::size_t budget = 20'000'000 + 1000 * std::size_t{barrier_.plan().segments().size()};
    visitOf(0).reached = true;
    expand(0);
    for (;;) {
        if (!legs_.empty()) {
            const Leg leg = takeTop(legs_);
            if (leg.to >= exitCount)
                tryLeg(leg.from, leg.to - exitCount, 0);
            else if (const Vec2 exit = exitFrom(leg.from, leg.to);
                     tester_.canWalk({waypoints_[leg.from], exit}))
                return outcomeAt(leg.from, exit);
        } else if (!detours_.empty()) {
            const Detour detour = takeTop(detours_);
            if (detour.to == detour.from)
                expand(detour.from);
            else
                tryLeg(detour.from, detour.to, detour.depth);
        } else if (!fullScans_.waiting.empty() && fullScans_.work < budget) {
            scanFarther();
        } else {
            return {{waypoints_[0]}};
        }
    }
}

EscapeSearch::Visit& EscapeSearch::visitOf(Index waypoint) {
    if (waypoint >= visits_.size())
        visits_.resize(waypoints_.size());
    return visits_[waypoint];
}

/// A short search is quick in any case, and gives a slightly shorter route if it puts nothing off.
bool EscapeSearch::isLong() const {
    return arrivals_ > 4096;
}

Vec2 EscapeSearch::exitFrom(Index waypoint, Index side) const {
    const Vec2 at = waypoints_[waypoint];
    const Vec2 edge = side < 2 ? outside_.max : outside_.min;
    return side % 2 == 0 ? Vec2{edge.x, at.y} : Vec2{at.x, edge.y};
}

void EscapeSearch::offerLeg(Index from, Index to, Vec2 end) {
    const double left = std::min(
        {end.x - outside_.min.x, end.y - outside_.min.y, outside_.max.x - end.x, outside_.max.y - end.y});
    legs_.push({visitOf(from).walked + distance(waypoints_[from], end) + heuristicWeight * left, from, to});
}

/// `detours` is 0 unless the leg was put off before.
void EscapeSearch::tryLeg(Index from, Index to, Index detours) {
    if (visitOf(to).reached)
        return;
    const Visit origin = visitOf(from);
    if (detours == 0 && isLong() && waypoints_.passageOf(to) == Passage::DeadEnd)
        return detours_.push({origin.detours + 1, origin.walked, from, to});
    if (!tester_.canWalk({waypoints_[from], waypoints_[to]}))
        return;

    ++arrivals_;
    Visit& visit = visitOf(to);
    visit.walked = origin.walked + distance(waypoints_[from], waypoints_[to]);
    visit.previous = from;
    visit.detours = detours;
    visit.reached = true;
    visit.foundFromAfar = std::exchange(scannedFar_, false);
    if (const double walked = visit.walked; isLong() && goesOnRoundCorner(to))
        detours_.push({0, walked, to, to});
    else
        expand(to);
}

/// Where the way out must pass a corner, one scan from its far side serves all its waypoints. Offers the legs
/// that lead there, and returns whether there are any.
bool EscapeSearch::goesOnRoundCorner(Index waypoint) {
    if (waypoints_.passageOf(waypoint) != Passage::Needed)
        return false;
    bool goesOn = false;
    const auto [first, last] = waypoints_.beside(waypoint);
    for (Index next = first; next < last; ++next) {
        if (!visitOf(next).reached && waypoints_.passageOf(next) == Passage::Needed) {
            offerLeg(waypoint, exitCount + next, waypoints_[next]);
            goesOn = true;
        }
    }
    return goesOn;
}

void EscapeSearch::expand(Index waypoint) {
    for (Index side = 0; side < exitCount; ++side)
        offerLeg(waypoint, side, exitFrom(waypoint, side));
    for (const Index target : targets_)
        offerLeg(waypoint, exitCount + target, waypoints_[target]);
    // Priorities spread evenly over (0, 1], by the golden ratio, let a few waypoints scan very far before all
    // scan a little farther.
    const double priority = 1 - std::fmod(waypoint * 0.6180339887498949, 1.0);
    scanAround({priority, waypoint, firstNeighbours, true});
    fullScans_.waiting.push({priority * 4, waypoint, firstNeighbours * 4});
}

/// Every waypoint waits for a full scan, but only those with an open view wait for a quick one. A long search
/// gives the two kinds equal work, so that a few waypoints in the open need not wait for a maze full of
/// others.
void EscapeSearch::scanFarther() {
    scannedFar_ = true;
    if (isLong() && fullScans_.work > barrier_.plan().corners().size() &&
        !std::exchange(aimedForHoles_, true))
        return aimForHoles();
    const bool quick = isLong() && !quickScans_.waiting.empty() && quickScans_.work <= fullScans_.work;
    ScanQueue& scans = quick ? quickScans_ : fullScans_;
    scans.work += scanAround(takeTop(scans.waiting));
}

/// A hole that is far from all other corners is slow to find by scanning. So once scans have cost as much as
/// a test of every corner, all waypoints aim for the nearest few that the way out must still pass.
void EscapeSearch::aimForHoles() {
    std::vector<Index> holes;
    for (Index corner = 0; corner < barrier_.plan().corners().size(); ++corner) {
        pace_.tick();
        const auto [first, last] = waypoints_.around(corner);
        for (Index waypoint = first; waypoint < last; ++waypoint) {
            if (!visitOf(waypoint).reached && waypoints_.passageOf(waypoint) == Passage::Needed)
                holes.push_back(waypoint);
        }
    }
    std::ranges::stable_sort(holes, {},
                             [&](Index waypoint) { return distance(waypoints_[waypoint], waypoints_[0]); });
    holes.resize(std::min(holes.size(), mostTargets));
    for (const Index hole : holes) {
        targets_.push_back(hole);
        for (Index waypoint = 0; waypoint < waypoints_.size(); ++waypoint) {
            pace_.tick();
            if (visitOf(waypoint).reached)
                offerLeg(waypoint, exitCount + hole, waypoints_[hole]);
        }
    }
}

/// Returns how many walls it met.
std::size_t EscapeSearch::scanAround(const Scan& scan) {
    const FloorPlan& plan = barrier_.plan();
    const Vec2 eye = waypoints_[scan.from];
    DepthBuffer depths(eye);
    const auto inSight = [&](const Box& box) { return !scan.skipsHidden || !depths.hides(box); };
    std::vector<Index> walls;
    walls.reserve(2 * firstNeighbours);
    const auto gather = [&](Index wall) {
        pace_.tick();
        if (inSight(boundsOf(plan.segments()[wall]))) {
            walls.push_back(wall);
            if (scan.skipsHidden)
                depths.block(plan.segments()[wall]);
        }
        return walls.size() >= 2 * scan.neighbours;
    };
    bool inBundle = false;
    const auto enters = [&](const Box& box, const Trapezoid* trapezoid) {
        inBundle = inBundle || trapezoid != nullptr;
        return inSight(box);
    };
    const bool moreWalls = plan.segments().anyOutwards(eye, Box::infinity, enters, gather);
    // Walls come leaf by leaf, and one leaf of long walls can show more waypoints than a scan takes.
    if (inBundle && scan.neighbours == firstNeighbours)
        std::ranges::stable_sort(walls, {}, [&](Index wall) { return distance(plan.segments()[wall], eye); });

    ++scanNumber_;
    std::size_t seen = 0;
    for (auto wall = walls.begin(); wall != walls.end() && seen < scan.neighbours; ++wall) {
        pace_.tick();
        if (inSight(boundsOf(plan.segments()[*wall]))) {
            for (const Index corner : plan.cornersOf(*wall))
                seen += offerLegsTo(corner, scan.from, depths);
        }
    }
    if (moreWalls || seen >= scan.neighbours) {
        ScanQueue& scans = scan.skipsHidden ? quickScans_ : fullScans_;
        scans.waiting.push({scan.priority * 4, scan.from, scan.neighbours * 4, scan.skipsHidden});
    }
    return walls.size();
}

/// Returns how many of the corner's waypoints this scan sees for the first time.
std::size_t EscapeSearch::offerLegsTo(Index corner, Index from, const DepthBuffer& depths) {
    std::size_t seen = 0;
    const auto [first, last] = waypoints_.around(corner);
    for (Index waypoint = first; waypoint < last; ++waypoint) {
        const Vec2 at = waypoints_[waypoint];
        if (std::exchange(visitOf(waypoint).lastScan, scanNumber_) == scanNumber_ || depths.hides({at, at}))
            continue;
        ++seen;
        if (!visitOf(waypoint).reached)
            offerLeg(from, exitCount + waypoint, at);
    }
    return seen;
}

EscapeSearch::Outcome EscapeSearch::outcomeAt(Index waypoint, Vec2 exit) {
    Outcome outcome{{exit}};
    for (; waypoint != 0; waypoint = visitOf(waypoint).previous) {
        outcome.route.push_back(waypoints_[waypoint]);
        if (visitOf(waypoint).foundFromAfar && outcome.targets.size() < mostTargets)
            outcome.targets.push_back(waypoint);
    }
    outcome.route.push_back(waypoints_[0]);
    std::ranges::reverse(outcome.route);
    return outcome;
}

} // namespace carom
