#pragma once

#include "checks/findings.h"
#include "checks/landmarks.h"
#include "checks/proof/prover.h"

namespace carom::platformer {

class Flood;
class Solver;

/// Whether the player can fall out of the level from the solver's start, from which the flood is too.
proof::Answer canFallOut(Solver& solver, const std::optional<Flood>& flood);

/// The verdicts on a platformer's level. A yes is a run of the real game. A no comes from a model that allows
/// the player too much. The calls come in the order in which they stand here.
class Proof {
public:
    /// All must outlive it. The game is from `gameToProve`, and the facts are of its own level.
    Proof(const proof::RuleFacts& facts, const Game& game, Pace& pace);
    ~Proof();

    /// What the model alone says of the floors and markers.
    PlatformReach reach();
    /// Whether it can fall out of the level.
    proof::Answer canLeave();
    /// With only a short search.
    proof::Answer canFinishAtOnce();
    /// Whether the model's no comes of a jump that is too low or too short.
    bool fallsShort() const;
    /// Searches on.
    proof::Answer canFinish();
    /// Whether, where the search has got stuck, the way on needs nearly all of a jump.
    bool missesNarrowly() const;
    /// Plays to the floors and markers and, if the level can be finished, looks for traps and needless moves.
    void complete(const Landmarks& landmarks);

    /// Whether the marker is out of reach, and not merely beyond the jump that keeps the player from the
    /// exit.
    bool rulesOut(ThingIndex marker) const;
    void addTo(CheckReport& report) const;
    /// Its problems of that kind.
    void addTo(Findings& findings, ProblemKind kind) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace carom::platformer
