#include "checks/space/escape/escape_search.h"

namespace carom {
namespace {

constexpr std::size_t firstNeighbours = 32;
constexpr std::size_t mostLandmarks = 8;
/// Above 1, the search trades a little of the route's shortness for much less work.
constexpr double greed = 1.5;

template <typename Entry>
Entry takeTop(std::priority_queue<Entry>& queue) {
    const Entry top = queue.top();
    queue.pop();
    return top;
}

} // namespace

EscapeSearch::EscapeSearch(const Barrier& barrier, Stops& stops, std::vector<Index> landmarks, Pace& pace)
    : barrier_(barrier), stops_(stops), landmarks_(std::move(landmarks)), pace_(pace), walker_(barrier, pace),
      outside_(barrier.plan().segments().bounds()) {
    outside_.include(stops[0]);
    outside_ = outsideOf(outside_, barrier.radius());
}

EscapeSearch::Outcome EscapeSearch::run() {
    // Many times what a real search takes. It ends one for a player that is stuck.
    const std::size_t budget = 20'000'000 + 1000 * std::size_t{barrier_.plan().segments().size()};
    visitOf(0).reached = true;
    setOut(0);
    for (;;) {
        if (!legs_.empty()) {
            const Stride leg = takeTop(legs_);
            if (leg.to >= exitCount)
                tryLeg(leg.from, leg.to - exitCount, 0);
            else if (const Vec2 exit = exitFrom(leg.from, leg.to); walker_.canWalk({stops_[leg.from], exit}))
                return outcomeAt(leg.from, exit);
        } else if (!detours_.empty()) {
            const Detour detour = takeTop(detours_);
            if (detour.to == detour.from)
                setOut(detour.from);
            else
                tryLeg(detour.from, detour.to, detour.depth);
        } else if (!fullLooks_.waiting.empty() && fullLooks_.work < budget) {
            lookFarther();
        } else {
            return {{stops_[0]}};
        }
    }
}

EscapeSearch::Visit& EscapeSearch::visitOf(Index stop) {
    if (stop >= visits_.size())
        visits_.resize(stops_.size());
    return visits_[stop];
}

/// A short search is quick in any case, and gives a slightly shorter route if it puts nothing off.
bool EscapeSearch::isLong() const {
    return arrivals_ > 4096;
}

Vec2 EscapeSearch::exitFrom(Index stop, Index side) const {
    const Vec2 at = stops_[stop];
    const Vec2 edge = side < 2 ? outside_.max : outside_.min;
    return side % 2 == 0 ? Vec2{edge.x, at.y} : Vec2{at.x, edge.y};
}

void EscapeSearch::offerLeg(Index from, Index to, Vec2 end) {
    const double left = std::min(
        {end.x - outside_.min.x, end.y - outside_.min.y, outside_.max.x - end.x, outside_.max.y - end.y});
    legs_.push({visitOf(from).walked + distance(stops_[from], end) + greed * left, from, to});
}

/// `detours` is 0 unless the leg was put off before.
void EscapeSearch::tryLeg(Index from, Index to, Index detours) {
    if (visitOf(to).reached)
        return;
    const Visit origin = visitOf(from);
    if (detours == 0 && isLong() && stops_.passageOf(to) == Passage::DeadEnd)
        return detours_.push({origin.detours + 1, origin.walked, from, to});
    if (!walker_.canWalk({stops_[from], stops_[to]}))
        return;

    ++arrivals_;
    Visit& visit = visitOf(to);
    visit.walked = origin.walked + distance(stops_[from], stops_[to]);
    visit.previous = from;
    visit.detours = detours;
    visit.reached = true;
    visit.foundFromAfar = std::exchange(lookedFar_, false);
    if (const double walked = visit.walked; isLong() && goesOnRoundCorner(to))
        detours_.push({0, walked, to, to});
    else
        setOut(to);
}

/// Where the way out must pass a corner, one look from its far side serves all its stops. Offers the legs
/// that lead there, and returns whether there are any.
bool EscapeSearch::goesOnRoundCorner(Index stop) {
    if (stops_.passageOf(stop) != Passage::Needed)
        return false;
    bool goesOn = false;
    const auto [first, last] = stops_.beside(stop);
    for (Index next = first; next < last; ++next) {
        if (!visitOf(next).reached && stops_.passageOf(next) == Passage::Needed) {
            offerLeg(stop, exitCount + next, stops_[next]);
            goesOn = true;
        }
    }
    return goesOn;
}

void EscapeSearch::setOut(Index stop) {
    for (Index side = 0; side < exitCount; ++side)
        offerLeg(stop, side, exitFrom(stop, side));
    for (const Index landmark : landmarks_)
        offerLeg(stop, exitCount + landmark, stops_[landmark]);
    // Turns spread evenly over (0, 1] let a few stops look very far before all look a little farther.
    const double turn = 1 - std::fmod(stop * 0.6180339887498949, 1.0);
    lookAround({turn, stop, firstNeighbours, true});
    fullLooks_.waiting.push({turn * 4, stop, firstNeighbours * 4});
}

/// Every stop waits for a full look, but only those with an open view wait for a quick one. A long search
/// gives the two kinds equal work, so that a few stops in the open need not wait for a maze full of others.
void EscapeSearch::lookFarther() {
    lookedFar_ = true;
    if (isLong() && fullLooks_.work > barrier_.plan().corners().size() &&
        !std::exchange(aimedForHoles_, true))
        return aimForHoles();
    const bool quick = isLong() && !quickLooks_.waiting.empty() && quickLooks_.work <= fullLooks_.work;
    Looks& looks = quick ? quickLooks_ : fullLooks_;
    looks.work += lookAround(takeTop(looks.waiting));
}

/// A hole that is far from all other corners is slow to find by looking. So once looks have cost as much as a
/// test of every corner, all stops aim for the nearest few that the way out must still pass.
void EscapeSearch::aimForHoles() {
    std::vector<Index> holes;
    for (Index corner = 0; corner < barrier_.plan().corners().size(); ++corner) {
        pace_.tick();
        const auto [first, last] = stops_.around(corner);
        for (Index stop = first; stop < last; ++stop) {
            if (!visitOf(stop).reached && stops_.passageOf(stop) == Passage::Needed)
                holes.push_back(stop);
        }
    }
    std::ranges::stable_sort(holes, {}, [&](Index stop) { return distance(stops_[stop], stops_[0]); });
    holes.resize(std::min(holes.size(), mostLandmarks));
    for (const Index hole : holes) {
        landmarks_.push_back(hole);
        for (Index stop = 0; stop < stops_.size(); ++stop) {
            pace_.tick();
            if (visitOf(stop).reached)
                offerLeg(stop, exitCount + hole, stops_[hole]);
        }
    }
}

/// Returns how many walls it met.
std::size_t EscapeSearch::lookAround(const Look& look) {
    const FloorPlan& plan = barrier_.plan();
    const Vec2 eye = stops_[look.from];
    Sight sight(eye);
    const auto inSight = [&](const Box& box) { return !look.skipsHidden || !sight.hides(box); };
    std::vector<Index> walls;
    walls.reserve(2 * firstNeighbours);
    const auto gather = [&](Index wall) {
        pace_.tick();
        if (inSight(boundsOf(plan.segments()[wall]))) {
            walls.push_back(wall);
            if (look.skipsHidden)
                sight.block(plan.segments()[wall]);
        }
        return walls.size() >= 2 * look.neighbours;
    };
    bool inThicket = false;
    const auto enters = [&](const Box& box, const Sheaf* sheaf) {
        inThicket = inThicket || sheaf != nullptr;
        return inSight(box);
    };
    const bool moreWalls = plan.segments().anyOutwards(eye, Box::infinity, enters, gather);
    // Walls come leaf by leaf, and one leaf of long walls can show more stops than a look takes.
    if (inThicket && look.neighbours == firstNeighbours)
        std::ranges::stable_sort(walls, {}, [&](Index wall) { return distance(plan.segments()[wall], eye); });

    ++lookNumber_;
    std::size_t seen = 0;
    for (auto wall = walls.begin(); wall != walls.end() && seen < look.neighbours; ++wall) {
        pace_.tick();
        if (inSight(boundsOf(plan.segments()[*wall]))) {
            for (const Index corner : plan.cornersOf(*wall))
                seen += offerLegsTo(corner, look.from, sight);
        }
    }
    if (moreWalls || seen >= look.neighbours) {
        Looks& looks = look.skipsHidden ? quickLooks_ : fullLooks_;
        looks.waiting.push({look.turn * 4, look.from, look.neighbours * 4, look.skipsHidden});
    }
    return walls.size();
}

/// Returns how many of the corner's stops this look sees for the first time.
std::size_t EscapeSearch::offerLegsTo(Index corner, Index from, const Sight& sight) {
    std::size_t seen = 0;
    const auto [first, last] = stops_.around(corner);
    for (Index stop = first; stop < last; ++stop) {
        const Vec2 at = stops_[stop];
        if (std::exchange(visitOf(stop).lastLook, lookNumber_) == lookNumber_ || sight.hides({at, at}))
            continue;
        ++seen;
        if (!visitOf(stop).reached)
            offerLeg(from, exitCount + stop, at);
    }
    return seen;
}

EscapeSearch::Outcome EscapeSearch::outcomeAt(Index stop, Vec2 exit) {
    Outcome outcome{{exit}};
    for (; stop != 0; stop = visitOf(stop).previous) {
        outcome.route.push_back(stops_[stop]);
        if (visitOf(stop).foundFromAfar && outcome.landmarks.size() < mostLandmarks)
            outcome.landmarks.push_back(stop);
    }
    outcome.route.push_back(stops_[0]);
    std::ranges::reverse(outcome.route);
    return outcome;
}

} // namespace carom
