#include "edits/physics_presets.h"

#include <QObject>

namespace carom::editor {

std::vector<PhysicsPreset> physicsPresets() {
    return {{"top-down", QObject::tr("Top-down"), {}},
            {"side-view", QObject::tr("Side View"), {.gravity = {0, 980}, .bodiesCollide = true}},
            {"table", QObject::tr("Table"), {.drag = 100, .bodiesCollide = true}}};
}

Physics withPreset(const Physics& physics, const PhysicsPreset& preset) {
    Physics changed = preset.physics;
    changed.fastestShot = physics.fastestShot;
    return changed;
}

void applyPreset(Draft& draft, const PhysicsPreset& preset) {
    draft.settings().physics = withPreset(draft.settings().physics, preset);
    const PlayerMode mode = newPlayerFor(preset.physics).mode;
    if (std::optional<Player> player = draft.original().level().player;
        player && (mode == PlayerMode::Platformer) != (player->mode == PlayerMode::Platformer)) {
        player->mode = mode;
        draft.set(*player);
    }
}

Player newPlayerFor(const Physics& physics) {
    return {.mode = physics.gravity == Vec2{} ? PlayerMode::Slide : PlayerMode::Platformer};
}

} // namespace carom::editor
