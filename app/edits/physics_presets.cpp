#include "edits/physics_presets.h"

#include "edits/feel.h"
#include "edits/floors.h"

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
    const PlayerMode mode = preset.physics.gravity == Vec2{} ? PlayerMode::Slide : PlayerMode::Platformer;
    if (std::optional<Player> player = draft.original().level().player;
        player && (mode == PlayerMode::Platformer) != (player->mode == PlayerMode::Platformer)) {
        player->mode = mode;
        draft.set(*player);
    }
}

Player newPlayerFor(const Level& level) {
    if (level.physics.gravity == Vec2{})
        return {.step = level.floors.empty() ? 0 : usualStep};
    SavedCharacter character = feelPresets().front().character;
    character.player.mode = PlayerMode::Platformer;
    character.player.size = Vec2{1, 1.5} * character.tile;
    character.player.screen = Vec2{20, 11.25} * character.tile;
    return fittedTo(character, tileOf(level)).player;
}

} // namespace carom::editor
