#pragma once

#include "checks/proof/budget.h"
#include "checks/proof/rule_facts.h"

#include <carom/recording.h>

namespace carom {

/// A run of the real game from the level's start, as far as it has come. It is the evidence for a yes.
struct Playthrough {
    explicit Playthrough(const Game& start) : game(start), path{position()} {}

    Vec2 position() const { return game.positionOf(playerBody); }
    /// Plays a step, and charges it by the bodies, movers and events that it has.
    void step(const Input& input, proof::Budget& budget);
    /// Adds the player's position to `path`.
    void markPosition();

    Game game;
    InputScript inputs;
    std::vector<Vec2> path;
};

/// What all playthroughs of one check may cost together: 1,000,000 steps, or fewer with many balls or movers.
inline constexpr std::size_t playBudget = 10'000'000;

/// The game, at its start, as verdicts play it. It has no enemies.
Game gameToProve(Game game, const proof::RuleFacts& facts);

} // namespace carom
