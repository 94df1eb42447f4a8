#include "paths/cluster.h"

namespace carom {
namespace {

/// A wide gap gets a portal for each of this many parts of its border.
constexpr double portalsOnABorder = 2;
/// In radii. Portals stand no closer than this.
constexpr double closestPortals = 8;

std::vector<Solid> wallsTouching(std::span<const Solid> walls, const Box& area) {
    std::vector<Solid> found;
    std::ranges::copy_if(walls, std::back_inserter(found),
                         [&](const Solid& wall) { return clipped(wall.segment, area).has_value(); });
    return found;
}

} // namespace

Cluster::Cluster(const Box& area, std::vector<Solid> walls, double radius, Detail detail)
    : radius_(radius), detail_(detail), surroundings_(std::move(walls)),
      walls_(wallsTouching(surroundings_.all(), area.grown(bendReach * radius))),
      polygons_(bendsAmong(surroundings_, area.grown(bendReach * radius), radius, detail)) {
    hasOneWayWalls_ = std::ranges::any_of(walls_.all(), [](const Solid& wall) { return wall.oneWay != 0; });
    std::ranges::copy_if(polygons_, std::back_inserter(bends_), [&](const Bend& bend) {
        return area.contains(bend.position) && hasRoomAt(bend.position);
    });
}

bool Cluster::isMadeOf(std::span<const Solid> walls) const {
    return std::ranges::equal(walls, surroundings_.all(), blockAlike);
}

bool Cluster::hasRoomAt(Vec2 point) const {
    return !walls_.anyNear({point, point}, radius_, [&](const Solid& wall) {
        return !wall.oneWay && distance(wall.segment, point) < radius_ - tolerance::skin;
    });
}

std::vector<Vec2> Cluster::portalsOn(const Segment& border) const {
    // A little less than the radius leaves a gap of the exact width a place for its portal.
    const double reach = radius_ - tolerance::touch;
    const Box near = boundsOf(border).grown(bendReach * radius_);
    const auto pointAt = [&](double share) { return border.from + (border.to - border.from) * share; };
    std::vector<Span> blocked;
    std::vector<double> cuts;
    walls_.forEachNear(border, radius_, [&](const Solid& wall) {
        const std::optional<Span> span = spanWithin(border, wall.segment, reach);
        if (span && !wall.oneWay)
            blocked.push_back(*span);
        if (!span || !wall.oneWay)
            return;
        for (const double share : {span->first, span->last}) {
            if (detail_ == Detail::Fine || dot(pointAt(share) - wall.segment.from, wall.front()) > 0)
                cuts.push_back(share);
        }
    });
    for (const Bend& bend : polygons_) {
        if (const std::optional<Span> span =
                near.contains(bend.end) ? bend.spanOf(border, reach) : std::nullopt)
            blocked.push_back(*span);
    }

    const double closest = closestPortals * radius_ / distance(border.from, border.to);
    const double spacing = std::max(closest, 1 / portalsOnABorder);
    std::vector<Vec2> portals;
    const auto add = [&](double share) { portals.push_back(pointAt(share)); };
    for (const auto& [first, last] : gapsBetween(std::move(blocked), cuts)) {
        const auto count = static_cast<int>(std::ceil((last - first) / spacing));
        const double part = (last - first) / count;
        for (int index = 0; index < count; ++index)
            add(first + part * (index + 0.5));
        // Most ways keep near the walls, from which those may be far.
        if (part > 4 * closest && first > 0)
            add(first + closest / closestPortals);
        if (part > 4 * closest && last < 1)
            add(last - closest / closestPortals);
    }
    return portals;
}

void Cluster::connect(std::span<const Vec2> portals) {
    isConnected_ = true;
    nodes_.assign(portals.begin(), portals.end());
    portalCount_ = static_cast<Node>(portals.size());
    for (const Bend& bend : bends_)
        nodes_.push_back(bend.position);
    lengths_.assign(nodes_.size() * nodes_.size(), Box::infinity);
    nexts_.resize(lengths_.size());
    joinInSight();
    joinThroughBends();
}

void Cluster::joinInSight() {
    const std::size_t count = nodes_.size();
    const auto join = [&](Node from, Node to) {
        lengths_[to * count + from] = distance(nodes_[from], nodes_[to]);
        nexts_[to * count + from] = to;
    };
    const auto isTaut = [&](Node from, Node to) {
        return (!bendAt(from) || bendAt(from)->mayLeaveFor(nodes_[to])) &&
               (!bendAt(to) || bendAt(to)->mayComeFrom(nodes_[from]));
    };
    for (Node a = 0; a < count; ++a) {
        join(a, a);
        for (Node b = 0; b < a; ++b) {
            const bool isOpen = isTaut(a, b) && isClear(nodes_[a], nodes_[b]);
            if (isOpen)
                join(a, b);
            if (hasOneWayWalls_ ? isTaut(b, a) && isClear(nodes_[b], nodes_[a]) : isOpen)
                join(b, a);
        }
    }
}

/// The Floyd–Warshall algorithm.
void Cluster::joinThroughBends() {
    const std::size_t count = nodes_.size();
    std::vector<Node> sources;
    for (Node via = portalCount_; via < count; ++via) {
        sources.clear();
        for (Node from = 0; from < count; ++from) {
            if (lengthOf(from, via) < Box::infinity)
                sources.push_back(from);
        }
        for (Node to = 0; to < count; ++to) {
            const double onward = lengthOf(via, to);
            if (onward == Box::infinity)
                continue;
            for (const Node from : sources) {
                if (const double whole = lengthOf(from, via) + onward; whole < lengthOf(from, to)) {
                    lengths_[to * count + from] = whole;
                    nexts_[to * count + from] = nextOn(from, via);
                }
            }
        }
    }
}

bool Cluster::isClear(Vec2 from, Vec2 to) const {
    const Sweep sweep{from, to - from, radius_, this};
    return !walls_.anyNear({from, to}, radius_,
                           [&](const Solid& wall) { return timeOfImpact(wall, sweep) != never; });
}

const Bend* Cluster::bendOver(Vec2 point) const {
    const Box near = Box::around(point, bendReach * radius_);
    const auto found = std::ranges::find_if(polygons_, [&](const Bend& bend) {
        return near.contains(bend.end) && bend.covers(point, radius_ - tolerance::lift);
    });
    return found == polygons_.end() ? nullptr : &*found;
}

void Cluster::forEachWallAt(Vec2 point, const std::function<void(const Solid&)>& visit) const {
    walls_.forEachNear({point, point}, tolerance::pointRadius, std::ref(visit));
}

} // namespace carom
