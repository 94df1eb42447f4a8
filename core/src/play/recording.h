#pragma once

#include "level/progress.h"

#include <carom/simulation.h>

namespace carom {

/// A playtest: where it began, what was pressed, and what came of it.
struct Recording {
    /// The player wants `move` in each of `steps` steps.
    struct Input {
        std::uint64_t steps = 0;
        Vec2 move;
        bool operator==(const Input&) const = default;
    };

    Bodies start;
    std::vector<Input> inputs;
};

/// Runs the inputs from `start` and keeps the results.
Result<Recording> record(const World& world, const Bodies& start, std::vector<Recording::Input> inputs,
                         const Progress& progress = {});

/// The first place where a run departs from its recording.
struct Difference {
    std::uint64_t step = 0; ///< From 1.
    BodyIndex body = playerBody;
    Message message; ///< Names the step, the body and what differs.
};
/// Nothing if the run comes out the same, or if it was cancelled.
std::optional<Difference> replay(const World& world, const Recording& recording,
                                 const Progress& progress = {});

std::string recordingText(const Recording& recording);
Result<Recording> parseRecording(std::string_view text);

} // namespace carom
