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

bool Steering::steers(int key) {
    return directionOfKey(key) != Vec2{};
}

void Steering::press(int key) {
    held_.insert(key);
    tapped_.insert(key);
}

void Steering::releaseAll() {
    held_.clear();
    tapped_.clear();
}

Vec2 Steering::takeDirection() {
    tapped_.insert(held_.begin(), held_.end());
    Vec2 sum;
    for (const int key : tapped_)
        sum = sum + directionOfKey(key);
    tapped_.clear();
    return {std::clamp(sum.x, -1.0, 1.0), std::clamp(sum.y, -1.0, 1.0)};
}

} // namespace carom::editor
