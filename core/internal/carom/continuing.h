#pragma once

#include <carom/game.h>

namespace carom {

/// What Game::follow makes of `game`, given any game of the edited level. That one may have been made on
/// another thread, or may serve several. The result has its world.
Game continuedIn(const Game& edited, const Game& game);

} // namespace carom
