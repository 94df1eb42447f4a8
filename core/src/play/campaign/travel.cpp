#include "play/campaign/travel.h"

#include "play/rules/game_rules.h"

namespace carom {

void restDoors(const Stage& stage, Situation& situation) {
    for (std::size_t index = 0; index < situation.movers.size(); ++index) {
        const Mover& mover = stage.movers.all()[index];
        MoverState& now = situation.movers[index];
        if (!isDoor(mover) && mover.when != MoverTrigger::Button)
            continue;
        now.outward = now.opened && (now.unlocked || mover.needs.empty());
        now.progress = now.outward ? 1 : 0;
        now.waiting = 0;
    }
}

void leaveLevel(const Stage& stage, Game::State& state, Workspace& workspace, std::vector<Event>& events) {
    GameRules(stage, state, workspace, events).leave();
    restDoors(stage, state.situation);
}

void enterLevel(const Stage& stage, const World& world, const Traveller& traveller, Game::State& state,
                Workspace& workspace, std::vector<Event>& events) {
    Situation& situation = state.situation;
    situation.damage = traveller.damage;
    if (std::optional<Player>& player = state.bodies.player) {
        player->position = traveller.position.value_or(player->position);
        situation.checkpoint = player->position;
        situation.footing = traveller.footing;
        // It may have less health here, but does not die of that.
        if (situation.damage >= player->health)
            situation.damage = std::max(player->health - 1, 0.0);
    }
    workspace.tracks.stand(stage.movers.all(), situation.movers);
    GameRules(stage, state, workspace, events)
        .enter(traveller.counters,
               Colliders(gridOf(world), stage.movers, workspace.tracks, BodyType::Player));
}

} // namespace carom
