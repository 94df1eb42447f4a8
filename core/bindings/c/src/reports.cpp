// Reading how a game stands.

#include "objects.h"

#include <carom/geometry.h>

namespace carom::c {
namespace {

static_assert(CAROM_EVENT_COLLIDE == static_cast<int>(Event::Kind::Collide) &&
                  CAROM_EVENT_TELEPORT == static_cast<int>(Event::Kind::Teleport),
              "Add kinds of event only at the end.");
static_assert(CAROM_PLAYER_BODY == playerBody && CAROM_FIRST_ENEMY == enemyBody(0));

std::pair<carom_list, std::uint32_t> sourceOf(const Event& event, const LoadedLevel& loaded) {
    switch (event.source) {
    case Event::Source::Mover:
        return {CAROM_MOVERS, loaded.moverPlaces.at(event.sourceId)};
    case Event::Source::Marker:
        return {CAROM_MARKERS, loaded.markerPlaces.at(event.sourceId)};
    case Event::Source::Zone:
        return {CAROM_ZONES, loaded.zonePlaces.at(event.sourceId)};
    case Event::Source::None:
        break;
    }
    return {CAROM_NO_LIST, 0};
}

} // namespace

extern "C" {

CAROM_API carom_status carom_game_events(carom_game game, carom_event* events, uint32_t capacity,
                                         uint32_t* count) {
    return listWith<HeldGame>(game, true, Outlet(events, capacity), count, [](HeldGame& held, auto& out) {
        for (const Event& event : held.game.events()) {
            const auto [list, index] = sourceOf(event, *held.loaded);
            out.add({static_cast<std::int32_t>(event.kind), event.body, event.other, list, index, 0, event.id,
                     toC(event.hit)});
        }
    });
}

CAROM_API carom_status carom_game_bodies(carom_game game, carom_body* bodies, uint32_t capacity,
                                         uint32_t* count) {
    return listWith<HeldGame>(game, true, Outlet(bodies, capacity), count, [](HeldGame& held, auto& out) {
        const Situation& situation = held.game.situation();
        if (const std::optional<Player>& player = held.game.player())
            out.add({playerBody,
                     flagIf(situation.footing.grounded, CAROM_GROUNDED),
                     player->id,
                     toC(player->position),
                     {},
                     player->radius});
        for (BodyIndex body = 0; const Ball& ball : held.game.balls())
            out.add({body++, 0, ball.id, toC(ball.position), toC(ball.velocity), ball.radius});
        for (int index = 0; const Marker* marker : held.loaded->enemies) {
            const EnemyState& enemy = situation.enemies[index];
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
    return with<HeldGame>(game, standing, [&](HeldGame& held) {
        *standing = {held.game.state().step, flagIf(held.game.situation().finished, CAROM_FINISHED)};
    });
}

CAROM_API carom_status carom_game_keys(carom_game game, carom_value* keys, uint32_t capacity,
                                       uint32_t* count) {
    return listWith<HeldGame>(game, true, Outlet(keys, capacity), count, [](HeldGame& held, auto& out) {
        for (const auto& [name, number] : held.game.situation().keys) {
            if (number > 0)
                out.add(namedValue(static_cast<std::int64_t>(number), *held.keyNames.insert(name).first));
        }
    });
}

CAROM_API carom_status carom_game_is_taken(carom_game game, carom_list list, uint32_t index, int32_t* taken) {
    return with<HeldGame>(game, taken, [&](HeldGame& held) -> carom_status {
        const Level& level = held.loaded->level;
        if (list == CAROM_MARKERS && index < level.markers.size())
            *taken = held.game.isTaken(level.markers[index].id) ? 1 : 0;
        else if (list == CAROM_ZONES && index < level.zones.size())
            *taken = held.game.isZoneTaken(level.zones[index].id) ? 1 : 0;
        else
            return fail(CAROM_BAD_ARGUMENT, "The level has no such marker or zone.");
        return CAROM_OK;
    });
}

CAROM_API carom_status carom_game_movers(carom_game game, carom_mover* movers, uint32_t capacity,
                                         uint32_t* count) {
    return listWith<HeldGame>(game, true, Outlet(movers, capacity), count, [](HeldGame& held, auto& out) {
        for (std::size_t index = 0; const MoverState& state : held.game.situation().movers) {
            const Placement now = placementOf(held.loaded->level.movers[index++], state.wholeProgress());
            out.add({state.progress, toC(now.pivot), toC(now.shift), toC(now.heading)});
        }
    });
}

CAROM_API carom_status carom_game_walls(carom_game game, int32_t movingOnly, carom_segment* walls,
                                        uint32_t capacity, uint32_t* count) {
    return listWith<HeldGame>(game, true, Outlet(walls, capacity), count, [&](HeldGame& held, auto& out) {
        const auto add = [&](const Wall& wall) {
            const Segment now = held.game.placementOf(wall.id)(segmentOf(wall));
            out.add({wall.id, toC(now.from), toC(now.to)});
        };
        if (movingOnly != 0)
            std::ranges::for_each(held.loaded->movingWalls, [&](const Wall* wall) { add(*wall); });
        else
            std::ranges::for_each(held.loaded->level.walls, add);
    });
}

} // extern "C"

} // namespace carom::c
