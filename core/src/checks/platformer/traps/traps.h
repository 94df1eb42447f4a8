#pragma once

#include "checks/platformer/model/flood.h"
#include "checks/platformer/search/solver.h"

namespace carom::platformer {

/// A state from which no way to finish was found.
struct DeadEnd {
    enum class Kind {
        Place,   ///< The player stands somewhere.
        Restart, ///< It has died, and is at a checkpoint or the start.
        Rule,    ///< It has set a rule off.
    };

    Kind kind = Kind::Place;
    Vec2 position;
    ThingIndex thing = noThing; ///< The checkpoint, or the rule's.
    std::optional<Controls> wayIn;
    bool isProved = false;    ///< The way in was played, and the model finds none out.
    bool diesForEver = false; ///< It never gets to stand again.
};

/// The beginning of a chapter that was played to.
struct ChapterStart {
    Controls wayIn;
    TrialState state;
    TrialState bare;               ///< The same without the coins that it need not have taken.
    std::vector<ThingIndex> exits; ///< That the model does not rule out from there.
};

struct Traps {
    std::vector<ChapterStart> chapters;
    std::vector<DeadEnd> found;
    bool isComplete = true; ///< From every other floor and checkpoint, in every chapter, a way on was played.
};

/// Puts the player on each floor that the model lets it reach, and plays from there to a floor from which a
/// way to the exit is known. The solver has a solution.
Traps findTraps(const Model& model, Solver& solver, const Inflow& inflow = {});

} // namespace carom::platformer
