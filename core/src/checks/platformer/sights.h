#pragma once

#include "checks/platformer/model/flood.h"

namespace carom::platformer {

/// A level's floors and markers as the designer is shown them, and what the model says of each.
class Sights {
public:
    /// A part of a face that lies on one patch.
    struct Piece {
        std::size_t wall = 0;
        Segment part;
        PatchIndex patch = 0;
        Access access;
    };
    struct Target {
        ThingIndex thing = 0;
        Access access;
    };

    /// `flood` is from `start`. Without a model nothing is known, and there are no floors.
    Sights(const proof::RuleFacts& facts, const Model* model, const Flood* flood, const Game::State& start);

    PlatformReach reach() const;

    std::vector<Piece> pieces; ///< Those of one wall follow each other.
    std::vector<Target> targets;

private:
    void addPieces(const Relief& relief, const Flood& flood, Vec2 start);

    const proof::RuleFacts& facts_;
};

} // namespace carom::platformer
