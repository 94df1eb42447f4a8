#include "checks/moves.h"

#include <carom/text.h>

namespace carom {

const char* titleOf(Move move) {
    constexpr std::array titles{CAROM_TEXT("core", "jump"),       CAROM_TEXT("core", "air jump"),
                                CAROM_TEXT("core", "wall slide"), CAROM_TEXT("core", "wall jump"),
                                CAROM_TEXT("core", "dash"),       CAROM_TEXT("core", "climbing")};
    return titles.at(static_cast<std::size_t>(move));
}

bool hasMove(const Level& level, Move move) {
    const Player& player = level.player.value_or(Player{});
    switch (move) {
    case Move::Jump:
        return player.jump > 0;
    case Move::AirJumps:
        return player.airJumps > 0;
    case Move::WallSlide:
        return player.wallSlide.has_value();
    case Move::WallJump:
        return player.wallJump.has_value();
    case Move::Dash:
        return player.dash > 0;
    case Move::Climb:
        return std::ranges::any_of(level.zones, &Zone::climb);
    }
    return false;
}

} // namespace carom
