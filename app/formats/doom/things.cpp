#include "formats/doom/games.h"

namespace carom::doom {
namespace {

/// A start's first argument tells the ways into a hub's map apart, and a new game takes 0. Of several starts
/// for one way, the last is the player's.
void addPlayer(const DoomMap& map, LevelBuilder& builder) {
    constexpr int playerStartType = 1;
    const MapThing* start = nullptr;
    for (const MapThing& thing : map.things) {
        const auto wayIn = [](const MapThing& any) { return static_cast<unsigned>(any.firstArgument); };
        if (thing.type == playerStartType && (!start || wayIn(thing) <= wayIn(*start)))
            start = &thing;
    }
    if (!start)
        return;
    builder.addThing(
        Player{.position = start->position, .step = highestStep, .health = 100, .height = playerHeight});
    if (start->firstArgument != 0)
        builder.addNote(note(
            CAROM_TEXT("core",
                       "The map has no start for a new game, so the player is at the hub's entrance %1."),
            start->firstArgument));
}

} // namespace

void addThings(const DoomMap& map, WadGame game, LevelBuilder& builder) {
    const Numbers startsAndSpots("1-4 11 14");
    std::map<std::string, ThingType> types;
    addPlayer(map, builder);
    for (const MapThing& thing : map.things) {
        const ThingSort* sort = sortOf(game, thing.type);
        if (!sort && !startsAndSpots.has(thing.type))
            builder.count(CAROM_TEXT("core", "Scenery and unknown things skipped: %1."));
        if (!sort || !thing.isInGame)
            continue;
        Marker marker{.name = sort->name, .position = thing.position};
        ThingType type{.name = sort->name, .size = 2 * sort->radius};
        const char* layer = "Items";
        if (sort->kind == ThingSort::Kind::Monster) {
            layer = "Monsters";
            marker.enemy = type.faces = true;
            marker.enemyRadius = sort->radius;
            marker.enemySpeed = type.speed = sort->speed;
            marker.facing = std::remainder(thing.angle, 360) + 0.0;
            std::tie(type.color, type.icon, type.role) = std::tuple("#f2545b", "enemy", TypeRole::Enemy);
        } else if (sort->kind == ThingSort::Kind::Key) {
            layer = "Keys";
            marker.radius = sort->radius;
            marker.gives = sort->name;
            marker.name += " key";
            std::tie(type.name, type.icon, type.role) = std::tuple("key", "key", TypeRole::Key);
        } else {
            marker.radius = sort->radius;
            marker.properties = {{"thing", std::int64_t{thing.type}}};
        }
        marker.type = types.try_emplace(type.name, type).first->first;
        builder.addLayer({layer});
        builder.addThing(std::move(marker), layer);
    }
    for (auto& [name, type] : types)
        builder.level().types.push_back(std::move(type));
}

} // namespace carom::doom
