#pragma once

// How a platformer feels, in a designer's terms: tiles and seconds.

#include "edits/things.h"

#include <carom/character_file.h>

namespace carom::editor {

/// The level's tile, or else its player's width.
double tileOf(const Level& level);
/// The level must have a player.
SavedCharacter characterOf(const Level& level);
/// Gives the level the character's gravity, and its player all but the place and the layer. A level with no
/// player gets one at `fallback`.
void giveCharacter(Draft& draft, const SavedCharacter& character, Vec2 fallback = {});

/// One number that a designer tunes. Setting it keeps the others as they read.
struct FeelDial {
    QString name;
    QString help;
    double least = 0; ///< These three are for a slider. A larger number can be typed.
    double most = 0;
    double step = 0;
    std::function<double(const SavedCharacter&)> get;
    std::function<void(SavedCharacter&, double)> set;
};
std::vector<FeelDial> feelDials();

struct FeelPreset {
    QString name;
    SavedCharacter character;
};
/// A new player has the first.
std::vector<FeelPreset> feelPresets();
/// With the preset's gravity and moves. It keeps its body, and the moves that are locked.
SavedCharacter withFeelOf(const FeelPreset& preset, SavedCharacter character);

} // namespace carom::editor
