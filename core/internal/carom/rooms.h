#pragma once

// The areas that a level's walls enclose. Link carom::authoring.

#include <carom/geometry.h>
#include <carom/pace.h>
#include <carom/progress.h>
#include <carom/world.h>

namespace carom {

struct Edit; // In editing.h.

enum class Ground : std::uint8_t {
    Void,  ///< Outside the level, and the wide spaces between its corridors.
    Floor, ///< Meant to be walked on.
    Solid, ///< The inside of a pillar or of a thick wall.
};

/// An area with walls all round it. Open doorways within it do not divide it, and doors do.
struct Enclosure {
    Ground ground = Ground::Floor;
    /// The outer one first, and then its holes. On screen the inside is to the right of each.
    std::vector<std::vector<Vec2>> outlines;
    Box bounds;
    /// A floor to which no door, one-way wall or teleporter leads from the player's.
    bool isWalledOff = false;
};

/// Worked out from the walls of the shown layers, with movers at rest. docs/rooms.md gives the rules.
/// Immutable, so any thread may ask.
class RoomMap {
public:
    /// Throws WorkCancelled if `progress` says to give up. It keeps no reference to the level. One that has
    /// neighbours in a campaign can be entered from outside.
    explicit RoomMap(const Level& level, const Progress& progress = {}, bool hasNeighbours = false);
    RoomMap(const RoomMap&) = delete;
    RoomMap& operator=(const RoomMap&) = delete;
    ~RoomMap();

    /// None if the walls cross each other so often that the work was given up.
    const std::vector<Enclosure>& enclosures() const { return enclosures_; }
    Ground groundAt(Vec2 point) const;
    /// Whether the outside is rock, as it is round a drawn room. Round painted ground it is open air.
    bool isOutsideSolid() const;
    /// In a solid, or in a void that is not open air.
    bool isSolidAt(Vec2 point) const;
    /// Row by row, the ground in the middle of each pixel of `area`.
    std::vector<Ground> mask(const Box& area, int columns, int rows) const;
    /// Holds all the places where the two have different ground.
    Box differenceFrom(const RoomMap& other) const;
    /// True only if it is also the map of its level after the edit. It takes no longer than the edit is
    /// large.
    bool holdsAfter(const Edit& edit) const;

private:
    struct Parts;

    std::vector<Enclosure> enclosures_;
    std::unique_ptr<Parts> parts_;
};

/// The outline of the room that the point is in, which ends at its doorways and at the mouths of its
/// corridors. Empty if there is none. It looks only as far as it must, and at the walls of shown layers.
/// The level's walls are in id order, and are those of the world.
std::vector<Vec2> roomAround(const Level& level, const World& world, Vec2 point);

} // namespace carom
