#pragma once

#include "checks/findings.h"

namespace carom {
class Survey;
}

namespace carom::balls {

/// What the checks make of a game of balls.
struct BallVerdicts {
    std::optional<bool> finishable;
    Message whyUnknown;
    std::shared_ptr<const InputScript> solution;
    std::vector<AimedShot> shots;
    std::optional<bool> softlockFree;
    bool proved = false;
    std::vector<Problem> problems;

    void addTo(CheckReport& report) const;
    /// Its problems of that kind.
    void addTo(Findings& findings, ProblemKind kind) const;
};

/// Nothing if the level has a player, or no balls, or there is nothing to play it for.
std::optional<BallVerdicts> proveBalls(const Survey& survey);

} // namespace carom::balls
