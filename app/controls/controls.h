#pragma once

// How a level is played: in the editor, and in an exported web page.

#include <carom/editing.h>
#include <carom/game.h>

#include <QString>

namespace carom {

/// One of a level's buttons, and the key that holds it in the playtest.
struct ButtonKey {
    std::string button;
    int key = 0; ///< A Qt::Key, or 0 if none was left.
    bool operator==(const ButtonKey&) const = default;
};

/// The designer's choice for each of these buttons, or else a usual key.
std::vector<ButtonKey> keysFor(const std::vector<std::string>& buttons, const EditorNotes& notes);
/// All that a button can have. P, which pauses, is not among them.
std::vector<int> keysOnOffer();
/// Of an arrow or of W, A, S or D. Zero for any other key.
Vec2 directionOfKey(int key);
/// Whether a platformer has something to climb with up and down.
bool hasLadders(const Level& level);
/// A key that no button has stands for its twin among the arrows and WASD. Up jumps too, unless it climbs.
bool holdsButton(int key, const ButtonKey& button, const std::vector<ButtonKey>& all, bool upClimbs);
/// In English, such as "Space" or "Z".
std::string savedNameOf(int key);
/// As it is printed on the keyboard.
QString nameOfKey(int key);
/// The names that Carom itself gives to buttons are translated. A designer's own stay as they are.
QString titleOfButton(const std::string& button);
void chooseKey(Draft& draft, const ButtonKey& choice);

/// Where the player first looks: of eight directions, the one with the longest view. Up wins a tie.
double openestHeading(const Game& game, Vec2 place);

} // namespace carom
