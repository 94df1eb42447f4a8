#pragma once

#include "checks/proof/bot.h"

namespace carom::proof {

/// A timed gate on the way of a run, and how much later the player could have come to it.
struct TimeToSpare {
    std::size_t mover = 0;
    double seconds = 0;
};

/// It is measured in the real game, by making the player stand in front of each gate for longer and longer.
/// A gate that the run passes twice has its lesser time. `start` is the game in which the run began.
std::vector<TimeToSpare> timesToSpare(const AreaMap& map, const Game& start, const Attempt& run, Pace& pace);

} // namespace carom::proof
