#pragma once

// The problems that the proof of a platformer reports, in words.

#include "checks/landmarks.h"
#include "checks/platformer/shortfall.h"
#include "checks/platformer/traps/traps.h"
#include "checks/playthrough.h"

namespace carom::platformer {

/// Plays the keys in the real game.
Playthrough played(const Trial& trial, const Controls& keys);

class Wording {
public:
    /// All must outlive it.
    Wording(const Landmarks& landmarks, const proof::RuleFacts& facts, const Trial& trial)
        : landmarks_(landmarks), facts_(facts), trial_(trial) {}

    Problem unfinishable(const std::optional<Shortfall>& shortfall) const;
    /// A softlock, or a doubt if it is not proved.
    Problem trap(const DeadEnd& trap) const;
    Problem tightJump(const Jump& jump, const Controls& solution) const;
    Problem needlessMove(Move move, const Controls& solution) const;
    Problem unreached(ThingIndex marker) const;
    /// At the player's start.
    Problem doubt(const char* reason) const;

private:
    Message nameOf(ThingIndex thing) const { return landmarks_.subjectOf(facts_.book()[thing]).message; }

    const Landmarks& landmarks_;
    const proof::RuleFacts& facts_;
    const Trial& trial_;
};

} // namespace carom::platformer
