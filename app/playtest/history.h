#pragma once

#include "playtest/happening.h"

#include <carom/recording.h>

#include <deque>

namespace carom::editor {

/// The past of a playtest in an unchanging level. It keeps each step's input and a state now and then, and
/// plays the steps between again on demand, which gives the same bits.
class History {
public:
    struct Step {
        Input input;
        bool playerHit = false;
        bool ballHit = false;
        std::vector<Happening> happenings;
        double heading = 0; ///< Where the player looked, which is no part of the game.
    };
    static constexpr std::int64_t keptSteps = 10 * 60 * stepsPerSecond;
    static constexpr std::size_t keptBytes = std::size_t{256} << 20U;

    History() : History(Game::State()) {}
    /// Begins at that state's step.
    explicit History(const Game::State& start) : keyframes_{{start}} {}

    /// Adds a step at the end. `result` is the state after it.
    void append(Step step, const Game::State& result);
    /// Forgets what came after `step`.
    void truncate(std::int64_t step);
    /// The designer has changed the last state, which no input explains.
    void amend(const Game::State& state);

    std::int64_t first() const { return keyframes_.front().step(); }
    std::int64_t last() const { return first() + std::ssize(steps_); }
    /// The step that leads to state `step`, which is after first().
    const Step& stepTo(std::int64_t step) const { return steps_[step - first() - 1]; }
    /// Whether the state of that step is one that the designer made.
    bool wasAmended(std::int64_t step) const;
    /// Takes the game to that step.
    void bring(Game& game, std::int64_t step) const;
    /// The start and the inputs of the unbroken run that leads to `step`.
    std::pair<Game::State, InputScript> runUpTo(std::int64_t step) const;
    /// The step in which the level was finished, if that is among those kept.
    std::optional<std::int64_t> finish() const;
    std::size_t bytes() const;

private:
    struct Keyframe {
        Game::State state;
        bool amended = false;

        std::int64_t step() const { return static_cast<std::int64_t>(state.step); }
    };

    std::deque<Keyframe>::const_iterator keyframeFor(std::int64_t step) const;
    void forgetOldest();

    std::deque<Keyframe> keyframes_;
    std::deque<Step> steps_;
};

} // namespace carom::editor
