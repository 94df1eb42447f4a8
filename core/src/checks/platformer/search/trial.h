#pragma once

#include "checks/platformer/frame.h"
#include "play/game_step.h"
#include "play/stage.h"

#include <carom/pace.h>
#include <carom/recording.h>

namespace carom::platformer {

/// The keys that are held in one step.
struct Control {
    static constexpr int mostButtons = 3;

    std::int8_t run : 2 = 0;   ///< 1 is to the right.
    std::int8_t climb : 2 = 0; ///< 1 is down, which also drops through a one-way floor.
    bool jump : 1 = false;
    bool dash : 1 = false;
    std::uint8_t button : 2 = 0; ///< One of the movers', counted from 1.

    int code() const { return (run & 3) | (climb & 3) << 2 | int{jump} << 4 | int{dash} << 5 | button << 6; }
    bool operator==(const Control& other) const { return code() == other.code(); }
};
/// One for each step.
using Controls = std::vector<Control>;

/// A state of the game, in little room: what seldom changes is shared with other snapshots.
struct TrialState {
    /// What may change in every step, besides the player.
    struct Passing {
        std::vector<MoverState> movers;
        std::vector<RuleTimer> timers;
        std::vector<Stay> stays;
        std::vector<Touching> touchings;
        std::vector<Ball> balls;
        SolverCache cache;
        bool operator==(const Passing&) const = default;
    };

    Vec2 position;
    Footing footing;
    std::uint64_t step = 0;
    std::shared_ptr<const Passing> passing;
    std::shared_ptr<const Situation> lasting; ///< Without all of the above.

    bool isFooted() const { return footing.grounded || footing.climbing; }
};

/// Steps the real game back and forth, and counts the work.
class Trial {
public:
    /// The game and the pace must outlive it. The game has a player, and `bounds` holds its level at rest.
    Trial(const Game& start, Box bounds, Pace& pace);

    void step(Control control);
    /// Lets the time of a step pass, while the player is out of the level.
    void stepWithoutPlayer();
    TrialState save();
    void load(const TrialState& snapshot);

    const Game::State& state() const { return state_; }
    const Situation& situation() const { return state_.situation; }
    const Footing& footing() const { return state_.situation.footing; }
    const Player& player() const {
        return *state_.bodies.player;
    } // NOLINT(bugprone-unchecked-optional-access)
    Vec2 position() const { return player().position; }
    bool isFooted() const { return footing().grounded || footing().climbing; }
    const Frame& frame() const { return frame_; }
    const Stage& stage() const { return stageOf(start_); }
    const Game& start() const { return start_; }
    int buttonCount() const { return static_cast<int>(buttons_.size()); }

    // Of the last step.
    std::span<const Event> events() const { return events_; }
    /// It has died, or been sent back in another way.
    bool hasRestarted() const { return hasRestarted_; }
    bool isHurt() const { return isHurt_; }
    bool wasTeleported() const { return wasTeleported_; }
    /// Whose rule has ended the run, if that step did.
    ThingIndex endedBy() const { return workspace_.endedBy; }
    /// The wall that the player hit last, or 0 if it has hit none.
    WallId wallHit() const { return wallHit_; }

    /// Whether it has fallen below all that the level has, never to come back.
    bool hasFallenOut() const { return dot(position(), frame_.down) > abyss_; }
    /// In steps of a level without movers and balls.
    std::uint64_t work() const { return work_; }
    InputScript scriptOf(const Controls& controls) const;

private:
    Input inputOf(Control control) const;
    void swapPassing();

    const Game& start_;
    Pace& pace_;
    Frame frame_;
    Game::State state_;
    Workspace workspace_;
    std::vector<Event> events_;
    std::vector<std::string> buttons_;
    std::vector<std::optional<Input>> inputs_; ///< By code.
    int code_ = -1;                            ///< Of the state's input.
    TrialState::Passing aside_;                ///< Empty, but while a snapshot is made.
    TrialState last_;
    double abyss_ = 0;
    std::uint64_t work_ = 0;
    std::uint64_t stepCost_ = 1;
    WallId wallHit_ = 0;
    bool hasRestarted_ = false;
    bool isHurt_ = false;
    bool wasTeleported_ = false;
};

} // namespace carom::platformer
