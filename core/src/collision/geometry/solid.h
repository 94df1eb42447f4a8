#pragma once

#include "collision/geometry/tolerances.h"

#include <carom/geometry.h>
#include <carom/world.h>

#include <array>

namespace carom {

/// What a wall may let through, as bits in the order of `standardPasses`.
enum class BodyType : std::uint8_t { Nothing = 0, Player = 1, Ball = 2, Enemy = 4, Sight = 8 };

/// Nothing for any other name.
inline BodyType bodyTypeNamed(std::string_view body) {
    const auto place = std::ranges::find(standardPasses, body) - standardPasses.begin();
    return place == std::ssize(standardPasses) ? BodyType::Nothing : BodyType(1U << place);
}

/// What few walls have, and so is kept apart from them.
struct WallMaterial {
    double friction = 0;
    double kick = 0;
    bool smooth = false;
    std::uint8_t passes = 0;

    bool lets(BodyType bodyType) const { return (passes & static_cast<std::uint8_t>(bodyType)) != 0; }
    /// False for that of a plain wall.
    explicit operator bool() const { return friction > 0 || kick > 0 || smooth || passes != 0; }
};

/// What collisions need of a wall. The ends are in a fixed order, so that the direction in which a wall was
/// drawn cannot change even the rounding of a result.
struct Solid {
    Segment segment;
    double bounce = 1;
    WallId id : 61 = 0; ///< 0 in a free slot.
    WallId oneWay : 1 = 0;
    WallId reversed : 1 = 0;    ///< It was drawn from `segment.to` to `segment.from`.
    WallId hasMaterial : 1 = 0; ///< Its grid has a WallMaterial for it.

    static Solid of(const Wall& wall) {
        Solid solid{{}, wall.bounce, wall.id, wall.oneWay};
        solid.place(wall.from, wall.to);
        return solid;
    }
    void place(Vec2 from, Vec2 to) {
        const std::size_t first = PointOrder{}(to, from) ? 1 : 0;
        const std::array ends{from, to};
        segment = {ends[first], ends[1 - first]};
        reversed = first;
    }
    /// Where its drawing began, and where it ended.
    Vec2 tail() const { return reversed ? segment.to : segment.from; }
    Vec2 head() const { return reversed ? segment.from : segment.to; }
    Vec2 along() const { return segment.to - segment.from; }
    /// Points to the left of the way it was drawn, and is as long as the wall.
    Vec2 front() const { return leftOf(along()) * (1 - 2.0 * reversed); }
};

/// An order of walls by where they lie, in which only copies of one wall differ by their ids. Choosing by it
/// keeps a result the same when the walls are renumbered.
bool liesBefore(const Solid& a, const Solid& b);

/// Whether they lie in one place, and block from the same sides.
inline bool blockAlike(const Solid& a, const Solid& b) {
    return a.segment == b.segment && a.oneWay == b.oneWay && (!a.oneWay || a.reversed == b.reversed);
}

/// How a wall lies from a body's centre.
struct Contact {
    const Solid* wall = nullptr;
    Vec2 point;  ///< The wall's nearest.
    Vec2 normal; ///< Of unit length, towards the centre. The wall's front when the centre is on it.
    double distance = 0;
    bool atEnd = false; ///< The centre is beyond an end of the wall.
    /// A box's sharp corner meets the wall's end. The wall then blocks less than its normal says.
    bool atCorner = false;

    Hit hitAt(double t) const { return {wall->id, t, point, normal}; }
};
Contact contactWith(const Solid& wall, Vec2 centre);

/// How deep a body that touched a wall near `place` may be in it, once a game has kept its position as
/// floats.
double storageMargin(Vec2 place, double radius);

/// False for a one-way wall that the body is behind, or is passing through: deeper in than the storage
/// margin.
bool isSolidFor(const Contact& contact, double radius);

/// The radius that a body collides with.
inline double bodyRadius(double radius) {
    return radius > tolerance::pointRadius ? radius : tolerance::pointRadius;
}

} // namespace carom
