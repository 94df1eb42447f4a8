#pragma once

#include <carom/level.h>

namespace carom::editor {

/// Kinds of game, as bits. The editor offers a level only what suits its own.
using GameStyles = unsigned;
inline constexpr GameStyles topDownGames = 1;
inline constexpr GameStyles platformGames = 2;
inline constexpr GameStyles pinballGames = 4;
inline constexpr GameStyles tableGames = 8; ///< Mini-golf and billiards.
inline constexpr GameStyles playerGames = topDownGames | platformGames;
inline constexpr GameStyles ballGames = pinballGames | tableGames;

inline bool hasPlatformer(const Level& level) {
    return level.player && level.player->mode == PlayerMode::Platformer;
}

/// None while it has no player and no physics. A side view with no bodies or tiles could still become two
/// kinds.
inline GameStyles stylesOf(const Level& level) {
    if (level.player)
        return level.player->mode == PlayerMode::Platformer ? platformGames : topDownGames;
    if (level.physics.gravity != Vec2{})
        return !level.balls.empty() ? pinballGames
               : level.notes.tile   ? platformGames
                                    : platformGames | pinballGames;
    return level.physics.drag > 0 ? tableGames : 0;
}

} // namespace carom::editor
