#pragma once

#include "checks/platformer/model/flood.h"

namespace carom::platformer {

/// Why a level cannot be finished: the least that the player's jump would have to gain.
struct Shortfall {
    bool isGap = false; ///< It lacks length, and not height.
    double amount = 0;  ///< At least.
    Vec2 position;      ///< Of the ledge that it misses, or else of the thing.
    ThingIndex thing = noThing;
    std::vector<WallId> walls;  ///< That of the ledge, if it is a still one.
    std::vector<bool> isBeyond; ///< By thing: with that gain it could be touched.
};

/// Nothing if no jump would help.
std::optional<Shortfall> shortfallOf(const Model& model, const Game::State& start);

} // namespace carom::platformer
