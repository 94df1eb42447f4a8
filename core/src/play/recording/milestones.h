#pragma once

#include <carom/recording.h>

namespace carom {

/// As the file spells them, in the order of Milestone::Kind.
inline constexpr auto milestoneKindNames = std::to_array<std::string_view>(
    {"take", "open", "teleport", "catch", "finish", "hurt", "die", "lose", "count", "travel"});

/// Follows a game from step to step, and tells the milestones of each.
class MilestoneTracker {
public:
    /// The game must outlive it.
    explicit MilestoneTracker(const Game& game);

    /// Those of the step that was just played, in an order that the level's does not change.
    std::span<const Milestone> afterStep(std::uint64_t step);

private:
    void watchDoors();

    const Game& game_;
    Counts counters_; ///< As of their latest milestones.
    std::vector<std::pair<std::size_t, bool>>
        doors_; ///< Each one's place among the movers, and whether it was shut.
    std::vector<Milestone> found_;
};

/// The first milestone of one step that only one of the two lists has.
std::optional<Difference> differenceOf(std::span<const Milestone> found, std::span<const Milestone> recorded);

} // namespace carom
