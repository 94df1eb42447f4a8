#pragma once

// Finding the lines and the closed shapes that some walls make.

#include "edits/things.h"

namespace carom::editor {

/// Walls that lead one into the next, whichever way each runs.
struct WallRun {
    std::vector<Vec2> corners; ///< One more than the walls. A closed run ends where it starts.
    std::vector<WallId> walls; ///< 0 stands for a doorway.

    bool isClosed() const { return corners.front() == corners.back(); }
};

/// Each goes on for as long as exactly two walls meet, in the direction of its oldest wall.
std::vector<WallRun> runsAmong(const std::vector<const Wall*>& walls);
/// The closed shapes as they were most likely drawn, the oldest first: a shape goes straight on where another
/// crosses it, and may share walls with it. Gaps up to `widestDoorway` count as closed.
std::vector<WallRun> loopsAmong(const std::vector<const Wall*>& walls, double widestDoorway);

/// In id order.
std::vector<const Wall*> selectedWalls(const EditableLevel& level, const Selection& selection);

} // namespace carom::editor
