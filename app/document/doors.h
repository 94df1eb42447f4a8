#pragma once

#include "document/document.h"

namespace carom::editor {

/// Where a door would go.
struct DoorSite {
    Segment span;
    WallId wall = 0; ///< The wall that the door is cut from, or 0 in a doorway or a corridor.
};

/// A short wall, a piece of a long one round `snapped`, the doorway between two corners, or a line
/// across a corridor. In a side view also a gate from floor to ceiling, but never a piece of the ground.
std::optional<DoorSite> doorSiteAt(const Document& document, const RoomMap& rooms, Vec2 point, Vec2 snapped,
                                   double pixel);

/// A door along a drag that runs through the open from one still wall to another.
std::optional<DoorSite> doorSiteAlong(const Document& document, const RoomMap& rooms, const Segment& drag);

enum class DoorModel { Sliding, Swinging, Secret, Rising }; ///< A secret one slides, and looks like its wall.
/// A door across the span. A sliding one goes into the wall beside it. A swinging one has its hinge at the
/// end that is nearer to `point`, and opens to that point's side.
Mover doorAcross(const EditableLevel& level, const Segment& span, DoorModel model, Vec2 point);
/// It is selected. A thick wall is opened behind it.
void addDoor(Draft& draft, const RoomMap& rooms, const DoorSite& site, DoorModel model, Vec2 point,
             std::uint32_t layer);
/// Of the selected walls.
void makeDoor(Draft& draft, DoorModel model);

} // namespace carom::editor
