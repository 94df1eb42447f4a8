#include "paths/cluster_tree.h"

namespace carom {
namespace {

constexpr std::size_t mostBytes = std::size_t{256} << 20U;

/// Holds any level, and the way round it for any radius. It is set off by an odd share, so that no border
/// lies where a designer would put the middle of a corridor.
constexpr double rootSize = 0x1p27;
constexpr Vec2 rootCorner{-0.33719 * rootSize, -0.33983 * rootSize};
constexpr Box rootArea{rootCorner, rootCorner + Vec2{rootSize, rootSize}};

} // namespace

ClusterTree::ClusterTree(const Terrain& terrain, double radius, std::size_t clusterSize)
    : terrain_(terrain), radius_(radius), clusterSize_(clusterSize) {
    clear();
}

bool ClusterTree::holds(Vec2 point) {
    return rootArea.contains(point);
}

void ClusterTree::clear() {
    quads_.clear();
    quads_.push_back({rootArea});
    portals_.clear();
    portalsByPlace_.clear();
}

void ClusterTree::trim() {
    if (bytes_ <= mostBytes)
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
    const std::size_t most = clusterSize_ * (size < 4 * radius_ ? 8 : 1);
    return terrain_.wallsIn(area.grown(bendReach * radius_), most).size() > most;
}

ClusterTree::Quad::Kind ClusterTree::divideIfCrowded(Quad& quad) {
    if (!isCrowded(quad.area))
        return quad.kind = Quad::Kind::Leaf;
    const std::array xs{quad.area.min.x, quad.area.centre().x, quad.area.max.x};
    const std::array ys{quad.area.min.y, quad.area.centre().y, quad.area.max.y};
    for (std::size_t index = 0; index < quad.quarters.size(); ++index) {
        quads_.push_back({{{xs[index % 2], ys[index / 2]}, {xs[index % 2 + 1], ys[index / 2 + 1]}}});
        quad.quarters[index] = &quads_.back();
    }
    return quad.kind = Quad::Kind::Divided;
}

ClusterTree::Quad& ClusterTree::quadAt(Vec2 point) {
    Quad* quad = &quads_.front();
    while (isDivided(*quad)) {
        const Vec2 centre = quad->area.centre();
        quad = quad->quarters[(point.x < centre.x ? 0 : 1) + (point.y < centre.y ? 0 : 2)];
    }
    return withCluster(*quad);
}

void ClusterTree::setAside(Quad& quad) {
    constexpr std::size_t mostSpares = 4;
    if (!quad.cluster)
        return;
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
    return std::make_unique<Cluster>(area, std::move(walls), radius_);
}

ClusterTree::Quad& ClusterTree::makeCluster(Quad& quad) {
    const Box& area = quad.area;
    quad.cluster = clusterFor(area);
    quad.portals.clear();
    std::vector<Vec2> places;
    const auto addBorderWith = [&](Quad& other) {
        const Segment border{
            {std::max(area.min.x, other.area.min.x), std::max(area.min.y, other.area.min.y)},
            {std::min(area.max.x, other.area.max.x), std::min(area.max.y, other.area.max.y)}};
        if (&other == &quad || border.from == border.to)
            return;
        const int side = area.max.x == other.area.min.x || area.max.y == other.area.min.y ? 0 : 1;
        for (const Vec2 place : quad.cluster->portalsOn(border)) {
            const auto [known, isNew] =
                portalsByPlace_.emplace(place, static_cast<PortalId>(portals_.size()));
            Portal& portal = isNew ? portals_.emplace_back() : portals_[known->second];
            portal.position = place;
            portal.sides[side] = &quad;
            portal.sides[1 - side] = &other;
            portal.nodes[side] = static_cast<Cluster::Node>(places.size());
            places.push_back(place);
            quad.portals.push_back(known->second);
        }
    };
    forEachQuad([&](const Box& other) { return other.overlaps(area); }, addBorderWith);
    if (quad.cluster->isConnectedTo(places))
        return quad;
    quad.cluster->connect(places);
    const std::size_t nodes = quad.cluster->nodes().size();
    bytes_ += 12 * nodes * nodes + 256 * nodes;
    return quad;
}

void ClusterTree::forget(const Box& area) {
    if (forgetIn(quads_.front(), area.grown(Cluster::margin * radius_)))
        return;
    for (Quad& quad : quads_)
        setAside(quad);
    clear();
}

/// False if a quad would now be divided differently.
bool ClusterTree::forgetIn(Quad& quad, const Box& area) {
    if (quad.kind == Quad::Kind::Unknown || !quad.area.overlaps(area))
        return true;
    setAside(quad);
    if (quad.kind == Quad::Kind::Leaf)
        return !isCrowded(quad.area);
    const bool isSame = std::ranges::all_of(quad.quarters, [&](Quad* part) { return forgetIn(*part, area); });
    // A quarter that is crowded makes the whole so.
    const auto isDividedToo = [](const Quad* part) { return part->kind == Quad::Kind::Divided; };
    return isSame && (std::ranges::any_of(quad.quarters, isDividedToo) || isCrowded(quad.area));
}

} // namespace carom
