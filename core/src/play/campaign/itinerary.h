#pragma once

#include "play/stage.h"

#include <carom/atlas.h>

namespace carom {

/// A level of a campaign, ready to be played. It never changes.
struct Venue {
    explicit Venue(const Level& played)
        : world(std::make_shared<const World>(played)),
          stage(std::make_shared<const Stage>(played, *world)), bodies{played.player, played.balls} {}

    std::shared_ptr<const World> world;
    std::shared_ptr<const Stage> stage;
    Bodies bodies; ///< At the start.
};

/// What a game has of its campaign. Copies of the game share it, so one that makes a venue gets a new one.
struct Itinerary {
    std::shared_ptr<const Atlas> atlas;
    std::vector<std::shared_ptr<const Venue>> venues; ///< By level. Null until the game comes there.
};

/// Takes a game of a campaign to that level, as if it began there, and returns its state.
Game::State firstStateOf(Game& game, std::size_t level);

} // namespace carom
