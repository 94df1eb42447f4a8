#include "paths/way_search.h"

namespace carom {
namespace {

/// The straight line to the start counts for this much. That spares a third of the search, and adds 0.2% to
/// the average way.
constexpr double eagerness = 1.15;

/// Where a point between an arc and its polygon can step out onto that polygon.
std::array<Vec2, 4> waysOut(const Bend& bend, Vec2 point, double radius) {
    const auto goOut = [&](Vec2 way) {
        double least = radius;
        for (const Vec2 side : {bend.before, bend.after}) {
            if (dot(way, side) > 0)
                least = std::min(least, (radius - dot(point - bend.end, side)) / dot(way, side));
        }
        return point + way * least;
    };
    const Vec2 outward = normalized(point - bend.end);
    return {goOut(outward), goOut(leftOf(outward)), goOut(-leftOf(outward)), bend.position};
}

} // namespace

void WaySearch::land(Vec2 end, bool isGoal, std::vector<Landing>& landings) {
    // The old ones are filled anew, which spares their lists' memory.
    std::size_t count = 0;
    const auto add = [&](Vec2 position, Atlas::Quad& quad) {
        Landing& landing = count++ < landings.size() ? landings[count - 1] : landings.emplace_back();
        landing.position = position;
        landing.length = distance(end, position);
        landing.quad = &quad;
        landing.inSight.clear();
        const District& district = *quad.district;
        for (Stop stop = 0; stop < district.stops().size(); ++stop) {
            const Vec2 place = district.stops()[stop];
            const Bend* bend = district.bendAt(stop);
            if ((!bend || bend->suits(position)) &&
                (isGoal ? district.isClear(place, position) : district.isClear(position, place)))
                landing.inSight.emplace_back(stop, landing.length + distance(position, place));
        }
    };
    Atlas::Quad& home = atlas_.quadAt(end);
    const double radius = atlas_.radius();
    bool isEnough = false;
    if (const Bend* bend = home.district->bendOver(end)) {
        for (const Vec2 out : waysOut(*bend, end, radius)) {
            if (isEnough || !atlas_.terrain().isClear(isGoal ? out : end, isGoal ? end : out, radius) ||
                atlas_.terrain().wallWithin(out, radius - tolerance::skin) != 0)
                continue;
            Atlas::Quad& quad = atlas_.quadAt(out);
            add(out, quad);
            isEnough = !quad.district->bendOver(out) && !quad.district->hasOneWayWalls();
        }
    }
    if (!isEnough)
        add(end, home);
    landings.resize(count);
}

inline WaySearch::Label& WaySearch::labelOf(Atlas::PortalId portal) {
    if (portal >= labels_.size())
        labels_.resize(atlas_.portalCount());
    Label& label = labels_[portal];
    if (label.search != search_)
        label = {.search = search_};
    return label;
}

inline void WaySearch::offer(const Atlas::Quad& quad, Stop stop, double length, Stop next, int landing) {
    const Atlas::PortalId id = quad.portals[stop];
    Label& label = labelOf(id);
    if (!(length < label.length) || label.isDone)
        return;
    const Atlas::Portal& portal = atlas_.portal(id);
    label = {length, search_, next, static_cast<std::int16_t>(landing),
             static_cast<std::uint8_t>(portal.sides[0] == &quad ? 0 : 1)};
    queue_.push_back(
        {length + (onlyStart_ ? eagerness * distance(portal.position, *onlyStart_) : 0), ++offers_, id});
    std::push_heap(queue_.begin(), queue_.end());
}

void WaySearch::aimAt(Vec2 goal, std::optional<Vec2> onlyStart, std::size_t mostPortals) {
    goal_ = goal;
    onlyStart_ = onlyStart;
    portalsLeft_ = mostPortals;
    if (++search_ == 0)
        labels_.clear();
    offers_ = 0;
    queue_.clear();
    land(goal, true, goalLandings_);
    for (int index = 0; index < std::ssize(goalLandings_); ++index) {
        const Landing& landing = goalLandings_[index];
        const District& district = *landing.quad->district;
        for (Stop portal = 0; portal < district.portalCount(); ++portal) {
            std::pair best{Box::infinity, noStop};
            for (const auto& [stop, length] : landing.inSight)
                best = std::min(best, {district.lengthOf(portal, stop) + length, stop});
            offer(*landing.quad, portal, best.first, best.second, index);
        }
    }
}

void WaySearch::spreadFrom(Atlas::PortalId id) {
    const Label label = labels_[id];
    for (const int side : {0, 1}) {
        const Atlas::Quad& quad = atlas_.survey(*atlas_.portal(id).sides[side]);
        const District& district = *quad.district;
        const Stop stop = atlas_.portal(id).stops[side];
        // The district that the search came through has given all its portals their ways already.
        if ((side == label.side && !district.hasOneWayWalls()) || stop >= district.portalCount() ||
            quad.portals[stop] != id)
            continue;
        for (Stop from = 0; from < district.portalCount(); ++from) {
            if (const double length = district.lengthOf(from, stop); length < Box::infinity)
                offer(quad, from, label.length + length, stop, -1);
        }
    }
}

void WaySearch::listEntries() {
    entries_.clear();
    best_ = {};
    for (std::size_t index = 0; index < startLandings_.size(); ++index) {
        const Landing& start = startLandings_[index];
        const District& district = *start.quad->district;
        const auto entryTo = [&](Stop last) {
            std::pair best{Box::infinity, noStop};
            for (const auto& [stop, length] : start.inSight)
                best = std::min(best, {length + district.lengthOf(stop, last), stop});
            return Entry{best.first, index, best.second, last};
        };
        for (Stop portal = 0; portal < district.portalCount(); ++portal) {
            if (const Entry entry = entryTo(portal); entry.length < Box::infinity)
                entries_.push_back(entry);
        }
        for (int other = 0; other < std::ssize(goalLandings_); ++other) {
            const Landing& goal = goalLandings_[other];
            if (goal.quad != start.quad)
                continue;
            const auto consider = [&](Entry entry, double rest) {
                entry.length += rest;
                entry.goalLanding = other;
                best_ = entry.length < best_.length ? entry : best_;
            };
            if (district.isClear(start.position, goal.position))
                consider({start.length + distance(start.position, goal.position), index}, goal.length);
            for (const auto& [stop, length] : goal.inSight)
                consider(entryTo(stop), length);
        }
    }
}

void WaySearch::chooseEntry() {
    for (Entry entry : entries_) {
        entry.length += labelOf(startLandings_[entry.landing].quad->portals[entry.last]).length;
        best_ = entry.length < best_.length ? entry : best_;
    }
}

Path::Outcome WaySearch::find(Vec2 start, std::size_t mostPoints, std::vector<WayCorner>& way) {
    land(start, false, startLandings_);
    listEntries();
    chooseEntry();
    while (!entries_.empty() && !queue_.empty() && queue_.front().bound < best_.length) {
        if (portalsLeft_ == 0)
            return Path::Outcome::TooFar;
        const Atlas::PortalId id = queue_.front().portal;
        std::pop_heap(queue_.begin(), queue_.end());
        queue_.pop_back();
        if (std::exchange(labels_[id].isDone, true))
            continue;
        --portalsLeft_;
        spreadFrom(id);
        const std::array sides = atlas_.portal(id).sides;
        if (std::ranges::any_of(startLandings_, [&](const Landing& landing) {
                return landing.quad == sides[0] || landing.quad == sides[1];
            }))
            chooseEntry();
    }
    if (best_.length == Box::infinity)
        return Path::Outcome::NoWay;
    way.assign(1, {start});
    trace(mostPoints, way);
    return Path::Outcome::Found;
}

void WaySearch::trace(std::size_t mostPoints, std::vector<WayCorner>& way) const {
    const auto add = [&way](Vec2 position, const Bend* bend = nullptr) {
        if (position != way.back().position)
            way.push_back({position, bend});
    };
    const auto walk = [&](const District& district, Stop from, Stop to) {
        for (std::size_t left = district.stops().size(); left > 0; --left, from = district.nextOn(from, to)) {
            add(district.stops()[from], district.bendAt(from));
            if (from == to)
                return;
        }
    };
    const Atlas::Quad* quad = startLandings_[best_.landing].quad;
    add(startLandings_[best_.landing].position);
    if (best_.first != noStop)
        walk(*quad->district, best_.first, best_.last);
    int landing = best_.goalLanding;
    for (Stop stop = best_.last; landing < 0;) {
        if (way.size() >= mostPoints)
            return;
        const Atlas::Portal& portal = atlas_.portal(quad->portals[stop]);
        const Label& label = labels_[quad->portals[stop]];
        quad = portal.sides[label.side];
        walk(*quad->district, portal.stops[label.side], label.next);
        stop = label.next;
        landing = label.landing;
    }
    add(goalLandings_[landing].position);
    add(goal_);
}

} // namespace carom
