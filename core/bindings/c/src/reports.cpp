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

/// Calls `visit(thing)` with that marker or zone.
template <typename Visit>
carom_status withThing(const Level& level, carom_list list, std::uint32_t index, Visit visit) {
    if (list == CAROM_MARKERS && index < level.markers.size())
        visit(level.markers[index]);
    else if (list == CAROM_ZONES && index < level.zones.size())
        visit(level.zones[index]);
    else
        return fail(CAROM_BAD_ARGUMENT, "The level has no such thing.");
    return CAROM_OK;
}

std::span<const Vec2> drawnPointsOf(const Marker& marker) {
    return {&marker.position, 1};
}
std::span<const Vec2> drawnPointsOf(const Zone& zone) {
    return zone.points;
}

std::uint32_t flagsOf(const Footing& footing) {
    return flagIf(footing.grounded, CAROM_GROUNDED) | flagIf(footing.climbing, CAROM_CLIMBING) |
           flagIf(footing.dashing > 0, CAROM_DASHING);
}

carom_status listCounters(carom_game game, bool withShots, OutputList<carom_value> output,
                          std::uint32_t* count) {
    return listWith<GameObject>(game, true, output, count, [&](GameObject& self, auto& out) {
        for (const auto& [name, number] : self.game.situation().keys) {
            if (number > 0 && (withShots || name != shotsCounter))
                out.add(namedValue(static_cast<std::int64_t>(number), *self.keyNames.insert(name).first));
        }
    });
}

carom_status listPlacedWalls(carom_game game, bool movingOnly, bool shownOnly,
                             OutputList<carom_segment> output, std::uint32_t* count) {
    return listWith<GameObject>(game, true, output, count, [&](GameObject& self, auto& out) {
        const auto add = [&](const Wall& wall) {
            const Segment now = self.game.placementOf(wall.id)(segmentOf(wall));
            if (!shownOnly || self.game.isWallShown(wall.id))
                out.add({wall.id, toC(now.from), toC(now.to)});
        };
        if (movingOnly)
            std::ranges::for_each(self.loaded->movingWalls, [&](const Wall* wall) { add(*wall); });
        else
            std::ranges::for_each(self.loaded->level.walls, add);
    });
}

} // namespace

