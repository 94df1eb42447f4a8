#pragma once

#include "motion/steering/character_controller.h"

namespace carom {

/// The character that a platformer is at the start of a step, if it does not jump.
Character characterOf(const Player& player, const Footing& footing, const Input& input, Vec2 gravity);
/// Before the step: makes the runner jump, or shortens its jump, as the button says.
void workJump(CharacterController& runner, const Player& player, Footing& footing, const Input& input,
              Vec2 gravity);
/// Then: a force besides gravity acts on it in this step. It changes neither where down is, nor its jump's
/// speed.
void feelForce(CharacterController& runner, Footing& footing, Vec2 force);
/// After it. `bumped` is whether it hit a wall.
void keepFooting(Footing& footing, const CharacterController& runner, const Stride& stride, bool bumped);

} // namespace carom
