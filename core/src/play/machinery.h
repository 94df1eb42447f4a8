#pragma once

// What sets movers going: buttons, touches, and the keys that the player takes.

#include "motion/traffic.h"
#include "play/stage.h"

namespace carom {

/// Before a step. `mayRun` gets a 1 for each mover that is not locked.
void triggerMovers(const Stage& stage, Situation& situation, const Input& input,
                   std::vector<std::uint8_t>& mayRun);
/// The player has touched this wall. If it is a door that the player can open, it opens from the next step
/// on.
void touchMover(const Stage& stage, Situation& situation, WallId wall);
/// Takes the keys, and finds the exits, that the player's circle touched along its path.
void takePrizes(const Stage& stage, Situation& situation, std::span<const Traffic::Footprint> path,
                double radius, std::vector<Event>& events);

} // namespace carom
