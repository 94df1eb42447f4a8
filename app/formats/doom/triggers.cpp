// The part of GeometryBuilder that makes zones: exits, switches, teleporters, keys and floors that hurt.

#include "formats/doom/episode.h"
#include "formats/doom/games.h"
#include "formats/doom/geometry_builder.h"

#include <carom/types.h>

namespace carom::doom {
namespace {

/// Units, as the game has them.
constexpr double armsReach = 64;
constexpr double shotsReach = 2048;

/// A strip along a line, from `near` to `far` in front of it. Doom's front is on the right, so on screen too.
std::vector<Vec2> stripBy(const Linedef& line, double near, double far, double inset) {
    const Vec2 along = normalized(line.to - line.from);
    const Vec2 shortening = along * std::min(inset, distance(line.from, line.to) / 2 - 0.5);
    const auto [from, to, front] = std::tuple(line.from + shortening, line.to - shortening, -leftOf(along));
    return {from + front * near, to + front * near, to + front * far, from + front * far};
}

Rules onFirstTouch(std::vector<Action> actions) {
    return {{.on = RuleTrigger::Touch, .once = true, .then = std::move(actions)}};
}

} // namespace

void GeometryBuilder::addZone(Zone zone, const char* layer) {
    builder_.addLayer({layer});
    builder_.addThing(std::move(zone), layer);
}

void GeometryBuilder::addSectorZones() {
    std::vector<SectorIndex> exits;
    std::map<int, std::vector<SectorIndex>> byDamage;
    for (SectorIndex sector = 0; sector < sectors_.count(); ++sector) {
        if (endsMap(sectors_[sector], game_, map_.hexenSpecials))
            exits.push_back(sector);
        else if (const int damage = damageIn(sectors_[sector], game_, map_.hexenSpecials);
                 damage > 0 && !floors_.motionOf(sector))
            byDamage[damage].push_back(sector);
    }
    for (Polygon& area : polygonsWithin(sectors_.loopsOf(exits), 0))
        addZone({.name = "exit", .points = std::move(area), .exit = true}, "Exits");
    // A pool hurts once, since the level lacks the suits and the health that make up for it. The player's
    // middle must be in it.
    for (const auto& [damage, sectors] : byDamage) {
        for (Polygon& area : polygonsWithin(sectors_.loopsOf(sectors), playerRadius))
            addZone({.points = std::move(area),
                     .rules = onFirstTouch({{.kind = ActionKind::Hurt, .amount = 1.0 * damage}})},
                    "Damaging floors");
    }
}

/// The game lets the player take a key through a fence, or out of a niche that is too low for it.
void GeometryBuilder::addKeyZones() {
    std::vector<Marker>& markers = builder_.level().markers;
    for (Marker& key : markers) {
        const double radius = key.radius.value_or(0);
        const auto guardsKey = [&](const Linedef& line) {
            pace_.tick();
            if (line.frontSide < 0 || line.backSide < 0 ||
                distance(Segment{line.from, line.to}, key.position) > radius)
                return false;
            const std::array sides{sectors_.ofSide(line.frontSide), sectors_.ofSide(line.backSide)};
            const auto moves = [this](SectorIndex sector) {
                return doors_.contains(sector) || floors_.motionOf(sector);
            };
            const auto [low, high] = std::minmax(sectors_[sides[0]].floor, sectors_[sides[1]].floor);
            const double opening = std::min(sectors_[sides[0]].ceiling, sectors_[sides[1]].ceiling) - high;
            return std::ranges::none_of(sides, moves) && high - low <= playerHeight &&
                   (line.blocksPlayer || opening < playerHeight);
        };
        if (key.gives.empty() || std::ranges::none_of(map_.lines, guardsKey))
            continue;
        key.id = &key - markers.data() + 1;
        const Box box = Box::around(key.position, radius);
        addZone({.points = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}},
                 .rules = onFirstTouch(
                     {{.kind = ActionKind::Add, .counter = key.gives},
                      {.kind = ActionKind::Hide, .target = referenceTo({kindOf<Marker>(), key.id})}})},
                "Keys");
    }
}

/// By the middle of the other line, and clear of that one's own teleporter.
std::optional<Vec2> GeometryBuilder::lineDestinationOf(const Linedef& line, const LineAction& action) {
    for (const Linedef* other : linesById_[action.tag]) {
        pace_.tick();
        if (other != &line && other->backSide >= 0 && other->from != other->to)
            return (other->from + other->to) / 2 + leftOf(normalized(other->to - other->from)) *
                                                       (action.isReversed ? 2 * playerRadius + 2 : -2);
    }
    return {};
}

