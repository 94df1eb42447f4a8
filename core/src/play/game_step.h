#pragma once

#include "motion/crowd/pile.h"
#include "motion/solver.h"
#include "play/enemies/pursuit.h"
#include "play/enemies/walking_enemy.h"
#include "play/touches.h"

namespace carom {

/// What a game keeps from step to step only to spare work, and the courses of its movers in the last step.
struct Workspace {
    MoverTracks tracks;
    MotionSolver solver;
    std::vector<MovingBody> bodies;
    std::vector<Box> clearings; ///< They hold until the walls change.
    Pile pile;
    TouchFinder touchFinder;
    std::vector<Touch> touches;
    std::vector<Physics> ballPhysics; ///< By ball, for those that are in zones with forces.
    Pursuit pursuit;
    std::vector<std::unique_ptr<WalkingEnemy>> walkers; ///< By enemy, for those that walk.
    CharacterController::Memory platformer;
    std::vector<PathSegment> paths;
    std::vector<std::uint8_t> flags;
    std::vector<WallId> ledgesInStride;
    ThingIndex endedBy = noThing;          ///< Whose rule has last won or lost the run.
    const LegObserver* observer = nullptr; ///< May be null.
};

inline Workspace& workspaceOf(Game& game) {
    return *game.workspace_;
}

/// One step, with the input that the state has.
void playStep(const Stage& stage, const World& world, Game::State& state, Workspace& workspace,
              std::vector<Event>& events);

} // namespace carom
