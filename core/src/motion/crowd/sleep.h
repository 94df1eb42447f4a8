#pragma once

// A ball that has come to rest sleeps, and costs next to nothing until something disturbs it.

#include "motion/crowd/pile.h"

namespace carom {

/// Marks the calm balls, and those that fell asleep and that no one has changed and no mover disturbs.
void markSleepers(std::span<MovingBody> balls, const Physics& physics, const Colliders& colliders,
                  SolverCache& cache);
/// After a step, puts to sleep a lone ball that has stopped, and a ball in a pile once it and its neighbours
/// have kept their places for a while. `pile` is null if none was solved in this step.
void updateSleep(std::span<MovingBody> balls, const Physics& physics, const Pile* pile, SolverCache& cache,
                 std::vector<std::uint8_t>& scratch);

} // namespace carom
