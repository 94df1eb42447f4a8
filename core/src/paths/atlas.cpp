#include "paths/atlas.h"

namespace carom {
namespace {

/// Larger districts make a search shorter, and cost the cube of this to make.
constexpr std::size_t mostWallsInADistrict = 64;
constexpr std::size_t mostBytes = std::size_t{256} << 20U;

/// Holds any level, and the way round it for any radius. It is set off by an odd share, so that no border
/// lies where a designer would put the middle of a corridor.
constexpr double rootSize = 0x1p27;
constexpr Vec2 rootCorner{-0.33719 * rootSize, -0.33983 * rootSize};
constexpr Box rootArea{rootCorner, rootCorner + Vec2{rootSize, rootSize}};

} // namespace

Atlas::Atlas(const Terrain& terrain, double radius) : terrain_(terrain), radius_(radius) {
    clear();
}

bool Atlas::holds(Vec2 point) {
    return rootArea.contains(point);
}

void Atlas::clear() {
    quads_.clear();
    quads_.push_back({rootArea});
    portals_.clear();
    portalsByPlace_.clear();
    bytes_ = 0;
}

void Atlas::trim() {
    if (bytes_ > mostBytes)
        clear();
}

bool Atlas::isCrowded(const Box& area) const {
    // Below a few radii, a quarter has nearly all the walls round it that the whole has.
    const double size = area.size().x;
    if (size < std::max(radius_ / 4, tolerance::storage))
        return false;
    const std::size_t most = mostWallsInADistrict * (size < 4 * radius_ ? 8 : 1);
    return terrain_.wallsIn(area.grown(bendReach * radius_), most).size() > most;
}

Atlas::Quad::Kind Atlas::look(Quad& quad) {
    if (!isCrowded(quad.area))
        return quad.kind = Quad::Kind::Whole;
    const std::array xs{quad.area.min.x, quad.area.centre().x, quad.area.max.x};
    const std::array ys{quad.area.min.y, quad.area.centre().y, quad.area.max.y};
    for (std::size_t index = 0; index < quad.quarters.size(); ++index) {
        quads_.push_back({{{xs[index % 2], ys[index / 2]}, {xs[index % 2 + 1], ys[index / 2 + 1]}}});
        quad.quarters[index] = &quads_.back();
    }
    return quad.kind = Quad::Kind::Divided;
}

Atlas::Quad& Atlas::quadAt(Vec2 point) {
    Quad* quad = &quads_.front();
    while (isDivided(*quad)) {
        const Vec2 centre = quad->area.centre();
        quad = quad->quarters[(point.x < centre.x ? 0 : 1) + (point.y < centre.y ? 0 : 2)];
    }
    return survey(*quad);
}

Atlas::Quad& Atlas::makeDistrict(Quad& quad) {
    const Box& area = quad.area;
    quad.district =
        std::make_unique<District>(area, terrain_.wallsIn(area.grown(District::margin * radius_)), radius_);
    quad.portals.clear();
    std::vector<Vec2> places;
    const auto addBorderWith = [&](Quad& other) {
        const Segment border{
            {std::max(area.min.x, other.area.min.x), std::max(area.min.y, other.area.min.y)},
            {std::min(area.max.x, other.area.max.x), std::min(area.max.y, other.area.max.y)}};
        if (&other == &quad || border.from == border.to)
            return;
        const int side = area.max.x == other.area.min.x || area.max.y == other.area.min.y ? 0 : 1;
        for (const Vec2 place : quad.district->portalsOn(border)) {
            const auto [known, isNew] =
                portalsByPlace_.emplace(place, static_cast<PortalId>(portals_.size()));
            Portal& portal = isNew ? portals_.emplace_back() : portals_[known->second];
            portal.position = place;
            portal.sides[side] = &quad;
            portal.sides[1 - side] = &other;
            portal.stops[side] = static_cast<District::Stop>(places.size());
            places.push_back(place);
            quad.portals.push_back(known->second);
        }
    };
    forEachQuad([&](const Box& other) { return other.overlaps(area); }, addBorderWith);
    quad.district->connect(places);
    const std::size_t stops = quad.district->stops().size();
    bytes_ += 12 * stops * stops + 256 * stops;
    return quad;
}

void Atlas::forget(const Box& area) {
    if (!forgetIn(quads_.front(), area.grown(District::margin * radius_)))
        clear();
}

/// False if a quad would now be divided differently.
bool Atlas::forgetIn(Quad& quad, const Box& area) {
    if (quad.kind == Quad::Kind::Unseen || !quad.area.overlaps(area))
        return true;
    quad.district.reset();
    if (quad.kind == Quad::Kind::Whole)
        return !isCrowded(quad.area);
    const bool isSame = std::ranges::all_of(quad.quarters, [&](Quad* part) { return forgetIn(*part, area); });
    // A quarter that is crowded makes the whole so.
    const auto isDividedToo = [](const Quad* part) { return part->kind == Quad::Kind::Divided; };
    return isSame && (std::ranges::any_of(quad.quarters, isDividedToo) || isCrowded(quad.area));
}

} // namespace carom
