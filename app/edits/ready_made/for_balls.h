#pragma once

// The rules of the bumpers and the pockets that the fixture tool draws.

#include "edits/things.h"

namespace carom::editor {

/// Each ball that hits them adds to the score.
void makeWallsScore(Draft& draft, std::vector<WallId> walls);
/// It takes object balls, and gives the cue ball back. The level is won once it has taken them all. If no
/// ball is the cue ball, the first becomes that.
void makeZonePocket(Draft& draft, Zone& zone);
/// Whether the level has pockets, and no cue ball yet.
bool lacksCueBall(const Level& level);

} // namespace carom::editor
