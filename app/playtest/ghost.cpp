#include "playtest/ghost.h"

#include <carom/continuing.h>

namespace carom::editor {

Ghost::Ghost(const Game& game) : own_(game.withBodies({game.bodies().player})) {
    if (std::optional<Player>& player = own_.player())
        player->mode = player->mode == PlayerMode::PushOut ? PlayerMode::Slide : PlayerMode::PushOut;
    start_ = own_.state();
}

void Ghost::follow(const Game& game, const History& history) {
    const auto stepOf = [](const Game& of) { return static_cast<std::int64_t>(of.state().step); };
    // A history that has begun again no longer has the inputs that led here.
    if (stepOf(own_) == history.first())
        start_ = own_.state();
    if (stepOf(own_) > stepOf(game))
        own_.restore(start_);
    if (stepOf(own_) > stepOf(game) || stepOf(own_) < history.first())
        *this = Ghost(game);
    while (stepOf(own_) < stepOf(game))
        own_.step(history.stepTo(stepOf(own_) + 1).input);
}

void Ghost::followEdit(const Game& game) {
    own_ = continuedIn(game, own_);
    start_ = own_.state();
}

} // namespace carom::editor
