#include "playtest/steering.h"

#include <carom/geometry.h>

#include <QKeyEvent>

#include <algorithm>

namespace carom::editor {
namespace {

constexpr double degreesTurnedInAStep = 2.5;

} // namespace

/// WASD go by their places, whatever the layout prints on them, unless the key is one of the level's buttons.
int Steering::keyOf(const QKeyEvent& event) const {
    constexpr std::array keys{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D};
#if defined(Q_OS_MACOS)
    constexpr std::array<quint32, 4> places{13, 0, 1, 2};
    const quint32 place = event.nativeScanCode() == 0 ? ~0U : event.nativeVirtualKey();
#elif defined(Q_OS_WIN)
    constexpr std::array<quint32, 4> places{17, 30, 31, 32};
    const quint32 place = event.nativeScanCode();
#else
    constexpr std::array<quint32, 4> places{25, 38, 39, 40};
    const quint32 place = event.nativeScanCode();
#endif
    const auto index = static_cast<std::size_t>(std::ranges::find(places, place) - places.begin());
    const bool isButton = std::ranges::count(buttons_, event.key(), &ButtonKey::key) > 0;
    return index == places.size() || isButton ? event.key() : keys[index];
}

bool Steering::wants(const QKeyEvent& event) const {
    const int key = keyOf(event);
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
           (directionOfKey(key) != Vec2{} ||
            (key != 0 && std::ranges::count(buttons_, key, &ButtonKey::key) > 0));
}

void Steering::follow(const QKeyEvent& event) {
    if (event.isAutoRepeat())
        return;
    if (event.type() == QEvent::KeyRelease) {
        held_.erase(keyOf(event));
    } else {
        held_.insert(keyOf(event));
        tapped_.insert(keyOf(event));
    }
}

void Steering::releaseAll() {
    held_.clear();
    tapped_.clear();
}

Input Steering::takeInput(const std::optional<Player>& player, double& heading) {
    tapped_.insert(held_.begin(), held_.end());
    Input input;
    for (const ButtonKey& button : buttons_) {
        if (std::ranges::any_of(tapped_,
                                [&](int key) { return holdsButton(key, button, buttons_, climbs_); }))
            input.buttons.push_back(button.button);
    }
    Vec2 sum;
    for (const int key : std::exchange(tapped_, {})) {
        if (isFirstPerson_ && (key == Qt::Key_Left || key == Qt::Key_Right))
            heading -= directionOfKey(key).x * degreesTurnedInAStep;
        else
            sum = sum + directionOfKey(key);
    }
    if (!player)
        return input;
    sum = {std::clamp(sum.x, -1.0, 1.0), std::clamp(sum.y, -1.0, 1.0)};
    if (player->mode == PlayerMode::Platformer)
        sum.y = climbs_ ? sum.y : 0;
    else if (isFirstPerson_)
        sum = directionOf(heading - 90) * sum.x - directionOf(heading) * sum.y;
    input.move = steer(*player, sum);
    return input;
}

} // namespace carom::editor
