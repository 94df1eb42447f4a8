#include "play/stage.h"

#include <carom/types.h>

namespace carom {
namespace {

/// For each of `things`, the place of the one among `earlier` that has its id, if there is one.
template <typename T, typename Visit>
void forEachSurvivor(std::span<const T> things, std::span<const T> earlier, Visit visit) {
    std::map<ThingId, std::size_t> places;
    for (std::size_t i = 0; i < earlier.size(); ++i)
        places.emplace(earlier[i].id, i);
    for (std::size_t i = 0; i < things.size(); ++i) {
        if (const auto place = places.find(things[i].id); place != places.end() && things[i].id != 0)
            visit(i, place->second);
    }
}

} // namespace

Stage::Stage(const Level& level, const World& world)
    : physics(level.physics), movers(level.movers, gridOf(world)), zones(level.zones) {
    if (level.player)
        start = level.player->position;
    const TypeIndex types(level.types);
    std::vector<Box> places;
    for (const Marker& marker : level.markers) {
        if (isSensor(marker)) {
            const double radius = touchRadiusOf(marker, types.find(marker.type));
            sensors.emplace_back(marker).radius = radius;
            places.push_back(Box::around(marker.position, radius));
        }
        if (marker.enemy)
            enemies.push_back(marker);
    }
    sensorTree = BoxTree(places);
    places.clear();
    for (const Zone& zone : zones)
        places.push_back(boundsOf(zone.points));
    zoneTree = BoxTree(places);
}

Situation Stage::firstSituation() const {
    Situation situation;
    situation.movers.resize(movers.all().size());
    for (const Marker& marker : enemies)
        situation.enemies.push_back({marker.position});
    return situation;
}

Situation Stage::carriedOver(const Situation& situation, const Stage& from) const {
    Situation now = firstSituation();
    now.footing = situation.footing;
    now.keys = situation.keys;
    now.finished = situation.finished;
    now.checkpoint = situation.checkpoint;
    forEachSurvivor(movers.all(), from.movers.all(), [&](std::size_t index, std::size_t old) {
        if (movers.all()[index].when == from.movers.all()[old].when)
            now.movers[index] = situation.movers[old];
    });
    std::map<BodyIndex, BodyIndex> newEnemies;
    forEachSurvivor<Marker>(enemies, from.enemies, [&](std::size_t index, std::size_t old) {
        newEnemies.emplace(enemyBody(static_cast<int>(old)), enemyBody(static_cast<int>(index)));
        if (!situation.withoutEnemies && playsAlike(enemies[index], from.enemies[old]))
            now.enemies[index] = situation.enemies[old];
    });
    // Those of a level that was never numbered are known by their places.
    for (int index = 0; enemies.size() == from.enemies.size() && index < std::ssize(enemies); ++index) {
        if (enemies[index].id == 0 && from.enemies[index].id == 0)
            newEnemies.emplace(enemyBody(index), enemyBody(index));
    }
    forEachSurvivor<Marker>(sensors, from.sensors, [&](std::size_t index, std::size_t old) {
        if (playsAlike(sensors[index], from.sensors[old]) && std::ranges::binary_search(situation.taken, old))
            now.taken.push_back(index);
    });
    std::map<std::uint64_t, std::uint64_t> newPlaces;
    forEachSurvivor<Zone>(zones, from.zones, [&](std::size_t index, std::size_t old) {
        newPlaces.emplace(old, index);
        if (zones[index].gives == from.zones[old].gives &&
            std::ranges::binary_search(situation.taken, from.placeOfZone(old)))
            now.taken.push_back(placeOfZone(index));
    });
    for (const auto& [body, zone] : situation.stays) {
        if (newPlaces.contains(zone) && (!isEnemy(body) || newEnemies.contains(body)))
            now.stays.push_back({isEnemy(body) ? newEnemies[body] : body, newPlaces[zone]});
    }
    std::ranges::sort(now.stays);
    if (situation.withoutEnemies)
        dropEnemies(now);
    return now;
}

} // namespace carom
