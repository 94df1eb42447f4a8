#pragma once

#include <carom/editing.h>

#include <QString>

namespace carom::editor {

/// One of a level's buttons, and the key that holds it in the playtest.
struct ButtonKey {
    std::string button;
    int key = 0; ///< A Qt::Key, or 0 if none was left.
    bool operator==(const ButtonKey&) const = default;
};

/// The designer's choice for each of these buttons, or else a usual key.
std::vector<ButtonKey> keysFor(const std::vector<std::string>& buttons, const EditorNotes& notes);
/// All that a button can have. The playtest's own keys are not among them.
std::vector<int> keysOnOffer();
/// As it is printed on the keyboard.
QString nameOfKey(int key);
void chooseKey(Draft& draft, const ButtonKey& choice);

} // namespace carom::editor
