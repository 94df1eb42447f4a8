#include "first_person/free_flight.h"

#include "raycaster/perspective.h"

#include <carom/level_file.h>

#include <QKeyEvent>

namespace carom::editor {

FreeFlight::FreeFlight(Playtest& playtest, std::function<double()> feetNow)
    : playtest_(playtest), feetNow_(std::move(feetNow)) {
    steering_.setFirstPerson(true);
    steering_.setButtons(
        {{"rise", Qt::Key_E}, {"rise", Qt::Key_PageUp}, {"sink", Qt::Key_Q}, {"sink", Qt::Key_PageDown}});
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(1000 / stepsPerSecond);
    connect(&timer_, &QTimer::timeout, this, [this] { metronome_.run(1, [this] { return step(); }); });
    connect(&playtest, &Playtest::activeChanged, this, &FreeFlight::releaseAll);
}

bool FreeFlight::wants(const QKeyEvent& event) const {
    return !playtest_.isActive() && (steering_.wants(event) || event.key() == Qt::Key_Home);
}

void FreeFlight::follow(const QKeyEvent& event) {
    steering_.follow(event);
    isFast_ = event.key() == Qt::Key_Shift ? event.type() == QEvent::KeyPress
                                           : event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.type() != QEvent::KeyPress)
        return;
    if (event.key() == Qt::Key_Home) {
        goHome();
    } else if (!timer_.isActive()) {
        metronome_.reset();
        timer_.start();
        step();
    }
}

void FreeFlight::releaseAll() {
    steering_.releaseAll();
    timer_.stop();
}

void FreeFlight::goHome() {
    feet_.reset();
    playtest_.setViewpoint(std::nullopt);
}

bool FreeFlight::step() {
    constexpr double eyeHeightsASecond = 6;
    const Player viewer = playtest_.viewer();
    const Player flyer{.speed = raycaster::eyeOf(viewer, 0).height * eyeHeightsASecond * (isFast_ ? 4 : 1)};
    double turn = playtest_.heading();
    const Input input = steering_.takeInput(flyer, turn);
    turn -= playtest_.heading();
    if (input == Input() && turn == 0) {
        timer_.stop();
        return false;
    }
    playtest_.turn(turn);
    if (input == Input())
        return true;
    const auto holds = [&](const char* button) {
        return std::ranges::count(input.buttons, button) > 0 ? 1 : 0;
    };
    const auto within = [](double units) {
        return std::clamp(units, -limits::coordinate, limits::coordinate);
    };
    feet_ = within(feetNow_() + (holds("rise") - holds("sink")) * flyer.speed / stepsPerSecond * 0.6);
    playtest_.setViewpoint(
        Vec2{within(viewer.position.x + input.move.x), within(viewer.position.y + input.move.y)});
    return true;
}

} // namespace carom::editor
