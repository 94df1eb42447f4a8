#pragma once

#include "playtest/playtest.h"

namespace carom::editor {

/// Flies the first-person camera by the keys while no playtest runs. Nothing stops it.
class FreeFlight : public QObject {
    Q_OBJECT
public:
    /// `feetNow` tells the height from which it sets off.
    FreeFlight(Playtest& playtest, std::function<double()> feetNow);

    bool wants(const QKeyEvent& event) const;
    /// A press that it wants, or any release.
    void follow(const QKeyEvent& event);
    void releaseAll();
    /// Back to the player's start.
    void goHome();
    /// Absent while it stands at the start.
    std::optional<double> feet() const { return feet_; }

private:
    bool step();

    Playtest& playtest_;
    std::function<double()> feetNow_;
    Steering steering_;
    Metronome metronome_{steadyTime};
    QTimer timer_;
    bool isFast_ = false;
    std::optional<double> feet_;
};

} // namespace carom::editor
