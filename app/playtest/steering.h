#pragma once

#include "controls/controls.h"

#include <carom/game.h>

#include <set>

class QKeyEvent;

namespace carom::editor {

/// The keys that are down: the arrows and WASD, and those of the level's buttons.
class Steering {
public:
    const std::vector<ButtonKey>& buttons() const { return buttons_; }
    void setButtons(std::vector<ButtonKey> buttons) { buttons_ = std::move(buttons); }
    /// Whether up and down take a platformer along ladders.
    void setClimbs(bool climbs) { climbs_ = climbs; }
    bool wants(const QKeyEvent& event) const;
    /// In first person, up is ahead, A and D step aside, and the left and right arrows turn.
    void setFirstPerson(bool on) { isFirstPerson_ = on; }
    bool isFirstPerson() const { return isFirstPerson_; }

    /// A press or a release.
    void follow(const QKeyEvent& event);
    void releaseAll();
    void holdAs(const Steering& other) { std::tie(held_, tapped_) = std::tie(other.held_, other.tapped_); }
    /// For the next step. A tap shorter than a step still counts once. It may turn `heading`, in degrees.
    Input takeInput(const std::optional<Player>& player, double& heading);

private:
    int keyOf(const QKeyEvent& event) const;

    std::vector<ButtonKey> buttons_;
    std::set<int> held_;
    std::set<int> tapped_;
    bool climbs_ = false;
    bool isFirstPerson_ = false;
};

} // namespace carom::editor
