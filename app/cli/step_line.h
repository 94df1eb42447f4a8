#pragma once

// The line of JSON that `simulate` prints for a step.

#include "formats/formats.h"

#include <carom/game.h>
#include <carom/rules.h>

namespace carom::cli {

/// What a line needs to know of the level or the campaign, and a game does not tell.
class RunLevel {
public:
    /// Its things are numbered.
    explicit RunLevel(const Imported& imported);

    bool hasCounters() const { return hasCounters_; }
    bool hasHealth() const { return hasHealth_; }
    /// Where the event's thing is in the file, such as "zones[3]", or "level" if it has none.
    std::string sourceOf(const Event& event, std::size_t level) const;

private:
    void add(const Level& level);

    std::vector<LinkTargets> things_; ///< By level.
    bool hasCounters_ = false;
    bool hasHealth_ = false;
};

/// `before` is the level of a campaign in which the step began.
std::string stepLine(const Game& game, const RunLevel& level, std::size_t before);

} // namespace carom::cli
