#pragma once

// Changing the ground with a drawn shape: rooms that unite and cut, corridors and thick walls. Clipper says
// where the new outline runs. Walls are cut at their own crossings, so none takes on its rounding.

#include "edits/things.h"
#include "shapes/polygons.h"

#include <carom/rooms.h>

namespace carom::editor {

struct Carving {
    Rings shape;
    Ground ground = Ground::Floor;
    Combination how = Combination::Unite;
    /// Walls inside these outlines are left alone.
    Rings spared;
    /// The settings of the new wall whose middle is here.
    std::function<Wall(Vec2)> model;
};

/// Takes away the still walls that the shape covers, and adds those of its sides that now bound the ground.
/// `rooms` is of the level before the draft. Returns the new walls.
std::vector<WallId> carve(Draft& draft, const RoomMap& rooms, const Carving& carving);

/// Floor, unless the shape overlaps none but does overlap something solid.
Ground groundUnder(const RoomMap& rooms, const Rings& shape);
/// A corridor's line, with each end that is at a room taken far enough in for all its width to open.
std::vector<Vec2> reachingIntoRooms(const RoomMap& rooms, std::vector<Vec2> line, double width);
/// The rooms in which the line starts and ends, unless one holds both ends.
Rings roomsAtEndsOf(const EditableLevel& level, const RoomMap& map, const std::vector<Vec2>& line);

} // namespace carom::editor
