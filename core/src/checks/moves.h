#pragma once

#include <carom/checks.h>

namespace carom {

inline constexpr std::array allMoves{Move::Jump,     Move::AirJumps, Move::WallSlide,
                                     Move::WallJump, Move::Dash,     Move::Climb};

/// The player's member that names the key which the move needs.
inline std::string Player::*lockOf(Move move) {
    constexpr std::array locks{&Player::jumpNeeds,     &Player::airJumpsNeeds, &Player::wallSlideNeeds,
                               &Player::wallJumpNeeds, &Player::dashNeeds,     &Player::climbNeeds};
    return locks.at(static_cast<std::size_t>(move));
}
inline const std::string& keyNameOf(const Player& player, Move move) {
    return player.*lockOf(move);
}

/// Whether the level's player has the move, once it is unlocked, and anything to use it on.
bool hasMove(const Level& level, Move move);

} // namespace carom
