#include "play/stage.h"

namespace carom {
namespace {

std::optional<FloorSet> floorSetOf(const Level& level, const World& world) {
    return hasFloorsInPlay(level) ? std::optional(FloorSet(level, world)) : std::nullopt;
}

std::optional<World> worldWith(const std::optional<FloorSet>& floors, const World& world) {
    if (!floors || floors->walls().empty())
        return std::nullopt;
    std::vector<Wall> walls;
    for (const Solid& wall : gridOf(world).solids()) {
        if (wall.id != 0)
            walls.push_back(gridOf(world).wallOf(wall));
    }
    walls.insert(walls.end(), floors->walls().begin(), floors->walls().end());
    return World(walls);
}

} // namespace

auto Stage::identityOf(ThingIndex thing) const {
    const RuleThing& own = rules[thing];
    const Vec2 place = own.id == 0 ? own.place : Vec2{};
    return std::tuple(own.kind, own.id, place.x, place.y,
                      std::string_view(own.name).substr(own.id == 0 ? 0 : own.name.size()));
}

Stage::Stage(const Level& level, const World& world)
    : physics(level.physics), floors(floorSetOf(level, world)), withLedges(worldWith(floors, world)),
      movers(floors ? floors->withLedges(level.movers) : level.movers,
             gridOf(withLedges ? *withLedges : world), floors ? &*floors : nullptr,
             level.player.value_or(Player{}).height),
      rules(level), zones(level.zones), markerRadii(level.markers.size()),
      sortsAtMarkers(level.markers.size()) {
    if (level.player)
        start = level.player->position;
    for (const BoundRule& rule : rules.rules()) {
        const Event::Source kind = rules[rule.thing].kind;
        if (kind == Event::Source::Marker && (rule.cause == Cause::Touch || rule.cause == Cause::Leave))
            sortsAtMarkers[rule.thing] |= rule.by;
        else if (kind == Event::Source::Marker || kind == Event::Source::Mover)
            hasContactRules = hasContactRules || rule.number >= 0 || isLift(rule.thing);
    }
    const TypeIndex types(level.types);
    for (ThingIndex thing = 0; thing < level.markers.size(); ++thing) {
        const Marker& marker = level.markers[thing];
        if (marker.enemy)
            enemies.push_back(marker);
        if (sortsAtMarkers[thing] == 0)
            continue;
        sortsAtSensors |= sortsAtMarkers[thing];
        markerRadii[thing] = touchRadiusOf(marker, types.find(marker.type));
        addSensor(thing, {&marker.position, 1}, markerRadii[thing]);
    }
    std::vector<Box> ladderBoxes;
    for (std::size_t zone = 0; zone < zones.size(); ++zone) {
        sortsAtSensors = sorts::player | sorts::ball | sorts::enemy;
        hasForceZones = hasForceZones || hasForces(zones[zone]);
        addSensor(rules.thingOfZone(zone), zones[zone].points, 0);
        if (zones[zone].climb) {
            ladders.push_back(sensors.back());
            ladderBoxes.push_back(sensorBoxes.back());
        }
    }
    sensorTree = BoxTree(sensorBoxes);
    ladderTree = BoxTree(ladderBoxes);
    for (ThingIndex thing = 0; thing < rules.thingOfMover(0); ++thing) {
        if (const RuleThing& own = rules[thing]; own.mayHide || own.key != noFlag || own.carrier != noThing)
            changeable_.push_back(thing);
    }
    std::ranges::stable_sort(changeable_, {}, [this](ThingIndex thing) { return identityOf(thing); });
}

void Stage::addSensor(ThingIndex thing, std::span<const Vec2> points, double radius) {
    Box box = boundsOf(points);
    if (const ThingIndex carrier = rules[thing].carrier; carrier != noThing) {
        for (const Vec2 point : points)
            box.include(sweptBounds(movers.all()[rules[carrier].index], {point, point}));
    }
    sensors.push_back(thing);
    sensorBoxes.push_back(box.grown(radius));
}

Situation Stage::firstSituation() const {
    Situation situation;
    situation.movers.resize(movers.all().size());
    for (const Marker& marker : enemies)
        situation.enemies.push_back({marker.position});
    for (ThingIndex thing = 0; thing < rules.things().size(); ++thing) {
        if (rules[thing].startsHidden)
            setHidden(situation, thing, true);
    }
    return situation;
}

ThingIndex Stage::find(Event::Source kind, ThingId id, Vec2 place, std::string_view name) const {
    const auto wanted = id == 0 ? std::tuple(kind, id, place.x, place.y, name)
                                : std::tuple(kind, id, 0.0, 0.0, std::string_view());
    const auto found = std::ranges::lower_bound(changeable_, wanted, {},
                                                [this](ThingIndex thing) { return identityOf(thing); });
    return found != changeable_.end() && identityOf(*found) == wanted ? *found : noThing;
}

bool Stage::isHidden(const Situation& situation, ThingIndex thing) const {
    const RuleThing& own = rules[thing];
    return own.mayHide &&
           (own.kind == Event::Source::Mover ? situation.movers[own.index].hidden
                                             : std::ranges::binary_search(situation.hidden, thing));
}

void Stage::setHidden(Situation& situation, ThingIndex thing, bool hidden) const {
    const RuleThing& own = rules[thing];
    if (own.kind == Event::Source::Mover)
        situation.movers[own.index].hidden = hidden;
    else
        setMember<std::uint64_t>(situation.hidden, thing, hidden);
    if (own.enemy >= 0 && !situation.withoutEnemies)
        situation.enemies[own.enemy].hidden = hidden;
}

bool Stage::isGone(const Situation& situation, ThingIndex thing) const {
    return isHidden(situation, thing) ||
           (rules[thing].isOnlyAKey && std::ranges::binary_search(situation.spent, rules[thing].key));
}

Placement Stage::placementOf(const Situation& situation, ThingIndex thing) const {
    if (rules[thing].carrier == noThing)
        return {};
    const std::size_t mover = rules[rules[thing].carrier].index;
    return carom::placementOf(movers.all()[mover], situation.movers[mover].wholeProgress());
}

double Stage::radiusOf(BodyIndex body, const Bodies& bodies) const {
    if (isEnemy(body))
        return enemies[enemyBody(body)].enemyRadius;
    if (body == playerBody && isBoxed(*bodies.player))
        return boxShapeOf(*bodies.player).radius;
    return body == playerBody ? bodies.player->radius : bodies.balls[body].radius;
}

bool Stage::isAtPlayer(const Game::State& state, int enemy) const {
    const std::optional<Player>& player = state.bodies.player;
    if (!player || !isInPlay(state, enemyBody(enemy)))
        return false;
    const Vec2 place = state.situation.enemies[enemy].position;
    const double radius = bodyRadius(enemies[enemy].enemyRadius);
    if (!isBoxed(*player))
        return distance(place, player->position) < 1.25 * (radius + player->radius);
    const BoxShape both = boxShapeOf(*player).grown(radius);
    return contactWith(place, player->position, both).distance < 1.25 * both.radius;
}

} // namespace carom
