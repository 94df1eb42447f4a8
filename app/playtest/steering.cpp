#include "playtest/steering.h"

#include <Qt>

#include <algorithm>

namespace carom::editor {
namespace {

Vec2 directionOfKey(int key) {
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_A:
        return {-1, 0};
    case Qt::Key_Right:
    case Qt::Key_D:
        return {1, 0};
    case Qt::Key_Up:
    case Qt::Key_W:
        return {0, -1};
    case Qt::Key_Down:
    case Qt::Key_S:
        return {0, 1};
    default:
        return {};
    }
}

} // namespace

bool Steering::wants(int key) const {
    return directionOfKey(key) != Vec2{} ||
           (key != 0 && std::ranges::count(buttons_, key, &ButtonKey::key) > 0);
}

/// A key that no button has stands for its twin among the arrows and WASD, and up jumps too.
bool Steering::holds(const ButtonKey& button, int key) const {
    const Vec2 direction = directionOfKey(key);
    const auto isTwin = [&](const ButtonKey& other) { return directionOfKey(other.key) == direction; };
    if (direction == Vec2{} || std::ranges::count(buttons_, key, &ButtonKey::key) > 0)
        return key == button.key;
    return isTwin(button) ||
           (button.button == jumpButton && direction.y < 0 && std::ranges::none_of(buttons_, isTwin));
}

void Steering::press(int key) {
    held_.insert(key);
    tapped_.insert(key);
}

void Steering::releaseAll() {
    held_.clear();
    tapped_.clear();
}

Input Steering::takeInput(const std::optional<Player>& player) {
    tapped_.insert(held_.begin(), held_.end());
    Input input;
    for (const ButtonKey& button : buttons_) {
        if (std::ranges::any_of(tapped_, [&](int key) { return holds(button, key); }))
            input.buttons.push_back(button.button);
    }
    Vec2 sum;
    for (const int key : tapped_)
        sum = sum + directionOfKey(key);
    tapped_.clear();
    if (player)
        input.move =
            steer(*player, {std::clamp(sum.x, -1.0, 1.0),
                            player->mode == PlayerMode::Platformer ? 0 : std::clamp(sum.y, -1.0, 1.0)});
    return input;
}

} // namespace carom::editor
