#pragma once

// Keeping a run, and proving later that it still comes out the same.

#include <carom/progress.h>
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

    /// Where a body was after a step in which its motion changed. It kept `velocity` until its next one.
    struct Waypoint {
        std::uint64_t step = 0; ///< From 1.
        BodyIndex body = playerBody;
        Vec2 position;
        Vec2 velocity; ///< Units a second.
        bool operator==(const Waypoint&) const = default;
    };

    Bodies start;
    std::vector<Input> inputs;
    std::vector<Waypoint> results; ///< In order of step, then of body.
    bool operator==(const Recording&) const = default;
};

std::uint64_t stepCount(const std::vector<Recording::Input>& inputs);
/// Refuses a run that is too long for a recording, and a move that is too fast.
std::optional<Error> checkRun(const Bodies& start, const std::vector<Recording::Input>& inputs);
/// Refuses a move for one step that is past the speed limit.
std::optional<Error> checkMove(Vec2 move);

/// Runs the inputs from `start` and keeps the results.
Result<Recording> record(const World& world, const Bodies& start, std::vector<Recording::Input> inputs,
                         const Progress& progress = {});

/// The first place where a run departs from its recording.
struct Difference {
    std::uint64_t step = 0; ///< From 1.
    BodyIndex body = playerBody;
    Message message; ///< Names the step, the body and what differs.
};
/// Nothing if the run comes out the same, or if it was cancelled. Paths are compared, not walls' ids, and
/// rounding such as comes of splitting a slanted wall is no difference.
std::optional<Difference> replay(const World& world, const Recording& recording,
                                 const Progress& progress = {});

/// The same with other bodies than the recorded ones, such as a level's own.
std::optional<Difference> replayFrom(const World& world, Bodies bodies, const Recording& recording,
                                     const Progress& progress = {});

std::string recordingText(const Recording& recording);
Result<Recording> parseRecording(std::string_view text);

class JsonWriter; // In text.h.
/// `"player"`, or a ball's index.
void writeBody(JsonWriter& out, BodyIndex body);

} // namespace carom
