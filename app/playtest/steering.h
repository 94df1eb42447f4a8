#pragma once

#include "playtest/controls.h"

#include <carom/game.h>

#include <set>

namespace carom::editor {

/// The keys that are down: the arrows and WASD, and those of the level's buttons.
class Steering {
public:
    const std::vector<ButtonKey>& buttons() const { return buttons_; }
    void setButtons(std::vector<ButtonKey> buttons) { buttons_ = std::move(buttons); }
    bool wants(int key) const;

    void press(int key);
    void release(int key) { held_.erase(key); }
    void releaseAll();
    /// For the next step. A tap shorter than a step still counts once.
    Input takeInput(const std::optional<Player>& player);

private:
    bool holds(const ButtonKey& button, int key) const;

    std::vector<ButtonKey> buttons_;
    std::set<int> held_;
    std::set<int> tapped_;
};

} // namespace carom::editor
