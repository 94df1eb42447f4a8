// Reading a game's state.

#include "objects.h"

#include <carom/geometry.h>

namespace carom::c {
namespace {

static_assert(CAROM_PLAYER_BODY == playerBody && CAROM_FIRST_ENEMY == enemyBody(0));

std::pair<carom_list, std::uint32_t> sourceOf(const Event& event, const LoadedLevel& loaded) {
    switch (event.source) {
    case Event::Source::Mover:
        return {CAROM_MOVERS, loaded.moverIndexes.at(event.sourceId)};
    case Event::Source::Marker:
        return {CAROM_MARKERS, loaded.markerIndexes.at(event.sourceId)};
    case Event::Source::Zone:
        return {CAROM_ZONES, loaded.zoneIndexes.at(event.sourceId)};
    case Event::Source::None:
        break;
    }
    return {CAROM_NO_LIST, 0};
}

/// `ask(game, thing)` takes a marker or a zone.
template <typename Ask>
carom_status askOfThing(carom_game game, carom_list list, std::uint32_t index, std::int32_t* answer,
                        Ask ask) {
    return with<GameObject>(game, answer, [&](GameObject& self) -> carom_status {
        const Level& level = self.loaded->level;
        if (list == CAROM_MARKERS && index < level.markers.size())
            *answer = ask(self.game, level.markers[index]) ? 1 : 0;
        else if (list == CAROM_ZONES && index < level.zones.size())
            *answer = ask(self.game, level.zones[index]) ? 1 : 0;
        else
            return fail(CAROM_BAD_ARGUMENT, "The level has no such marker or zone.");
        return CAROM_OK;
    });
}

} // namespace

extern "C" {

CAROM_API carom_status carom_game_events(carom_game game, carom_event* events, uint32_t capacity,
                                         uint32_t* count) {
    return listWith<GameObject>(game, true, OutputList(events, capacity), count,
                                [](GameObject& self, auto& out) {
                                    for (const Event& event : self.game.events()) {
                                        const auto [list, index] = sourceOf(event, *self.loaded);
                                        out.add({static_cast<std::int32_t>(event.kind), event.body,
                                                 event.other, list, index, 0, event.id, toC(event.hit)});
                                    }
                                });
}

CAROM_API carom_status carom_game_bodies(carom_game game, carom_body* bodies, uint32_t capacity,
                                         uint32_t* count) {
    return listWith<GameObject>(
        game, true, OutputList(bodies, capacity), count, [](GameObject& self, auto& out) {
            const Situation& situation = self.game.situation();
            if (const std::optional<Player>& player = self.game.player())
                out.add({playerBody,
                         flagIf(situation.footing.grounded, CAROM_GROUNDED),
                         player->id,
                         toC(player->position),
                         {},
                         player->radius});
            for (BodyIndex body = 0; const Ball& ball : self.game.balls())
                out.add({body++, 0, ball.id, toC(ball.position), toC(ball.velocity), ball.radius});
            for (int index = 0; const EnemyState& enemy : situation.enemies) {
                const Marker* marker = self.loaded->enemies[index];
                out.add({enemyBody(index++),
                         flagIf(enemy.chasing, CAROM_CHASING),
                         marker->id,
                         toC(enemy.position),
                         {},
                         marker->enemyRadius});
            }
        });
}

CAROM_API carom_status carom_game_standing(carom_game game, carom_standing* standing) {
    return with<GameObject>(game, standing, [&](GameObject& self) {
        *standing = {self.game.state().step, flagIf(self.game.situation().finished, CAROM_FINISHED)};
    });
}

CAROM_API carom_status carom_game_keys(carom_game game, carom_value* keys, uint32_t capacity,
                                       uint32_t* count) {
    return listWith<GameObject>(
        game, true, OutputList(keys, capacity), count, [](GameObject& self, auto& out) {
            for (const auto& [name, number] : self.game.situation().keys) {
                if (number > 0)
                    out.add(namedValue(static_cast<std::int64_t>(number), *self.keyNames.insert(name).first));
            }
        });
}

CAROM_API carom_status carom_game_is_taken(carom_game game, carom_list list, uint32_t index, int32_t* taken) {
    return askOfThing(game, list, index, taken, []<typename Thing>(const Game& own, const Thing& thing) {
        return std::is_same_v<Thing, Zone> ? own.isZoneTaken(thing.id) : own.isTaken(thing.id);
    });
}

CAROM_API carom_status carom_game_is_shown(carom_game game, carom_list list, uint32_t index, int32_t* shown) {
    return askOfThing(game, list, index, shown,
                      [](const Game& own, const auto& thing) { return own.isShown(thing); });
}

CAROM_API carom_status carom_game_movers(carom_game game, carom_mover* movers, uint32_t capacity,
                                         uint32_t* count) {
    return listWith<GameObject>(
        game, true, OutputList(movers, capacity), count, [](GameObject& self, auto& out) {
            for (std::size_t index = 0; const MoverState& state : self.game.situation().movers) {
                const Placement now = placementOf(self.loaded->level.movers[index++], state.wholeProgress());
                out.add({state.progress, toC(now.pivot), toC(now.shift), toC(now.heading)});
            }
        });
}

CAROM_API carom_status carom_game_walls(carom_game game, int32_t movingOnly, carom_segment* walls,
                                        uint32_t capacity, uint32_t* count) {
    return listWith<GameObject>(
        game, true, OutputList(walls, capacity), count, [&](GameObject& self, auto& out) {
            const auto add = [&](const Wall& wall) {
                const Segment now = self.game.placementOf(wall.id)(segmentOf(wall));
                out.add({wall.id, toC(now.from), toC(now.to)});
            };
            if (movingOnly != 0)
                std::ranges::for_each(self.loaded->movingWalls, [&](const Wall* wall) { add(*wall); });
            else
                std::ranges::for_each(self.loaded->level.walls, add);
        });
}

} // extern "C"

} // namespace carom::c
