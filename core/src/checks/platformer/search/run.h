#pragma once

#include "checks/platformer/search/ledger.h"

#include <carom/checks.h>

namespace carom::platformer {

/// Keys that have been played, with the state before each step. It tells how tight their jumps are.
class Run {
public:
    /// The steps by which a press may come earlier and later.
    struct Window {
        int early = 0;
        int late = 0;
        int width() const { return early + 1 + late; }
    };

    /// The trial and the ledger must outlive it.
    Run(Trial& trial, Ledger& ledger, const TrialState& start, Controls controls);

    const Controls& controls() const { return controls_; }
    /// One more than the controls.
    const std::vector<TrialState>& states() const { return states_; }
    /// The steps in which "jump" goes down.
    std::vector<int> presses() const;
    /// The steps in a row, up to `widest`, at which the press still takes the player to where the run goes
    /// on.
    Window windowOf(int press, int widest);
    /// Moves the press to the middle of its window. The run then ends where that jump lands.
    void centre(int press, Window window);
    std::vector<Jump> jumps();

private:
    /// From a press to the step after the landing.
    struct Leg {
        int press = 0;
        int end = 0;
    };

    Leg legOf(int press) const;
    /// The keys of a step, were the press so many steps later: alone, or with all that follows it.
    Control shifted(int step, Leg leg, int shift, bool movesAll) const;
    bool succeeds(Leg leg, int shift);
    bool succeeds(Leg leg, int shift, bool movesAll);
    bool walksOn(Leg leg, MoverIndex floor);
    /// Makes the states from that step on.
    void play(int first);

    Trial& trial_;
    Ledger& ledger_;
    Controls controls_;
    std::vector<TrialState> states_;
    std::vector<WallId> walls_; ///< By step: the last that the player has hit so far.
    Controls tried_;            ///< The keys of the last try, from its first step to its landing.
    std::vector<int> mishaps_;  ///< By state: how often it has been hurt or sent back.
};

} // namespace carom::platformer
