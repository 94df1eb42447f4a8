#pragma once

#include <carom/recording.h>

#include <deque>

namespace carom::editor {

/// All that moves in a playtest, at one step.
struct Moment {
    Bodies bodies;
    /// A second player in the other mode, driven by the same keys.
    std::optional<Player> ghost;
    bool operator==(const Moment&) const = default;
};

/// Advances a moment by one step.
void advance(const World& world, Moment& moment, Vec2 move, StepReport* report = nullptr);

/// The past of a playtest among unchanging walls. It keeps each step's input and a moment now and
/// then, and runs the steps between again on demand, which gives the same bits.
class History {
public:
    struct Step {
        Vec2 move;
        bool playerHit = false;
        bool ballHit = false;
    };

    static constexpr std::int64_t keptSteps = 10 * 60 * stepsPerSecond;
    static constexpr std::size_t keptBytes = std::size_t{256} << 20U;

    /// Forgets everything, and begins at `step`.
    void restart(std::int64_t step, const Moment& moment);
    /// Adds a step at the end. `result` is the moment after it.
    void append(const Step& step, const Moment& result);
    /// Forgets what came after `step`.
    void truncate(std::int64_t step);
    /// The designer has changed the last moment, which no input explains.
    void amend(const Moment& moment, bool changesBodies);

    std::int64_t first() const { return keyframes_.front().step; }
    std::int64_t last() const { return first() + std::ssize(steps_); }
    /// The step that leads to moment `step`, which is after first().
    const Step& stepTo(std::int64_t step) const { return steps_[step - first() - 1]; }
    /// Whether that moment is stored, and needs no steps to be run.
    bool keeps(std::int64_t step) const { return keyframeFor(step)->step == step; }
    Moment momentAt(const World& world, std::int64_t step) const;
    /// The start and the inputs of the unbroken run that leads to `step`.
    Recording runUpTo(std::int64_t step) const;
    std::size_t bytes() const;

private:
    struct Keyframe {
        std::int64_t step = 0;
        Moment moment;
        bool breaksRun = false;
    };

    std::deque<Keyframe>::const_iterator keyframeFor(std::int64_t step) const;
    void forgetOldest();

    std::deque<Keyframe> keyframes_{Keyframe{}};
    std::deque<Step> steps_;
};

} // namespace carom::editor
