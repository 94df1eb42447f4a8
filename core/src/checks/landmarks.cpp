#include "checks/landmarks.h"

#include <carom/text.h>

#include <unordered_map>

namespace carom {
namespace {

/// In radii of the player: about the size of a room.
constexpr double landmarkRange = 20;

constexpr const char* nearStart = CAROM_TEXT("core", "near the start");
constexpr const char* nearName = CAROM_TEXT("core", "near “%1”");

Message quotedName(std::string_view name) {
    return {CAROM_TEXT("core", "“%1”"), {excerpt(name)}};
}

} // namespace

Landmarks::Landmarks(const Level& level) : level_(level), moverPositions_(level.movers.size()) {
    std::unordered_map<WallId, std::size_t> moverOfFirstWall;
    for (std::size_t index = 0; index < level.movers.size(); ++index) {
        if (!level.movers[index].walls.empty())
            moverOfFirstWall.emplace(level.movers[index].walls.front(), index);
    }
    for (const Wall& wall : level.walls) {
        if (const auto found = moverOfFirstWall.find(wall.id); found != moverOfFirstWall.end()) {
            moverPositions_[found->second] = (wall.from + wall.to) / 2;
            if (const std::string& name = level.movers[found->second].name; !name.empty())
                landmarks_.push_back({moverPositions_[found->second], nearName, name});
        }
    }
    const auto add = [this](const auto& thing, Vec2 position) {
        if (!thing.name.empty())
            landmarks_.push_back({position, nearName, thing.name});
        else if (!thing.gives.empty())
            landmarks_.push_back({position, CAROM_TEXT("core", "near the key “%1”"), thing.gives});
        else if (thing.exit)
            landmarks_.push_back({position, CAROM_TEXT("core", "near the exit")});
    };
    for (const Marker& marker : level.markers)
        add(marker, marker.position);
    for (const Zone& zone : level.zones)
        add(zone, boundsOf(zone.points).centre());
    if (level.player)
        landmarks_.push_back({level.player->position, nearStart});

    std::vector<Box> spots(landmarks_.size());
    std::ranges::transform(landmarks_, spots.begin(),
                           [](const Landmark& landmark) { return Box::around(landmark.position, 0); });
    tree_ = BoxTree(spots);
}

const Landmarks::Landmark* Landmarks::nearestTo(Vec2 point) const {
    const double radius =
        level_.player && level_.player->radius > 0 ? level_.player->radius : Player().radius;
    const double range = landmarkRange * radius;
    const auto rankOf = [&](const Landmark& landmark) {
        return std::tuple(distance(landmark.position, point), landmark.name,
                          std::string_view(landmark.pattern));
    };
    const Landmark* nearest = nullptr;
    tree_.forEachOver(Box::around(point, range), [&](int index) {
        const Landmark& landmark = landmarks_[index];
        if (distance(landmark.position, point) <= range && (!nearest || rankOf(landmark) < rankOf(*nearest)))
            nearest = &landmark;
    });
    return nearest;
}

Message Landmarks::placeOf(Vec2 point) const {
    if (const Landmark* landmark = nearestTo(point))
        return {landmark->pattern, {excerpt(landmark->name)}};
    return {CAROM_TEXT("core", "at %1, %2"),
            {numberText(std::round(point.x)), numberText(std::round(point.y))}};
}

Message Landmarks::withPlace(Message message, Vec2 point) const {
    const Landmark* landmark = nearestTo(point);
    if (!landmark || landmark->pattern == nearStart)
        return message;
    return {CAROM_TEXT("core", "%1 This is %2."), {}, {std::move(message), placeOf(point)}};
}

Message Landmarks::nameOrPlaceOf(std::string_view name, Vec2 point) const {
    return name.empty() ? placeOf(point) : quotedName(name);
}

Message Landmarks::nameOf(const Mover& mover) const {
    if (!mover.name.empty())
        return quotedName(mover.name);
    return {isDoor(mover) ? CAROM_TEXT("core", "the door %1") : CAROM_TEXT("core", "the mover %1"),
            {},
            {placeOf(positionOf(mover))}};
}

Problem Landmarks::subjectOf(const RuleThing& thing) const {
    if (thing.kind == Event::Source::None)
        return {.position = level_.player ? level_.player->position : Vec2{},
                .message = {CAROM_TEXT("core", "the level")}};
    if (thing.kind == Event::Source::Mover) {
        const Mover& mover = level_.movers[thing.index];
        return {.walls = mover.walls, .position = positionOf(mover), .message = nameOf(mover)};
    }
    const Zone* zone = thing.kind == Event::Source::Zone ? &level_.zones[thing.index] : nullptr;
    const std::string& type = zone ? zone->type : level_.markers[thing.index].type;
    const std::string& name = thing.name.empty() ? type : thing.name;
    const char* pattern = !zone            ? CAROM_TEXT("core", "the marker %1")
                          : zone->teleport ? CAROM_TEXT("core", "the teleporter %1")
                          : zone->restart  ? CAROM_TEXT("core", "the restart zone %1")
                                           : CAROM_TEXT("core", "the zone %1");
    return {.position = thing.place,
            .message = name.empty() ? Message{pattern, {}, {placeOf(thing.place)}} : quotedName(name)};
}

} // namespace carom