extern "C" {

CAROM_API carom_status carom_game_events(carom_game game, carom_event* events, uint32_t capacity,
                                         uint32_t* count) {
    return listWith<GameObject>(
        game, true, OutputList(events, capacity), count, [](GameObject& self, auto& out) {
            auto level = static_cast<std::uint32_t>(self.levelBefore);
            for (const Event& event : self.game.events()) {
                if (event.kind == Event::Kind::Travel)
                    level = static_cast<std::uint32_t>(self.game.level());
                const auto [list, index] =
                    sourceOf(event, self.campaign ? *self.campaign->level(level) : *self.loaded);
                out.add({static_cast<std::int32_t>(event.kind), event.body, event.other, list, index, level,
                         event.id, toC(event.hit)});
            }
        });
}

CAROM_API carom_status carom_game_event_rules(carom_game game, int32_t* rules, uint32_t capacity,
                                              uint32_t* count) {
    return listWith<GameObject>(game, true, OutputList(rules, capacity), count,
                                [](GameObject& self, auto& out) {
                                    for (const Event& event : self.game.events())
                                        out.add(event.rule);
                                });
}

CAROM_API carom_status carom_game_bodies(carom_game game, carom_body* bodies, uint32_t capacity,
                                         uint32_t* count) {
    return listWith<GameObject>(
        game, true, OutputList(bodies, capacity), count, [](GameObject& self, auto& out) {
            const Game& now = self.game;
            const auto add = [&](BodyIndex body, std::uint32_t flags, std::uint64_t id, Vec2 velocity = {}) {
                out.add({body, flags | flagIf(!now.isInPlay(body), CAROM_OUT_OF_PLAY), id,
                         toC(now.positionOf(body)), toC(velocity), now.radiusOf(body)});
            };
            if (const std::optional<Player>& player = now.bodies().player)
                add(playerBody, flagsOf(now.situation().footing), player->id);
            for (BodyIndex body = 0; const Ball& ball : now.bodies().balls)
                add(body++, 0, ball.id, ball.velocity);
            for (int index = 0; const EnemyState& enemy : now.situation().enemies) {
                add(enemyBody(index), flagIf(enemy.chasing, CAROM_CHASING), self.loaded->enemies[index]->id);
                ++index;
            }
        });
}

CAROM_API carom_status carom_game_player(carom_game game, carom_player* player) {
    return with<GameObject>(game, player, [&](GameObject& self) -> carom_status {
        const std::optional<Player>& now = self.game.player();
        if (!now)
            return fail(CAROM_BAD_ARGUMENT, "The game has no player.");
        const RoundedBox box = roundedBoxOf(*now);
        const Vec2 start = self.loaded->level.player.value_or(*now).position;
        *player = {{toC(box.size), box.corner},
                   self.game.health(),
                   toC(self.game.situation().checkpoint.value_or(start))};
        return CAROM_OK;
    });
}

CAROM_API carom_status carom_game_standing(carom_game game, carom_standing* standing) {
    return with<GameObject>(game, standing, [&](GameObject& self) {
        const Situation& situation = self.game.situation();
        *standing = {self.game.state().step,
                     flagIf(situation.finished, CAROM_FINISHED) | flagIf(situation.lost, CAROM_LOST)};
    });
}

CAROM_API carom_status carom_game_keys(carom_game game, carom_value* keys, uint32_t capacity,
                                       uint32_t* count) {
    return listCounters(game, false, {keys, capacity}, count);
}

CAROM_API carom_status carom_game_counters(carom_game game, carom_value* counters, uint32_t capacity,
                                           uint32_t* count) {
    return listCounters(game, true, {counters, capacity}, count);
}

CAROM_API carom_status carom_game_counter(carom_game game, const char* name, uint64_t* number) {
    return with<GameObject>(game, name && number,
                            [&](GameObject& self) { *number = self.game.counter(name); });
}

CAROM_API carom_status carom_game_is_taken(carom_game game, carom_list list, uint32_t index, int32_t* taken) {
    return with<GameObject>(game, taken, [&](GameObject& self) {
        return withThing(self.loaded->level, list, index, [&]<typename Thing>(const Thing& thing) {
            *taken =
                (std::is_same_v<Thing, Zone> ? self.game.isZoneTaken(thing.id) : self.game.isTaken(thing.id))
                    ? 1
                    : 0;
        });
    });
}

CAROM_API carom_status carom_game_is_shown(carom_game game, carom_list list, uint32_t index, int32_t* shown) {
    return with<GameObject>(game, shown, [&](GameObject& self) -> carom_status {
        if (const std::span movers(self.game.situation().movers);
            list == CAROM_MOVERS && index < movers.size()) {
            *shown = movers[index].hidden ? 0 : 1;
            return CAROM_OK;
        }
        return withThing(self.loaded->level, list, index,
                         [&](const auto& thing) { *shown = self.game.isShown(thing) ? 1 : 0; });
    });
}

CAROM_API carom_status carom_game_points(carom_game game, carom_list list, uint32_t index, carom_vec2* points,
                                         uint32_t capacity, uint32_t* count) {
    return listWith<GameObject>(game, true, OutputList(points, capacity), count,
                                [&](GameObject& self, auto& out) {
                                    return withThing(self.loaded->level, list, index, [&](const auto& thing) {
                                        const Placement place = self.game.placementOf(thing);
                                        for (const Vec2 point : drawnPointsOf(thing))
                                            out.add(toC(place(point)));
                                    });
                                });
}

CAROM_API carom_status carom_game_height(carom_game game, int32_t body, double* height) {
    return with<GameObject>(game, height, [&](GameObject& self) -> carom_status {
        const Game& now = self.game;
        const bool exists = body == playerBody ? now.bodies().player.has_value()
                            : isEnemy(body)    ? enemyBody(body) < std::ssize(now.situation().enemies)
                                               : body < std::ssize(now.bodies().balls);
        if (!exists)
            return fail(CAROM_BAD_ARGUMENT, "The game has no such body.");
        *height = now.heightOf(body);
        return CAROM_OK;
    });
}

CAROM_API carom_status carom_game_floor_height(carom_game game, uint32_t floor, double* height) {
    return with<GameObject>(game, height, [&](GameObject& self) -> carom_status {
        const std::vector<Floor>& floors = self.loaded->level.floors;
        if (floor >= floors.size())
            return fail(CAROM_BAD_ARGUMENT, "The level has no such thing.");
        *height = self.game.floors() ? self.game.heightsOf(static_cast<FloorIndex>(floor)).floor
                                     : floors[floor].height;
        return CAROM_OK;
    });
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
    return listPlacedWalls(game, movingOnly != 0, false, {walls, capacity}, count);
}

CAROM_API carom_status carom_game_shown_walls(carom_game game, int32_t movingOnly, carom_segment* walls,
                                              uint32_t capacity, uint32_t* count) {
    return listPlacedWalls(game, movingOnly != 0, true, {walls, capacity}, count);
}

} // extern "C"

} // namespace carom::c
