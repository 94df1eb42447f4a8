#pragma once

#include "motion/steering/character_controller.h"

namespace carom {

/// An enemy that falls, and walks to and fro between ledges and walls. All that it decides is in its state.
class WalkingEnemy {
public:
    /// Before a step. `force` acts on it besides gravity. The walls must last until the step is over.
    MovingBody setOut(const Marker& marker, EnemyState& enemy, BodyIndex index, const Colliders& walls,
                      Vec2 gravity, Vec2 force);
    /// After it.
    void finish(EnemyState& enemy);

private:
    bool hasFloorAhead(Vec2 centre, double run) const;

    CharacterController::Memory memory_;
    std::optional<CharacterController> runner_;
};

} // namespace carom
