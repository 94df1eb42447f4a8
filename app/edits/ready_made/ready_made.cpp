#include "edits/ready_made/ready_made.h"

#include "edits/groups.h"
#include "edits/riders.h"
#include "edits/types.h"

#include <carom/types.h>

namespace carom::editor {
namespace {

template <typename T>
ThingId addReadyThing(Draft& draft, const ThingType& ready, T thing, double reach) {
    const ThingType type = adoptReadyType(draft, ready);
    giveType(thing, type);
    if (thing.name.empty())
        thing.name = type.name;
    if (type.role != TypeRole::Enemy)
        thing.rides = carrierNear(draft.original(), boundsOfPlaces(thing).grown(reach));
    const ThingId id = draft.add(std::move(thing));
    draft.selection = selectionOf<T>({id});
    return id;
}

/// The level's own version of a ready-made type. The designer may have changed its rules or its name, or made
/// it in another language.
std::vector<ThingType>::const_iterator findReadyType(const std::vector<ThingType>& types,
                                                     const ThingType& ready) {
    const auto isNamesake = [&](const ThingType& own) {
        return own.icon == ready.icon && own.name == ready.name;
    };
    const auto isAlike = [&](const ThingType& own) {
        // An icon that no designer can choose comes only from the ready-made thing.
        return own.icon == ready.icon &&
               ((own.rules == ready.rules && own.role == ready.role) ||
                std::ranges::count(typeIcons(), own.icon, &std::pair<std::string, QString>::first) == 0);
    };
    const auto namesake = std::ranges::find_if(types, isNamesake);
    return namesake != types.end() ? namesake : std::ranges::find_if(types, isAlike);
}

} // namespace

std::vector<ReadyMade> readyMades() {
    std::vector<ReadyMade> all = readyMadesForPlayers();
    std::ranges::move(readyMadesForPlatformers(), std::back_inserter(all));
    std::ranges::move(readyMadesForBalls(), std::back_inserter(all));
    return all;
}

ThingType adoptReadyType(Draft& draft, ThingType type) {
    if (const auto found = findReadyType(draft.types(), type); found != draft.types().end())
        return *found;
    type.name = unusedName(draft.types(), type.name);
    adoptType(draft, type);
    return type;
}

std::vector<ThingType> paletteTypes(const Level& level) {
    std::vector<ThingType> types = offeredTypes(level);
    for (const ReadyMade& ready : readyMades()) {
        if (const auto found = findReadyType(types, ready.type); found != types.end())
            types.erase(found);
    }
    return types;
}

ThingId addReadyMarker(Draft& draft, const ThingType& type, Marker marker) {
    return addReadyThing(draft, type, std::move(marker), type.size / 2 + type.size / 4);
}

ThingId addReadyZone(Draft& draft, const ThingType& type, Zone zone) {
    // A pit under a ferry only touches it with a side. What lies on the ferry is no wider than that.
    const ThingId id = addReadyThing(draft, type, std::move(zone), weldDistance);
    if (Zone added = *draft.find<Zone>(id);
        !added.rides.empty() && !fitsOnItsCarrier(draft.original(), added)) {
        added.rides.clear();
        draft.set(std::move(added));
    }
    return id;
}

void addReadyMover(Draft& draft, const ThingType& type, const Placing& placing, Wall wall, Mover mover) {
    const bool takesWall = placing.isClick() && placing.pressed.kind == kindOf<Wall>() &&
                           placing.pressed.id != 0 && draft.moverOf(placing.pressed.id) == 0 &&
                           !isInClosedCopy(draft, placing.pressed.id);
    const Vec2 half{placing.isClick() ? 0.75 * usualDoorWidth(draft.original().level()) : 0, 0};
    // From left to right, so that the front of a one-way wall is its top.
    std::tie(wall.from, wall.to) = std::minmax({placing.from - half, placing.to + half}, PointOrder());
    wall.layer = placing.layer;
    mover.name = unusedName(draft.original().level().movers, type.name);
    mover.walls = {takesWall ? placing.pressed.id : draft.add(std::move(wall))};
    draft.selection = selectionOf<Wall>(mover.walls);
    draft.add(std::move(mover));
}

void makeReadyMarker(Draft& draft, const ThingType& type, const Placing& placing) {
    addReadyMarker(draft, type,
                   {.position = standingPlace(draft, placing.to, type.size / 2), .layer = placing.layer});
}

void makeReadyZone(Draft& draft, const ThingType& type, const Placing& placing) {
    addReadyZone(draft, type, {.points = areaOf(draft, placing), .layer = placing.layer});
}

std::vector<Vec2> areaOf(const Draft& draft, const Placing& placing) {
    const Level& level = draft.original().level();
    const double half = usualDoorWidth(level) / (stylesOf(level) == tableGames ? 2 : 4);
    auto [min, max] = Box::spanning(placing.from, placing.to);
    if (min.x == max.x) {
        min.x -= half;
        max.x += half;
    }
    if (min.y == max.y) {
        min.y -= half;
        max.y += level.physics.gravity.y > 0 ? 0 : half;
    }
    return {min, {max.x, min.y}, max, {min.x, max.y}};
}

Vec2 standingPlace(const Draft& draft, Vec2 place, double radius) {
    const Vec2 down = normalized(draft.original().level().physics.gravity);
    if (down == Vec2{})
        return place;
    const std::optional<Hit> floor =
        draft.original().world().castRay(place - down * (radius / 2), down * (1.5 * radius));
    return floor ? floor->point - down * radius : place;
}

} // namespace carom::editor
