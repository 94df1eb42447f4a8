// The tables of things. docs/architecture.md says how to add a row.

#include "level/field_rows.h"

namespace carom {
namespace rows {

constexpr FieldInfo noLayerField{
    .key = "layer", .role = FieldRole::Layer, .presence = Absent, .affectsPlay = false};

constexpr FieldInfo ignoredInPlay(FieldInfo field) {
    field.affectsPlay = false;
    return field;
}

constexpr FieldInfo propertiesField{
    .key = "properties", .label = CAROM_TEXT("core", "Properties"), .isBasic = true, .affectsPlay = false};

constexpr FieldInfo givesField{
    .key = "gives",
    .label = CAROM_TEXT("core", "Gives the key"),
    .help = CAROM_TEXT("core", "The name of a key that the player takes, once, by touching it."),
    .role = FieldRole::Key};

constexpr FieldInfo exitField{.key = "exit",
                              .label = CAROM_TEXT("core", "Exit"),
                              .help = CAROM_TEXT("core", "Touching it finishes the level.")};

constexpr FieldInfo leadsToField{
    .key = "leadsTo",
    .label = CAROM_TEXT("core", "Leads to"),
    .help = CAROM_TEXT("core", "A level of the campaign. Left empty, this exit finishes the campaign.")};

constexpr FieldInfo arrivesAtField{
    .key = "arrivesAt",
    .label = CAROM_TEXT("core", "Arrives at"),
    .help = CAROM_TEXT("core",
                       "The name of a marker in that level. Left empty, the player arrives at its start.")};

template <typename T>
bool leadsAnywhere(const FieldInfo& field, const T& thing) {
    const auto finishes = [](const Rule& rule) {
        return std::ranges::count(rule.then, ActionKind::Finish, &Action::kind) > 0;
    };
    return !thing.leadsTo.empty() ||
           (field.key == leadsToField.key && (thing.exit || std::ranges::any_of(thing.rules, finishes)));
}

constexpr FieldInfo typeField{.key = "type", .label = CAROM_TEXT("core", "Type"), .role = FieldRole::Type};

constexpr FieldInfo surfaceField(std::string_view key, const char* label) {
    return {.key = key,
            .label = label,
            .help = CAROM_TEXT("core", "For a 3D view: a colour such as #a0522d, or an image file."),
            .role = FieldRole::Surface,
            .affectsPlay = false};
}

constexpr std::array moverTriggers{FieldChoice{"always", CAROM_TEXT("core", "There and back")},
                                   FieldChoice{"loop", CAROM_TEXT("core", "Turns for ever")},
                                   FieldChoice{"touch", CAROM_TEXT("core", "When touched")},
                                   FieldChoice{"button", CAROM_TEXT("core", "On a button")},
                                   FieldChoice{"given", CAROM_TEXT("core", "Once its key is taken")},
                                   FieldChoice{"rule", CAROM_TEXT("core", "When a rule says")}};

constexpr FieldInfo hiddenField{
    .key = "hidden",
    .label = CAROM_TEXT("core", "Starts hidden"),
    .help = CAROM_TEXT("core", "Until a rule shows it, it neither blocks nor is touched.")};

constexpr FieldInfo ridesField{.key = "rides",
                               .label = CAROM_TEXT("core", "Rides on"),
                               .help = CAROM_TEXT("core", "The mover that carries it along."),
                               .role = FieldRole::Link};

template <>
constexpr auto table<Wall> = std::to_array<Field<Wall>>({
    {&Wall::id, idField(UnlessDefault)},
    {&Wall::from, placeField("from", CAROM_TEXT("core", "From"), Required)},
    {&Wall::to, placeField("to", CAROM_TEXT("core", "To"), Required)},
    {&Wall::layer, layerField},
    {&Wall::oneWay,
     {.key = "oneWay",
      .label = CAROM_TEXT("core", "One-way"),
      .help = CAROM_TEXT(
          "core",
          "Blocks only what comes from its front, on the left as it was drawn. Its arrows show the way through."),
      .isBasic = true}},
    {&Wall::bounce,
     {.key = "bounce",
      .label = CAROM_TEXT("core", "Bounce"),
      .help = CAROM_TEXT("core", "How much of its speed into the wall a ball keeps."),
      .range = share,
      .isBasic = true}},
    {&Wall::friction,
     {.key = "friction",
      .label = CAROM_TEXT("core", "Friction"),
      .help = CAROM_TEXT("core",
                         "How it brakes a ball that presses on it. 1 holds a ball on a slope of 45°."),
      .range = {0, 1000}}},
    {&Wall::kick,
     {.key = "kick",
      .label = CAROM_TEXT("core", "Kick"),
      .help = CAROM_TEXT("core", "Makes a bumper: a ball leaves it with at least this many units a second."),
      .range = speeds}},
    {&Wall::smooth,
     {.key = "smooth",
      .label = CAROM_TEXT("core", "Smooth"),
      .help = CAROM_TEXT("core",
                         "Part of a curve: a ball that runs along it keeps its speed at the joints.")}},
    {&Wall::passes,
     {.key = "passes",
      .label = CAROM_TEXT("core", "Lets through"),
      .help = CAROM_TEXT("core", "Makes a fence or a window. Your game may have names of its own here."),
      .role = FieldRole::Passes}},
    {&Wall::height,
     {.key = "height",
      .label = CAROM_TEXT("core", "Height"),
      .help = CAROM_TEXT("core", "For a 3D view. It never changes a collision."),
      .range = lengths,
      .affectsPlay = false}},
    {&Wall::surface, surfaceField("surface", CAROM_TEXT("core", "Surface"))},
    {&Wall::sill,
     {.key = "sill",
      .label = CAROM_TEXT("core", "Sill"),
      .help = CAROM_TEXT("core", "For a 3D view: a wall that lets sight through is solid up to this height."),
      .range = lengths,
      .affectsPlay = false}},
    {&Wall::properties, propertiesField},
});

template <>
constexpr auto table<Ball> = std::to_array<Field<Ball>>({
    {&Ball::id, idField(ReadOnly)},
    {&Ball::position, positionField},
    {&Ball::velocity,
     {.key = "velocity",
      .label = CAROM_TEXT("core", "Velocity"),
      .help = CAROM_TEXT("core", "Units a second."),
      .role = FieldRole::Velocity,
      .range = {-limits::speed, limits::speed},
      .presence = Always}},
    {&Ball::radius, radiusField},
    {&Ball::mass,
     {.key = "mass",
      .label = CAROM_TEXT("core", "Mass"),
      .help = CAROM_TEXT("core", "It counts only where balls meet each other."),
      .range = {1e-6, 1e12}}},
    {&Ball::bounce,
     {.key = "bounce",
      .label = CAROM_TEXT("core", "Bounce"),
      .help = CAROM_TEXT("core", "Of the two things that meet, the lower bounce applies."),
      .range = share}},
    {&Ball::cue,
     {.key = "cue",
      .label = CAROM_TEXT("core", "Cue ball"),
      .help = CAROM_TEXT("core", "The one that is struck. Rules can tell it from the object balls.")}},
    {&Ball::layer, layerField},
});

template <>
constexpr auto table<Marker> = std::to_array<Field<Marker>>({
    {&Marker::id, idField(ReadOnly)},
    {&Marker::name, ignoredInPlay(nameField)},
    {&Marker::type, typeField},
    {&Marker::position, positionField},
    {&Marker::facing,
     {.key = "facing",
      .label = CAROM_TEXT("core", "Facing"),
      .help = CAROM_TEXT("core", "Degrees anticlockwise from the right."),
      .role = FieldRole::Heading,
      .range = {-360, 360}}},
    {&Marker::gives, givesField},
    {&Marker::exit, exitField},
    {&Marker::leadsTo, leadsToField},
    {&Marker::arrivesAt, arrivesAtField},
    {&Marker::radius,
     {.key = "radius",
      .label = CAROM_TEXT("core", "Touch radius"),
      .help = CAROM_TEXT(
          "core",
          "It is touched within this, and never through a wall. Left empty, it is half its type's size."),
      .role = FieldRole::Radius,
      .range = lengths,
      .isBasic = true}},
    {&Marker::enemy,
     {.key = "enemy",
      .label = CAROM_TEXT("core", "Enemy"),
      .help = CAROM_TEXT("core", "It stands or patrols until it sees the player, and then gives chase.")}},
    {&Marker::enemyRadius, {.key = "enemy.radius", .label = radiusField.label, .range = lengths}},
    {&Marker::enemySpeed, speedField("enemy.speed")},
    {&Marker::enemyWalks,
     {.key = "enemy.walks",
      .label = CAROM_TEXT("core", "Walks"),
      .help = CAROM_TEXT("core",
                         "It falls, and walks to and fro between ledges and walls. It gives no chase.")}},
    {&Marker::enemySight, sightField("enemy.sight")},
    {&Marker::enemyPatrol,
     {.key = "enemy.patrol",
      .label = CAROM_TEXT("core", "Patrol"),
      .help = CAROM_TEXT("core",
                         "Until it gives chase it walks to each point, back to its start, and again."),
      .role = FieldRole::Place,
      .range = coordinates}},
    {&Marker::rules, rulesField},
    {&Marker::hidden, hiddenField},
    {&Marker::rides, ridesField},
    {&Marker::layer, layerField},
    {&Marker::properties, propertiesField},
});

template <>
constexpr auto table<Zone> = std::to_array<Field<Zone>>({
    {&Zone::id, idField(ReadOnly)},
    {&Zone::name, {.key = "name", .label = nameField.label, .affectsPlay = false}},
    {&Zone::type, typeField},
    {&Zone::points, placeField("points", nullptr, Required)},
    {&Zone::teleport,
     {.key = "teleport",
      .label = CAROM_TEXT("core", "Teleports"),
      .help = CAROM_TEXT("core", "The player that enters is put at this point."),
      .role = FieldRole::Destination,
      .range = coordinates}},
    {&Zone::restart,
     {.key = "restart",
      .label = CAROM_TEXT("core", "Restarts"),
      .help = CAROM_TEXT("core", "The player that enters is put at its start, and keeps its keys.")}},
    {&Zone::climb,
     {.key = "climb",
      .label = CAROM_TEXT("core", "Ladder"),
      .help = CAROM_TEXT("core", "A platformer climbs up and down in it, and holds on.")}},
    {&Zone::gives, givesField},
    {&Zone::exit, exitField},
    {&Zone::leadsTo, leadsToField},
    {&Zone::arrivesAt, arrivesAtField},
    {&Zone::force,
     {.key = "force",
      .label = CAROM_TEXT("core", "Force"),
      .help = CAROM_TEXT("core",
                         "Units a second squared, added to gravity for a ball or a platformer in it."),
      .role = FieldRole::Velocity,
      .range = {-limits::speed, limits::speed}}},
    {&Zone::drag,
     {.key = "drag",
      .label = CAROM_TEXT("core", "Drag"),
      .help = CAROM_TEXT("core", "The further speed that a ball in it loses each second, as in sand."),
      .range = speeds}},
    {&Zone::rules, rulesField},
    {&Zone::hidden, hiddenField},
    {&Zone::rides, ridesField},
    {&Zone::layer, layerField},
    {&Zone::properties, propertiesField},
});

template <>
constexpr auto table<Floor> = std::to_array<Field<Floor>>({
    {&Floor::id, idField(ReadOnly)},
    {&Floor::name, {.key = "name", .label = nameField.label, .affectsPlay = false}},
    {&Floor::points, placeField("points", nullptr, Required)},
    {&Floor::height,
     {.key = "height",
      .label = CAROM_TEXT("core", "Floor height"),
      .range = coordinates,
      .presence = Always,
      .isBasic = true}},
    {&Floor::ceiling,
     {.key = "ceiling",
      .label = CAROM_TEXT("core", "Ceiling height"),
      .help = CAROM_TEXT("core",
                         "From the same zero as the floor's. Left empty, the room is open to the sky."),
      .range = coordinates,
      .isBasic = true}},
    {&Floor::surface, surfaceField("surface", CAROM_TEXT("core", "Floor surface"))},
    {&Floor::ceilingSurface, surfaceField("ceilingSurface", CAROM_TEXT("core", "Ceiling surface"))},
    {&Floor::light,
     {.key = "light",
      .label = CAROM_TEXT("core", "Light"),
      .help = CAROM_TEXT("core", "For a 3D view: from 0, which is dark, to 1."),
      .range = share,
      .isBasic = true,
      .affectsPlay = false}},
    {&Floor::layer, layerField},
    {&Floor::properties, propertiesField},
});

template <>
constexpr auto table<Mover> = std::to_array<Field<Mover>>({
    {&Mover::id, idField(ReadOnly)},
    {&Mover::name, {.key = "name", .label = nameField.label, .affectsPlay = false}},
    {&Mover::walls, {.key = "walls", .presence = Always}},
    {&Mover::floors, {.key = "floors"}},
    {&Mover::rise,
     {.key = "rise",
      .label = CAROM_TEXT("core", "Rises by"),
      .help = CAROM_TEXT("core", "How far a lift's floors, or a door, go up. Below 0 they sink."),
      .range = coordinates}},
    {&Mover::slide,
     {.key = "slide",
      .label = CAROM_TEXT("core", "Slides by"),
      .role = FieldRole::Shift,
      .range = coordinates}},
    {&Mover::stops,
     {.key = "stops",
      .label = CAROM_TEXT("core", "Stops"),
      .help = CAROM_TEXT("core", "The places that it goes through on the way to its far end."),
      .role = FieldRole::Shift,
      .range = coordinates}},
    {&Mover::pivot, placeField("pivot", CAROM_TEXT("core", "Pivot"), UnlessDefault)},
    {&Mover::turn,
     {.key = "turn",
      .label = CAROM_TEXT("core", "Turns by"),
      .help = CAROM_TEXT("core", "Degrees anticlockwise about the pivot."),
      .role = FieldRole::Turn,
      .range = {-36000, 36000}}},
    {&Mover::seconds,
     {.key = "seconds",
      .label = CAROM_TEXT("core", "Seconds"),
      .help = CAROM_TEXT("core", "One way, at a steady rate."),
      .range = {1e-4, limits::seconds}}},
    {&Mover::when, {.key = "when", .label = CAROM_TEXT("core", "Moves"), .choices = moverTriggers}},
    {&Mover::wait,
     {.key = "wait",
      .label = CAROM_TEXT("core", "Wait"),
      .help = CAROM_TEXT(
          "core", "Seconds at each end and each stop, or before a door closes. A door's default is 3."),
      .range = {0, limits::seconds}}},
    {&Mover::button,
     {.key = "button",
      .label = CAROM_TEXT("core", "Button"),
      .help = CAROM_TEXT("core", "A name of the game's own, such as left or fire. Movers may share one.")}},
    {&Mover::needs,
     {.key = "needs",
      .label = CAROM_TEXT("core", "Needs the key"),
      .help = CAROM_TEXT("core", "It stays still until the player has this key."),
      .role = FieldRole::Key}},
    {&Mover::spends,
     {.key = "spends",
      .label = CAROM_TEXT("core", "Uses the key up"),
      .help = CAROM_TEXT("core", "One such key is used up, and the mover then stays unlocked.")}},
    {&Mover::rules, rulesField},
    {&Mover::hidden, hiddenField},
    {&Mover::layer, noLayerField},
});

template <>
constexpr auto table<Group> = std::to_array<Field<Group>>({
    {&Group::id, idField(ReadOnly)},
    {&Group::prefab, {.key = "prefab"}},
    {&Group::origin, placeField("origin", nullptr, UnlessDefault)},
    {&Group::xAxis, {.key = "xAxis", .role = FieldRole::Shift, .range = coordinates}},
    {&Group::yAxis, {.key = "yAxis", .role = FieldRole::Shift, .range = coordinates}},
    {&Group::walls, {.key = "walls"}},
    {&Group::balls, {.key = "balls"}},
    {&Group::markers, {.key = "markers"}},
    {&Group::zones, {.key = "zones"}},
    {&Group::floors, {.key = "floors"}},
    {&Group::groups, {.key = "groups"}},
    {&Group::layer, noLayerField},
});

constexpr std::array kinds{
    KindInfo{"player", CAROM_TEXT("core", "Player"), 1,
             CAROM_TEXT("core", "There are more players than the limit of %1.")},
    KindInfo{"balls", CAROM_TEXT("core", "Ball"), limits::balls,
             CAROM_TEXT("core", "There are more balls than the limit of %1.")},
    KindInfo{"markers", CAROM_TEXT("core", "Marker"), limits::markers,
             CAROM_TEXT("core", "There are more markers than the limit of %1.")},
    KindInfo{"zones", CAROM_TEXT("core", "Zone"), limits::zones,
             CAROM_TEXT("core", "There are more zones than the limit of %1.")},
    KindInfo{"floors", CAROM_TEXT("core", "Floor"), limits::floors,
             CAROM_TEXT("core", "There are more floors than the limit of %1.")},
    KindInfo{"movers", CAROM_TEXT("core", "Mover"), limits::movers,
             CAROM_TEXT("core", "There are more movers than the limit of %1.")},
    KindInfo{"groups", CAROM_TEXT("core", "Group"), limits::groups,
             CAROM_TEXT("core", "There are more groups than the limit of %1.")},
    KindInfo{"walls", CAROM_TEXT("core", "Wall"), limits::walls,
             CAROM_TEXT("core", "There are more walls than the limit of %1.")},
};
static_assert(kinds.size() == kindCount, "Each of thingLists needs a row here, in the same order.");

} // namespace rows

template std::span<const Field<Wall>> fieldsOf();
template std::span<const Field<Ball>> fieldsOf();
template std::span<const Field<Marker>> fieldsOf();
template std::span<const Field<Mover>> fieldsOf();
template std::span<const Field<Zone>> fieldsOf();
template std::span<const Field<Floor>> fieldsOf();
template std::span<const Field<Group>> fieldsOf();

const Mover& defaultsFor(const Mover& mover) {
    static const Mover door{.wait = 3};
    return mover.when == MoverTrigger::Touch ? door : defaultsOf<Mover>();
}

bool appliesTo(const FieldInfo& field, const Marker& marker) {
    if (field.key == rows::leadsToField.key || field.key == rows::arrivesAtField.key)
        return rows::leadsAnywhere(field, marker);
    if (field.role == FieldRole::Heading)
        return !marker.type.empty() || marker.facing != 0 || (marker.enemy && marker.enemyWalks);
    if (marker.enemyWalks && (field.key == "enemy.sight" || field.key == "enemy.patrol"))
        return false;
    if (field.role == FieldRole::Radius)
        return marker.exit || !marker.gives.empty() || !marker.rules.empty() || marker.radius;
    if (field.role == FieldRole::Link)
        return !marker.enemy;
    return marker.enemy || field.group().empty();
}

bool appliesTo(const FieldInfo& field, const Zone& zone) {
    if (field.key == rows::leadsToField.key || field.key == rows::arrivesAtField.key)
        return rows::leadsAnywhere(field, zone);
    return field.key != "restart" || !zone.teleport;
}

bool appliesTo(const FieldInfo& field, const Mover& mover) {
    using enum MoverTrigger;
    if (field.key == "rise")
        return mover.when != Loop;
    if (field.key == "slide" || field.key == "stops" || field.key == "turn")
        return (mover.when != Loop || field.key == "turn") && (!mover.walls.empty() || mover.floors.empty());
    if (field.key == "wait")
        return mover.when == Always || mover.when == Touch;
    if (field.key == "button")
        return mover.when == Button;
    if (field.key == "pivot")
        return mover.turn != 0;
    return field.key != "spends" || !mover.needs.empty();
}

const KindInfo& infoOf(ThingKind kind) {
    return rows::kinds.at(static_cast<std::size_t>(kind));
}

} // namespace carom
