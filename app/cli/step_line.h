#pragma once

// The line of JSON that `simulate` prints for a step.

#include <carom/game.h>
#include <carom/rules.h>

namespace carom::cli {

/// What a line needs to know of the level, and a game does not tell.
class RunLevel {
public:
    /// Its things are numbered.
    explicit RunLevel(const Level& level);

    bool hasCounters() const { return hasCounters_; }
    bool hasHealth() const { return hasHealth_; }
    /// Where the event's thing is in the file, such as "zones[3]", or "level" if it has none.
    std::string sourceOf(const Event& event) const;

private:
    LinkTargets things_;
    bool hasCounters_ = false;
    bool hasHealth_ = false;
};

std::string stepLine(const Game& game, const RunLevel& level);

} // namespace carom::cli
