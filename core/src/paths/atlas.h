#pragma once

#include "paths/district.h"
#include "paths/terrain.h"

#include <deque>

namespace carom {

/// The districts of a terrain for one radius: a square, quartered until each piece has few walls. A piece is
/// divided, and its district made, when it is first asked for. The outcome does not depend on the order.
class Atlas {
public:
    using PortalId = std::uint32_t;

    struct Quad {
        enum class Kind : std::uint8_t { Unseen, Whole, Divided };

        Box area;
        Kind kind = Kind::Unseen;
        std::array<Quad*, 4> quarters{}; ///< In reading order.
        std::unique_ptr<District> district;
        std::vector<PortalId> portals; ///< Of the district's first stops.
    };
    struct Portal {
        Vec2 position;
        std::array<Quad*, 2> sides{}; ///< The left or upper one first.
        std::array<District::Stop, 2> stops{};
    };

    /// It refers to the terrain.
    Atlas(const Terrain& terrain, double radius);

    const Terrain& terrain() const { return terrain_; }
    double radius() const { return radius_; }
    static bool holds(Vec2 point);
    /// With its district. The point must be one that the atlas holds.
    Quad& quadAt(Vec2 point);
    /// Gives a whole quad its district.
    Quad& survey(Quad& quad) { return quad.district ? quad : makeDistrict(quad); }
    /// Visits the whole quads whose areas `wanted` accepts, as long as it accepts those of their parents.
    template <typename Wanted, typename Visit>
    void forEachQuad(Wanted wanted, Visit visit) {
        forEachQuadOf(quads_.front(), wanted, visit);
    }
    const Portal& portal(PortalId id) const { return portals_[id]; }
    std::size_t portalCount() const { return portals_.size(); }

    /// The walls in that area have changed. It ends all searches.
    void forget(const Box& area);
    /// Starts afresh if it has grown large. It ends all searches.
    void trim();

private:
    bool isCrowded(const Box& area) const;
    bool isDivided(Quad& quad) {
        return (quad.kind == Quad::Kind::Unseen ? look(quad) : quad.kind) == Quad::Kind::Divided;
    }
    Quad::Kind look(Quad& quad);
    Quad& makeDistrict(Quad& quad);
    bool forgetIn(Quad& quad, const Box& area);
    void clear();

    template <typename Wanted, typename Visit>
    void forEachQuadOf(Quad& quad, Wanted& wanted, Visit& visit) {
        if (!wanted(quad.area))
            return;
        if (!isDivided(quad))
            return visit(quad);
        for (Quad* quarter : quad.quarters)
            forEachQuadOf(*quarter, wanted, visit);
    }

    const Terrain& terrain_;
    double radius_;
    std::deque<Quad> quads_; ///< The first holds all others.
    std::vector<Portal> portals_;
    std::map<Vec2, PortalId, PointOrder> portalsByPlace_;
    std::size_t bytes_ = 0; ///< Roughly, of all the districts that were made.
};

} // namespace carom
