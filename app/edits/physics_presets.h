#pragma once

#include "edits/things.h"

namespace carom::editor {

struct PhysicsPreset {
    QString id;
    QString name;
    Physics physics;
};
std::vector<PhysicsPreset> physicsPresets();

/// Also makes the player a platformer where there is gravity, and no longer one where there is none.
void applyPreset(Draft& draft, const PhysicsPreset& preset);

/// For a level that has had none.
Player newPlayerFor(const Physics& physics);

} // namespace carom::editor
