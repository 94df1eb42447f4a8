#pragma once

#include "document/document.h"

namespace carom::editor {

/// The marker, if an enemy's is all that is selected.
const Marker* selectedEnemy(const Document& document);
/// In its level, or on a campaign's map in any.
bool hasEnemies(const Document& document);
/// Of one of the level's own markers, in a game of that level.
Vec2 positionOfEnemy(const Level& level, const Game& game, const Marker& marker);
/// Its start, and then the points of its patrol.
std::vector<Vec2> patrolPointsOf(const Marker& marker);

} // namespace carom::editor
