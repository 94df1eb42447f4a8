#pragma once

// A platformer's box.

#include "edits/things.h"

namespace carom::editor {

Box boundsOfBody(const Player& player);
/// `offset` is from its middle.
bool holds(const RoundedBox& shape, Vec2 offset);
/// Makes it a box of this size, with its feet where they were. A capsule stays one.
void resizeBody(Player& player, Vec2 size);
/// The place nearest to `point` where a body of this size has its feet and its left side on the grid.
Vec2 placeOnGrid(Vec2 point, Vec2 size, double grid);

} // namespace carom::editor
