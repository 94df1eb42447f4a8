#pragma once

// A mover is not selected itself: it is shown and changed through any of its walls and floors.

#include "edits/things.h"
#include "looks/mover_kinds.h"

namespace carom::editor {

/// Its walls and floors.
Selection partsOf(const Mover& mover);
/// The movers of the selected walls and floors, in id order.
std::vector<const Mover*> selectedMovers(const EditableLevel& level, const Selection& selection);
/// Also fills in what a new trigger, or a first turn, needs.
void changeMover(Draft& draft, const Mover& old, const std::function<void(Mover&)>& change);
void changeSelectedMovers(Draft& draft, const std::function<void(Mover&)>& change);

enum class MoverModel { Lift, Flipper, Spinner };
/// Makes a mover of the selected walls, which leave any mover that they had.
void makeMover(Draft& draft, MoverModel model);
/// Takes the selected walls and floors out of their movers.
void makeStill(Draft& draft);

/// The displacements that it goes through: none at rest, its stops, and its slide.
std::vector<Vec2> routeOf(const Mover& mover);
/// The far end of each selected mover becomes a stop, from which it goes on to one side.
void addStop(Draft& draft);

/// `walls` must not be empty.
const Wall& longestOf(const std::vector<Wall>& walls);
/// The line of `guide`, for as far as the walls reach along it. A door closes this.
Segment spanOf(const std::vector<Wall>& walls, const Wall& guide);

/// The points by which a mover is drawn and handled, at rest.
struct MoverFrame {
    Box bounds;
    Vec2 pivot; ///< The middle, for a mover that has never been given one.
    Vec2 tip;   ///< The corner that is farthest from the pivot.
    /// Where the arrow of its slide starts.
    Vec2 anchor;
};
MoverFrame frameOf(const EditableLevel& level, const Mover& mover);

} // namespace carom::editor
