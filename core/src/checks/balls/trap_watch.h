#pragma once

#include "checks/balls/ball_play.h"

namespace carom {
class Survey;
}

namespace carom::balls {

/// A place where a ball stays whatever is pressed.
struct TrappedBall {
    Vec2 position;
    std::vector<WallId> walls; ///< That it lies on.
    BallRun run;
};

/// Watches a game for balls that stay in one place, and tries to free each with the buttons.
class TrapWatch {
public:
    /// Both must outlive it.
    TrapWatch(const Survey& survey, proof::Budget& budget);

    /// The game has been put in another state.
    void restart(const Game& game);
    /// After each step. `inputs` gives all of the run so far. False once no ball in play is free.
    bool follow(const Game& game, const std::function<InputScript()>& inputs);

    /// One for each place, with the shortest run that was seen to lead there.
    const std::vector<TrappedBall>& traps() const { return traps_; }

private:
    /// Where a ball has been for so many steps.
    struct Leash {
        Vec2 place;
        std::uint64_t steps = 0;
    };
    struct Watched {
        std::array<Leash, 2> leashes; ///< For one that lies still, and one that rocks to and fro.
        bool isHeld = false;          ///< It has been judged since it came there, and is not free.
    };

    bool judge(const Game& game, BodyIndex ball, double reach, const std::function<InputScript()>& inputs);
    bool belongsThere(const Game& game, BodyIndex ball) const;
    TrappedBall* knownAt(const Game& game, BodyIndex ball, double reach, std::span<const WallId> walls);
    bool mayGetFree(const Game& game, BodyIndex ball, double reach);

    const Survey& survey_;
    proof::Budget& budget_;
    Game trial_;
    std::vector<std::string> buttons_;
    std::uint64_t press_;
    std::uint64_t period_;
    std::vector<Watched> watched_; ///< By ball.
    std::vector<TrappedBall> traps_;
};

} // namespace carom::balls
