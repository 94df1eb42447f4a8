#pragma once

// What floors, lifts and rising doors do to the player in a step, besides the ledges that it runs into.

#include "motion/colliders.h"
#include "play/stage.h"

namespace carom {

/// Stops each lift and rising door that would leave the player less headroom than its height.
void stopRisesAtPlayer(const Stage& stage, Game::State& state, MoverTracks& tracks,
                       std::vector<Event>& events);

/// Appends the ledges on the player's way that do not stop it, since it still overlaps a floor that is high
/// enough: the far side of a crack, or the inner corner of a walkway. `walls` let those through that are
/// listed.
void appendLedgesInStride(const FloorSet& floors, const Game::State& state, const Colliders& walls,
                          std::vector<WallId>& ledges);

/// Appends the lifts that the player stands on.
void appendLiftsUnderPlayer(const FloorSet& floors, const Game::State& state, std::vector<MoverIndex>& lifts);

} // namespace carom
