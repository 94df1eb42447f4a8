#include "paths/cluster_tree.h"

namespace carom {
namespace {

/// Holds any level, and the way round it for any radius. It is set off by an odd share, so that no border
/// lies where a designer would put the middle of a corridor.
constexpr double rootSize = 0x1p27;
constexpr Vec2 rootCorner{-0.33719 * rootSize, -0.33983 * rootSize};
constexpr Box rootArea{rootCorner, rootCorner + Vec2{rootSize, rootSize}};

/// Counts some walls as several, by the work that they bring to a graph: a loose end has many bends, and a
/// one-way wall hides nothing from behind.
std::size_t weightOf(std::span<const Solid* const> walls, const Box& area) {
    constexpr std::size_t ofOneWayWall = 4;
    constexpr std::size_t ofLooseEnd = 2;
    std::size_t weight = 0;
    for (const Solid* wall : walls) {
        weight += wall->oneWay ? ofOneWayWall : 1;
        for (const Vec2 end : {wall->segment.from, wall->segment.to}) {
            const auto isJoined = [&](const Solid* other) {
                return other != wall && (other->segment.from == end || other->segment.to == end);
            };
            if (!wall->oneWay && area.contains(end) && std::ranges::none_of(walls, isJoined))
                weight += ofLooseEnd;
        }
    }
    return weight;
}

ClusterTree::Quad& quarterAt(ClusterTree::Quad& quad, Vec2 point) {
    const Vec2 centre = quad.area.centre();
    return quad.quarters[(point.x < centre.x ? 0 : 1) + (point.y < centre.y ? 0 : 2)];
}

} // namespace

ClusterTree::ClusterTree(const Terrain& terrain, double radius, ClusterSettings settings)
    : terrain_(terrain), radius_(radius), settings_(settings) {
    clear();
}

bool ClusterTree::holds(Vec2 point) {
    return rootArea.contains(point);
}

void ClusterTree::clear() {
    root_ = {rootArea};
    finger_ = &root_;
    portals_.clear();
    portalsByPlace_.clear();
}

void ClusterTree::trim() {
    if (bytes_ <= mostBytes_)
        return;
    clear();
    spares_.clear();
    bytes_ = 0;
}

bool ClusterTree::isCrowded(const Box& area) const {
    // Below a few radii, a quarter has nearly all the walls round it that the whole has.
    const double size = area.size().x;
    if (size < std::max(radius_ / 4, tolerance::storage))
        return false;
    const std::size_t most = std::size_t{settings_.size} * (size < 4 * radius_ ? 8 : 1);
    const Box near = area.grown(bendReach * radius_);
    const std::vector<const Solid*> walls = terrain_.wallsIn(near, most);
    return walls.size() > most || (settings_.isWeighted && weightOf(walls, near) > most);
}

ClusterTree::Quad::Kind ClusterTree::divideIfCrowded(Quad& quad) {
    if (!isCrowded(quad.area))
        return quad.kind = Quad::Kind::Leaf;
    const std::array xs{quad.area.min.x, quad.area.centre().x, quad.area.max.x};
    const std::array ys{quad.area.min.y, quad.area.centre().y, quad.area.max.y};
    quad.quarters.resize(4);
    for (std::size_t index = 0; index < quad.quarters.size(); ++index) {
        quad.quarters[index].area = {{xs[index % 2], ys[index / 2]}, {xs[index % 2 + 1], ys[index / 2 + 1]}};
        quad.quarters[index].parent = &quad;
    }
    return quad.kind = Quad::Kind::Divided;
}

/// The smallest that has `bounds` inside it and off its borders, or else the root.
ClusterTree::Quad& ClusterTree::quadAround(const Box& bounds) {
    const auto encloses = [&](const Quad& quad) {
        return quad.area.min.x < bounds.min.x && quad.area.min.y < bounds.min.y &&
               bounds.max.x < quad.area.max.x && bounds.max.y < quad.area.max.y;
    };
    while (finger_->parent && !encloses(*finger_))
        finger_ = finger_->parent;
    while (isDivided(*finger_) && encloses(quarterAt(*finger_, bounds.min)))
        finger_ = &quarterAt(*finger_, bounds.min);
    return *finger_;
}

ClusterTree::Quad& ClusterTree::quadAt(Vec2 point) {
    Quad* quad = &quadAround({point, point});
    while (isDivided(*quad))
        quad = &quarterAt(*quad, point);
    return withCluster(*quad);
}

/// Takes the clusters from its leaves that touch the area, and keeps them as spares.
void ClusterTree::setAsideIn(Quad& quad, const Box& area) {
    constexpr std::size_t mostSpares = 4;
    if (!quad.area.overlaps(area))
        return;
    for (Quad& quarter : quad.quarters)
        setAsideIn(quarter, area);
    if (!quad.cluster)
        return;
    for (const PortalId id : quad.portals)
        portals_[id].edges[portals_[id].sideOf(quad)].reset();
    std::vector<std::unique_ptr<Cluster>>& spares = spares_[quad.area.centre()];
    spares.push_back(std::move(quad.cluster));
    if (spares.size() > mostSpares)
        spares.erase(spares.begin());
}

std::unique_ptr<Cluster> ClusterTree::clusterFor(const Box& area) {
    std::vector<Solid> walls = terrain_.wallsIn(area.grown(Cluster::margin * radius_));
    if (const auto known = spares_.find(area.centre()); known != spares_.end()) {
        std::vector<std::unique_ptr<Cluster>>& spares = known->second;
        const auto same =
            std::ranges::find_if(spares, [&](const auto& spare) { return spare->isMadeOf(walls); });
        if (same != spares.end()) {
            std::unique_ptr<Cluster> cluster = std::move(*same);
            spares.erase(same);
            return cluster;
        }
    }
    return std::make_unique<Cluster>(area, std::move(walls), radius_, settings_.detail);
}

ClusterTree::Quad& ClusterTree::makeCluster(Quad& quad) {
    const Box& area = quad.area;
    quad.cluster = clusterFor(area);
    quad.hasOneWayWalls = quad.cluster->hasOneWayWalls();
    quad.portals.clear();
    std::vector<Vec2> places;
    const auto addBorderWith = [&](Quad& other) {
        const Segment border{
            {std::max(area.min.x, other.area.min.x), std::max(area.min.y, other.area.min.y)},
            {std::min(area.max.x, other.area.max.x), std::min(area.max.y, other.area.max.y)}};
        if (&other == &quad || border.from == border.to)
            return;
        const Vec2 middle = boundsOf(border).centre();
        const int side = area.max.x == other.area.min.x || area.max.y == other.area.min.y ? 0 : 1;
        for (const Vec2 place : quad.cluster->portalsOn(border)) {
            const auto [known, isNew] = portalsByPlace_.emplace(
                std::array{place.x, place.y, middle.x, middle.y}, static_cast<PortalId>(portals_.size()));
            Portal& portal = isNew ? portals_.emplace_back() : portals_[known->second];
            portal.position = place;
            portal.sides[side] = &quad;
            portal.sides[1 - side] = &other;
            portal.nodes[side] = static_cast<Cluster::Node>(places.size());
            places.push_back(place);
            quad.portals.push_back(known->second);
        }
    };
    forEachQuad(area, addBorderWith);
    if (!quad.cluster->isConnectedTo(places)) {
        quad.cluster->connect(places);
        ++graphsBuilt_;
        bytes_ += quad.cluster->bytes();
    }
    listEdges(quad);
    return quad;
}

void ClusterTree::listEdges(Quad& quad) {
    const Cluster& cluster = *quad.cluster;
    std::vector<std::size_t> starts{0};
    quad.edges.clear();
    for (Cluster::Node to = 0; to < cluster.portalCount(); ++to) {
        for (Cluster::Node from = 0; from < cluster.portalCount(); ++from) {
            const PortalId id = quad.portals[from];
            if (from != to && cluster.lengthOf(from, to) < Box::infinity)
                quad.edges.push_back({cluster.lengthOf(from, to), id, portals_[id].sideOf(quad)});
        }
        starts.push_back(quad.edges.size());
    }
    for (Cluster::Node to = 0; to < cluster.portalCount(); ++to) {
        Portal& portal = portals_[quad.portals[to]];
        portal.edges[portal.sideOf(quad)] =
            std::span(quad.edges).subspan(starts[to], starts[to + 1] - starts[to]);
    }
}

void ClusterTree::forget(std::span<Box> areas) {
    if (areas.empty())
        return;
    finger_ = &root_;
    forgetIn(root_, areas);
}

void ClusterTree::forgetAll() {
    spares_.clear();
    setAsideIn(root_, rootArea);
    clear();
    bytes_ = 0;
    for (const auto& [centre, spares] : spares_)
        bytes_ += spares.front()->bytes();
}

void ClusterTree::forgetIn(Quad& quad, std::span<Box> areas) {
    const Box reach = quad.area.grown(Cluster::margin * radius_);
    areas = {areas.begin(), std::partition(areas.begin(), areas.end(),
                                           [&](const Box& area) { return area.overlaps(reach); })};
    if (quad.kind == Quad::Kind::Unknown || areas.empty())
        return;
    if (quad.kind == Quad::Kind::Leaf)
        setAsideIn(quad, quad.area);
    for (Quad& quarter : quad.quarters)
        forgetIn(quarter, areas);
    // A quarter that is crowded makes the whole so.
    if (std::ranges::count(quad.quarters, Quad::Kind::Divided, &Quad::kind) > 0 ||
        isCrowded(quad.area) == (quad.kind == Quad::Kind::Divided))
        return;
    // It is divided differently now, and so its neighbours have other borders with it.
    setAsideIn(root_, quad.area);
    quad = {.area = quad.area, .parent = quad.parent};
}

} // namespace carom
