#include "paths/portal_search.h"

namespace carom {
namespace {

/// Of the straight line to the start. It spares a third of the search, and adds 0.2% to
/// the average way.
constexpr double heuristicWeight = 1.15;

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

void PortalSearch::linkToGraph(Vec2 end, bool isGoal, std::vector<Link>& links) {
    // The old ones are filled anew, which spares their lists' memory.
    std::size_t count = 0;
    const auto add = [&](Vec2 position, ClusterTree::Quad& quad) {
        Link& link = count++ < links.size() ? links[count - 1] : links.emplace_back();
        link.position = position;
        link.length = distance(end, position);
        link.quad = &quad;
        link.inSight.clear();
        const Cluster& cluster = *quad.cluster;
        for (Node node = 0; node < cluster.nodes().size(); ++node) {
            const Vec2 place = cluster.nodes()[node];
            const Bend* bend = cluster.bendAt(node);
            if ((!bend || (isGoal ? bend->mayLeaveFor(position) : bend->mayComeFrom(position))) &&
                (isGoal ? cluster.isClear(place, position) : cluster.isClear(position, place)))
                link.inSight.emplace_back(node, link.length + distance(position, place));
        }
    };
    ClusterTree::Quad& home = clusters_.quadAt(end);
    const double radius = clusters_.radius();
    bool isEnough = false;
    if (const Bend* bend = home.cluster->bendOver(end)) {
        for (const Vec2 out : waysOut(*bend, end, radius)) {
            if (isEnough || !clusters_.terrain().isClear(isGoal ? out : end, isGoal ? end : out, radius) ||
                clusters_.terrain().wallWithin(out, radius - tolerance::skin) != 0)
                continue;
            ClusterTree::Quad& quad = clusters_.quadAt(out);
            add(out, quad);
            isEnough = !quad.cluster->bendOver(out) && !quad.hasOneWayWalls;
        }
    }
    if (!isEnough)
        add(end, home);
    links.resize(count);
    labelNewPortals();
}

void PortalSearch::labelNewPortals() {
    if (labels_.size() < clusters_.portalCount())
        labels_.resize(clusters_.portalCount());
}

/// The label must be shorter than the one that the portal has.
inline void PortalSearch::offer(ClusterTree::PortalId id, const Label& label) {
    labels_[id] = label;
    const double rest = onlyStart_ ? distance(clusters_.portal(id).position, *onlyStart_) : 0;
    queue_.push(label.length + heuristicWeight * rest, id);
}

void PortalSearch::aimAt(Vec2 goal, std::optional<Vec2> onlyStart, std::size_t mostPortals) {
    goal_ = goal;
    onlyStart_ = onlyStart;
    portalsLeft_ = mostPortals;
    for (const ClusterTree::PortalId id : queue_.items())
        labels_[id] = {};
    queue_.clear();
    hasExpandedOneWay_ = false;
    linkToGraph(goal, true, goalLinks_);
    for (int index = 0; index < std::ssize(goalLinks_); ++index) {
        const Link& link = goalLinks_[index];
        const Cluster& cluster = *link.quad->cluster;
        for (Node portal = 0; portal < cluster.portalCount(); ++portal) {
            std::pair best{Box::infinity, noNode};
            for (const auto& [node, length] : link.inSight)
                best = std::min(best, {cluster.lengthOf(portal, node) + length, node});
            if (const ClusterTree::PortalId id = link.quad->portals[portal]; best.first < labels_[id].length)
                offer(id, {best.first, best.second, static_cast<std::int16_t>(index),
                           clusters_.portal(id).sideOf(*link.quad)});
        }
    }
}

void PortalSearch::expand(ClusterTree::PortalId id) {
    const Label label = labels_[id];
    for (const int side : {0, 1}) {
        // The cluster that the search came through has given all its portals their ways already. But in fine
        // detail a way may turn back at a portal that overlaps a one-way wall.
        const bool mayTurnBack =
            clusters_.detail() == Detail::Fine && clusters_.portal(id).sides[side]->hasOneWayWalls;
        if (side == label.side && !mayTurnBack)
            continue;
        const std::span<const ClusterTree::Edge> edges = clusters_.edgesTo(id, side);
        labelNewPortals();
        if (shorter_.size() < edges.size())
            shorter_.resize(edges.size());
        // Each is written, and then kept or not: a branch would be guessed wrong half the time.
        std::size_t count = 0;
        for (const ClusterTree::Edge& edge : edges) {
            const Label& old = labels_[edge.from];
            shorter_[count] = &edge;
            count += static_cast<std::size_t>(label.length + edge.length < old.length) &
                     static_cast<std::size_t>(!old.isDone);
        }
        for (const ClusterTree::Edge* edge : std::span(shorter_).first(count))
            offer(edge->from,
                  {label.length + edge->length, clusters_.portal(id).nodes[side], -1, edge->side});
    }
}

void PortalSearch::listEntries() {
    entries_.clear();
    best_ = {};
    for (std::size_t index = 0; index < startLinks_.size(); ++index) {
        const Link& start = startLinks_[index];
        const Cluster& cluster = *start.quad->cluster;
        const auto entryTo = [&](Node last) {
            std::pair best{Box::infinity, noNode};
            for (const auto& [node, length] : start.inSight)
                best = std::min(best, {length + cluster.lengthOf(node, last), node});
            return Entry{best.first, index, best.second, last};
        };
        for (Node portal = 0; portal < cluster.portalCount(); ++portal) {
            if (const Entry entry = entryTo(portal); entry.length < Box::infinity)
                entries_.push_back(entry);
        }
        for (int other = 0; other < std::ssize(goalLinks_); ++other) {
            const Link& goal = goalLinks_[other];
            if (goal.quad != start.quad)
                continue;
            const auto consider = [&](Entry entry, double rest) {
                entry.length += rest;
                entry.goalLink = other;
                best_ = entry.length < best_.length ? entry : best_;
            };
            if (cluster.isClear(start.position, goal.position))
                consider({start.length + distance(start.position, goal.position), index}, goal.length);
            for (const auto& [node, length] : goal.inSight)
                consider(entryTo(node), length);
        }
    }
}

void PortalSearch::chooseEntry() {
    for (Entry entry : entries_) {
        entry.length += labels_[startLinks_[entry.link].quad->portals[entry.last]].length;
        best_ = entry.length < best_.length ? entry : best_;
    }
}

Path::Outcome PortalSearch::find(Vec2 start, std::size_t mostPoints, std::vector<PathPoint>& way,
                                 const std::function<void()>& poll) {
    linkToGraph(start, false, startLinks_);
    listEntries();
    chooseEntry();
    while (!entries_.empty() && queue_.leastKey() < best_.length) {
        if (portalsLeft_ == 0)
            return Path::Outcome::TooFar;
        const ClusterTree::PortalId id = queue_.pop();
        if (std::exchange(labels_[id].isDone, true))
            continue;
        if (--portalsLeft_ % 64 == 0 && poll)
            poll();
        expand(id);
        const std::array sides = clusters_.portal(id).sides;
        hasExpandedOneWay_ = hasExpandedOneWay_ || sides[0]->hasOneWayWalls || sides[1]->hasOneWayWalls;
        if (std::ranges::any_of(startLinks_, [&](const Link& link) {
                return link.quad == sides[0] || link.quad == sides[1];
            }))
            chooseEntry();
    }
    if (best_.length == Box::infinity)
        return Path::Outcome::NoWay;
    way.assign(1, {start});
    trace(mostPoints, way);
    return Path::Outcome::Found;
}

bool PortalSearch::hasMetOneWayWalls() const {
    const auto isAmongThem = [](const Link& link) { return link.quad->hasOneWayWalls; };
    return hasExpandedOneWay_ || std::ranges::any_of(startLinks_, isAmongThem) ||
           std::ranges::any_of(goalLinks_, isAmongThem);
}

void PortalSearch::trace(std::size_t mostPoints, std::vector<PathPoint>& way) const {
    const auto add = [&way](Vec2 position, const Bend* bend = nullptr) {
        if (position != way.back().position)
            way.push_back({position, bend});
    };
    const auto walk = [&](const Cluster& cluster, Node from, Node to) {
        for (std::size_t left = cluster.nodes().size(); left > 0; --left, from = cluster.nextOn(from, to)) {
            add(cluster.nodes()[from], cluster.bendAt(from));
            if (from == to)
                return;
        }
    };
    const ClusterTree::Quad* quad = startLinks_[best_.link].quad;
    add(startLinks_[best_.link].position);
    if (best_.first != noNode)
        walk(*quad->cluster, best_.first, best_.last);
    int link = best_.goalLink;
    for (Node node = best_.last; link < 0;) {
        if (way.size() >= mostPoints)
            return;
        const ClusterTree::Portal& portal = clusters_.portal(quad->portals[node]);
        const Label& label = labels_[quad->portals[node]];
        quad = portal.sides[label.side];
        walk(*quad->cluster, portal.nodes[label.side], label.next);
        node = label.next;
        link = label.link;
    }
    add(goalLinks_[link].position);
    add(goal_);
}

} // namespace carom
