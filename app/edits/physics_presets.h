#pragma once

#include "edits/things.h"

namespace carom::editor {

struct PhysicsPreset {
    QString id;
    QString name;
    Physics physics;
};
std::vector<PhysicsPreset> physicsPresets();
/// The fastest shot is no part of a preset.
Physics withPreset(const Physics& physics, const PhysicsPreset& preset);

/// Also makes the player a platformer where there is gravity, and no longer one where there is none.
void applyPreset(Draft& draft, const PhysicsPreset& preset);

/// The player that suits a level with its physics. A platformer is a box one tile wide.
Player newPlayerFor(const Level& level);

} // namespace carom::editor
