#pragma once

#include "playtest/history.h"

namespace carom::editor {

/// A second player in the other mode, driven by the same keys. It plays a game of its own, so showing or
/// hiding it leaves the playtest's past alone.
class Ghost {
public:
    /// It sets out from where the game's player is.
    explicit Ghost(const Game& game);

    /// Brings it to the game's step. Where that is before it set out, it sets out anew.
    void follow(const Game& game, const History& history);
    /// It stays where it is in a level that was edited, and that `game` has followed.
    void followEdit(const Game& game);
    const std::optional<Player>& player() const { return own_.bodies().player; }

private:
    Game own_;
    Game::State start_;
};

} // namespace carom::editor
