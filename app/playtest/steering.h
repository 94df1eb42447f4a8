#pragma once

#include <carom/vec2.h>

#include <set>

namespace carom::editor {

/// The arrow and WASD keys that are down.
class Steering {
public:
    static bool steers(int key);

    void press(int key);
    void release(int key) { held_.erase(key); }
    void releaseAll();
    /// For the next step: -1, 0 or 1 along each axis. A tap shorter than a step still counts once.
    Vec2 takeDirection();

private:
    std::set<int> held_;
    std::set<int> tapped_;
};

} // namespace carom::editor
