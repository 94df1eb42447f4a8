#pragma once

#include "edits/things.h"

#include <carom/rooms.h>

namespace carom::editor {

/// The stretch of this width that is as near to `middle` as the wall allows, or all of a shorter wall.
Segment stretchOf(const Wall& wall, Vec2 middle, double width);
/// Gives the wall corners at the ends of a stretch of it, and returns the piece between them.
WallId cutOut(Draft& draft, WallId wall, const Segment& stretch);

/// Where the jambs of a doorway would meet the far face, if the stretch is on one face of a thick wall.
std::optional<Segment> farFaceBehind(const EditableLevel& level, const RoomMap& rooms,
                                     const Segment& stretch);
/// Opens that face, if there is one, and adds jambs with the settings of `near`.
void openBehind(Draft& draft, const RoomMap& rooms, const Wall& near);
/// Opens a stretch of a wall, and whatever face is behind it.
void cutDoorway(Draft& draft, const RoomMap& rooms, WallId wall, const Segment& stretch);
/// Opens a gap of exactly `width` in each selected wall that is long enough, as near to `place` as it fits,
/// or else in the middle.
void cutDoorways(Draft& draft, const RoomMap& rooms, double width, std::optional<Vec2> place);

} // namespace carom::editor