std::optional<Vec2> GeometryBuilder::destinationOf(const LineAction& action) {
    static const Numbers teleportSpots("14 9043 9044");
    const auto [known, isNew] = destinations_.try_emplace({action.tag, action.thingId});
    for (const MapThing& spot : isNew ? std::span(map_.things) : std::span<const MapThing>()) {
        pace_.tick();
        const auto holdsSpot = [&](SectorIndex sector) { return sectors_.holds(sector, spot.position); };
        if (teleportSpots.has(spot.type) &&
            (action.thingId != 0 ? spot.id == action.thingId
                                 : std::ranges::any_of(sectors_.tagged(action.tag), holdsSpot)))
            return known->second = spot.position;
    }
    return known->second;
}

/// Where the player sets the line off. One that is shot works from wherever it can be seen.
Polygon GeometryBuilder::reachOf(const Linedef& line, const LineAction& action) const {
    if (!action.isShot)
        return action.isWalked ? stripBy(line, -1, 1, 1) : stripBy(line, 1, armsReach - playerRadius, 0);
    const Vec2 front = -leftOf(normalized(line.to - line.from));
    Polygon view{(line.from + line.to) / 2 + front};
    for (int degrees = -75; degrees <= 75; degrees += 5) {
        const Vec2 ray = Placement{.heading = directionOf(degrees)}.turned(front) * shotsReach;
        const Vec2 end =
            view.front() + ray * (0.99 * solidLines_.castRay(view.front(), ray).value_or(Hit{.t = 1}).t);
        view.push_back({std::round(end.x), std::round(end.y)});
    }
    return view;
}

void GeometryBuilder::addSwitch(const Linedef& line, const LineAction& action) {
    Zone zone{.name = switchOf(action.tag)};
    Rule rule{.on = RuleTrigger::Touch};
    if (const auto key = switchKeys_.find(&line);
        key != switchKeys_.end() && switched_.contains(action.tag)) {
        if (key->second.empty()) {
            zone.gives = zone.name;
        } else {
            rule.atLeast = {{key->second, 1}};
            rule.then = {{.kind = ActionKind::Set, .counter = zone.name}};
        }
    }
    for (const SectorIndex sector : floors_.movedBy(line)) {
        const std::string& needs = floors_.motionOf(sector)->mover.needs;
        const Action move = needs.empty() ? Action{.kind = ActionKind::Open,
                                                   .target = referenceTo({kindOf<Mover>(), sector + 1})}
                                          : Action{.kind = ActionKind::Set, .counter = needs};
        if (liftedSectors_.contains(sector) && (rule.then.empty() || rule.then.back() != move))
            rule.then.push_back(move);
    }
    if (!rule.then.empty())
        zone.rules = {std::move(rule)};
    if (zone.rules.empty() && zone.gives.empty())
        return;
    zone.points = reachOf(line, action);
    addZone(std::move(zone), "Switches");
}

void GeometryBuilder::addTrigger(const Linedef& line, const LineAction& action) {
    using enum LineAction::Kind;
    if (action.kind == None || distance(line.from, line.to) < 1)
        return;
    if (action.kind == Exit)
        return addZone({.name = action.isSecret ? secretExitName : "exit",
                        .points = reachOf(line, action),
                        .exit = true},
                       "Exits");
    if (action.kind < Teleport)
        return addSwitch(line, action);
    const std::optional<Vec2> destination =
        action.kind == Teleport ? destinationOf(action) : lineDestinationOf(line, action);
    if (!destination)
        return;
    // The player's rim is in the first strip when its middle crosses the line from the front. It must press
    // against a switch, so that it can also walk by.
    Zone zone{.name = "teleporter",
              .points = action.isWalked ? stripBy(line, 1 - playerRadius, -1 - playerRadius, playerRadius)
                                        : stripBy(line, 0, 2, 1)};
    const Vec2 to = withinLimits(*destination);
    if (action.isOnce)
        zone.rules = onFirstTouch({{.kind = ActionKind::Teleport, .to = to}});
    else
        zone.teleport = to;
    addZone(std::move(zone), "Teleporters");
}

} // namespace carom::doom
