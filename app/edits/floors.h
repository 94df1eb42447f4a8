#pragma once

// Making floors, staircases and lifts.

#include "edits/things.h"

#include <carom/floors.h>

namespace carom::editor {

/// What a player climbs, unless the designer says otherwise.
inline constexpr double usualStep = 24;

/// The one that counts at the point, among those on shown layers. Null if there is none.
const Floor* floorAt(const EditableLevel& level, Vec2 point);
/// Whether all its points are corners of walls, as those of a room's floor are.
bool fillsARoom(const EditableLevel& level, const Floor& floor);
/// The outline of the room that the point is in, without the points that add nothing. Empty if there is none.
std::vector<Vec2> floorOutlineAt(const EditableLevel& level, Vec2 point);
/// The floor at the point, unless it reaches well beyond the room with this outline.
const Floor* floorOfRoom(const EditableLevel& level, Vec2 point, std::span<const Vec2> outline);

/// Its ceiling goes up too, where it would otherwise leave less room than before and too little to walk in.
void setHeight(Floor& floor, double height, const Level& level);
/// With the ceiling and the looks of the floor that it lies on.
Floor newFloor(const EditableLevel& level, std::vector<Vec2> points, double height, std::uint32_t layer);
/// Adds it below the smaller floors that it would hide, and selects it.
ThingId addFloor(Draft& draft, Floor floor);
/// Gives these floors new ids, so that they count where they overlap others. Returns those ids.
std::vector<ThingId> bringToTop(Draft& draft, const std::vector<ThingId>& floors);
/// A player that climbs nothing gets the usual step with the level's first floor.
void giveStepWithFloors(Draft& draft);

/// The treads along a line, which join the heights at its ends. In a corridor they reach from wall to wall.
struct Staircase {
    std::vector<Floor> treads;
    double from = 0;
    double to = 0;
};
Staircase staircaseAlong(const EditableLevel& level, Segment line, double width, std::uint32_t layer);

/// Makes the selected floors one lift, which rests at the lowest floor beside them and rises to the highest.
/// Returns how far it rises.
double makeFloorLift(Draft& draft);

} // namespace carom::editor
