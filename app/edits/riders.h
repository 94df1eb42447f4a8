#pragma once

// The markers and zones that a mover carries. They go along when it is moved, copied or grouped.

#include "edits/things.h"

namespace carom::editor {

/// A lift, a spinner or the like, as opposed to a door or to walls that stand still.
bool canCarry(const Mover& mover);
/// A link to a mover that can carry and has a wall in the area, or nothing.
std::string carrierNear(const EditableLevel& level, const Box& area);
/// Whether the zone is no larger than the mover that it rides.
bool fitsOnItsCarrier(const EditableLevel& level, const Zone& zone);

/// The editable riders, in no other closed group, of the movers all of whose walls are selected.
Selection ridersOf(const EditableLevel& level, const Selection& selection, ThingId within);
/// Selects those too.
void selectRiders(Draft& draft);
/// What rode on a mover that the draft has removed stays where it is.
void dropRiders(Draft& draft);

} // namespace carom::editor
