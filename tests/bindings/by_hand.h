#pragma once

// Turns a solution into what a person can do with four arrows and some buttons, among the enemies.

#include <carom/game.h>
#include <carom/recording.h>

namespace carom::testing {

/// One for each step. A `move` is the arrows that are down, with -1, 0 or 1 for each axis. Empty if no way to
/// the end was found.
std::vector<Input> playedByHand(const Game& start, const InputScript& solution);

} // namespace carom::testing
