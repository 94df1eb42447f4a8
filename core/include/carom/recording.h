#pragma once

// Keeping a run, and proving later that it still comes out the same.

#include <carom/game.h>
#include <carom/progress.h>

namespace carom {

/// The input of each step of a run. Steps that have the same input take no more room than one.
class InputScript {
public:
    struct Run {
        std::uint64_t steps = 0;
        Input input;
        bool operator==(const Run&) const = default;
    };

    InputScript() = default;
    InputScript(std::initializer_list<Run> runs);

    void append(const Input& input, std::uint64_t steps = 1);
    std::span<const Run> runs() const { return runs_; }
    std::uint64_t stepCount() const { return ends_.empty() ? 0 : ends_.back(); }
    /// Steps count from 1. Null past the last.
    const Input* inputOf(std::uint64_t step) const;
    bool operator==(const InputScript&) const = default;

private:
    std::vector<Run> runs_;
    std::vector<std::uint64_t> ends_; ///< The last step of each run.
};

/// Where a body was after a step. Unless the recording is `sampled`, it has one whenever its motion changed,
/// and kept `velocity` until the next.
struct Waypoint {
    std::uint64_t step = 0; ///< From 1.
    BodyIndex body = playerBody;
    Vec2 position;
    Vec2 velocity; ///< Units a second.
    bool operator==(const Waypoint&) const = default;
};

/// Something that happened in a run, and that the bodies' paths need not show.
struct Milestone {
    enum class Kind { Take, Open, Teleport, Catch, Finish, Hurt, Die, Lose, Count, Travel };

    std::uint64_t step = 0; ///< From 1.
    Kind kind = Kind::Take;
    std::string name;        ///< Of the key or the counter, or else of the door, zone, enemy, exit or level.
    Vec2 position;           ///< Of a door, which tells it from others whatever their names.
    std::uint64_t count = 0; ///< That a rule has brought a counter to.
    bool operator==(const Milestone&) const = default;
};

/// A playtest: where it began, what was pressed, and what came of it.
struct Recording {
    Bodies start;
    InputScript inputs;
    std::vector<Waypoint> results; ///< In order of step, then of body.
    /// Gravity or drag curves its paths. A body that moves has a result each second, at the
    /// end, and after its hits, but those at least a sixth of a second apart.
    bool sampled = false;
    std::optional<Situation> situation; ///< At the start, if that was not the level's first.
    bool withoutEnemies = false;        ///< It was played after Game::removeEnemies, as a solution is.
    /// In order of step. Absent in a recording of release 1.1 or earlier, of which only the paths are known.
    std::optional<std::vector<Milestone>> milestones;

    /// A level of a campaign that was left before the recording began.
    struct Earlier {
        std::string level;
        std::uint64_t shots = 0;
        Visit::Kept kept;
        bool operator==(const Earlier&) const = default;
    };
    std::string level; ///< In which it begins, if it is of a campaign.
    std::vector<Earlier> earlier;
    bool operator==(const Recording&) const = default;
};

/// Refuses a run that is too long for a recording, and a move that is too fast.
std::optional<Error> checkRun(const Recording& recording);
/// Refuses a move for one step that is past the speed limit.
std::optional<Error> checkMove(Vec2 move);

/// Plays the inputs from where the game stands, and keeps the results.
Result<Recording> record(Game game, InputScript inputs, const Progress& progress = {});

/// The first place where a run departs from its recording.
struct Difference {
    std::uint64_t step = 0; ///< From 1.
    BodyIndex body = playerBody;
    Message message; ///< Names the step, the body and what differs.
};
/// Nothing if the run comes out the same, or if it was cancelled. Paths and milestones are compared, not ids,
/// and rounding such as comes of splitting a slanted wall is no difference.
std::optional<Difference> replay(Game game, const Recording& recording, const Progress& progress = {});
/// Puts the game where the recording begins.
void rewindTo(Game& game, const Recording& recording);
/// As `replay`, with the game's own bodies in place of the recorded ones.
std::optional<Difference> replayWithOwnBodies(Game game, const Recording& recording,
                                              const Progress& progress = {});

std::string recordingText(const Recording& recording);
Result<Recording> parseRecording(std::string_view text);

} // namespace carom
