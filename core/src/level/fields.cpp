// The tables. docs/architecture.md says how to add a row.

#include <carom/fields.h>
#include <carom/level_file.h>
#include <carom/text.h>

#include <array>
#include <limits>

namespace carom {
namespace {

using enum FieldPresence;

constexpr double unbounded = std::numeric_limits<double>::max();
constexpr FieldRange coordinates{-limits::coordinate, limits::coordinate};
constexpr FieldRange share{0, 1};
constexpr FieldRange speeds{0, limits::speed};
constexpr FieldRange lengths{0, limits::coordinate};
constexpr FieldRange rates{0, limits::speed, true};
constexpr FieldRange sizes{0, limits::coordinate, true};

constexpr FieldInfo idField(FieldPresence presence) {
    return {.key = "id", .role = FieldRole::Id, .presence = presence, .affectsPlay = false};
}

constexpr FieldInfo layerField{
    .key = "layer", .label = CAROM_TEXT("core", "Layer"), .role = FieldRole::Layer, .affectsPlay = false};

constexpr FieldInfo noLayerField{
    .key = "layer", .role = FieldRole::Layer, .presence = Absent, .affectsPlay = false};

constexpr FieldInfo placeField(std::string_view key, const char* label, FieldPresence presence) {
    return {.key = key, .label = label, .role = FieldRole::Place, .range = coordinates, .presence = presence};
}

constexpr FieldInfo ignoredInPlay(FieldInfo field) {
    field.affectsPlay = false;
    return field;
}

constexpr FieldInfo positionField = placeField("position", CAROM_TEXT("core", "Position"), Always);

/// A note can lie past the limit for coordinates, as the place of a leak from the outermost wall does.
constexpr FieldInfo notePositionField{
    .key = "position", .label = positionField.label, .range = {-unbounded, unbounded}, .presence = Always};

constexpr FieldInfo radiusField{.key = "radius",
                                .label = CAROM_TEXT("core", "Radius"),
                                .role = FieldRole::Radius,
                                .range = lengths,
                                .presence = Always};

constexpr FieldInfo nameField{.key = "name", .label = CAROM_TEXT("core", "Name"), .presence = Always};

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

constexpr FieldInfo typeField{.key = "type", .label = CAROM_TEXT("core", "Type"), .role = FieldRole::Type};

constexpr FieldInfo speedField(std::string_view key) {
    return {.key = key,
            .label = CAROM_TEXT("core", "Speed"),
            .help = CAROM_TEXT("core", "Units a second."),
            .range = speeds};
}

constexpr FieldInfo lockField(std::string_view key, const char* label) {
    return {.key = key, .label = label, .role = FieldRole::Key};
}

constexpr FieldInfo sightField(std::string_view key) {
    return {.key = key,
            .label = CAROM_TEXT("core", "Sight"),
            .help = CAROM_TEXT("core", "How far it sees."),
            .range = {0, 100 * limits::coordinate}};
}

constexpr std::array typeRoles{
    FieldChoice{"none", CAROM_TEXT("core", "Nothing")}, FieldChoice{"key", CAROM_TEXT("core", "Key")},
    FieldChoice{"exit", CAROM_TEXT("core", "Exit")}, FieldChoice{"enemy", CAROM_TEXT("core", "Enemy")}};

constexpr std::array valueKinds{FieldChoice{"number", CAROM_TEXT("core", "Number")},
                                FieldChoice{"text", CAROM_TEXT("core", "Text")},
                                FieldChoice{"flag", CAROM_TEXT("core", "Yes or no")},
                                FieldChoice{"choice", CAROM_TEXT("core", "Choice")},
                                FieldChoice{"color", CAROM_TEXT("core", "Colour")},
                                FieldChoice{"reference", CAROM_TEXT("core", "Reference")}};

constexpr std::array playerModes{FieldChoice{"slide", CAROM_TEXT("core", "Slide")},
                                 FieldChoice{"pushOut", CAROM_TEXT("core", "Push out")},
                                 FieldChoice{"platformer", CAROM_TEXT("core", "Platformer")}};

constexpr std::array moverTriggers{FieldChoice{"always", CAROM_TEXT("core", "There and back")},
                                   FieldChoice{"loop", CAROM_TEXT("core", "Turns for ever")},
                                   FieldChoice{"touch", CAROM_TEXT("core", "When touched")},
                                   FieldChoice{"button", CAROM_TEXT("core", "On a button")},
                                   FieldChoice{"given", CAROM_TEXT("core", "Once its key is taken")},
                                   FieldChoice{"rule", CAROM_TEXT("core", "When a rule says")}};

constexpr FieldInfo rulesField{.key = "rules", .label = CAROM_TEXT("core", "Rules")};

constexpr FieldInfo hiddenField{
    .key = "hidden",
    .label = CAROM_TEXT("core", "Starts hidden"),
    .help = CAROM_TEXT("core", "Until a rule shows it, it neither blocks nor is touched.")};

constexpr FieldInfo ridesField{.key = "rides",
                               .label = CAROM_TEXT("core", "Rides on"),
                               .help = CAROM_TEXT("core", "The mover that carries it along."),
                               .role = FieldRole::Link};

template <typename T>
constexpr auto table = nullptr;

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
    {&Wall::surface,
     {.key = "surface",
      .label = CAROM_TEXT("core", "Surface"),
      .help = CAROM_TEXT("core", "For a 3D view: a colour such as #a0522d, or an image file."),
      .role = FieldRole::Surface,
      .affectsPlay = false}},
    {&Wall::properties, propertiesField},
});

template <>
constexpr auto table<Player> = std::to_array<Field<Player>>({
    {&Player::id, idField(Absent)},
    {&Player::position, positionField},
    {&Player::radius, radiusField},
    {&Player::speed,
     {.key = "speed",
      .label = CAROM_TEXT("core", "Speed"),
      .help = CAROM_TEXT("core", "Units a second."),
      .range = speeds,
      .presence = Always}},
    {&Player::mode,
     {.key = "mode", .label = CAROM_TEXT("core", "Mode"), .choices = playerModes, .presence = Always}},
    {&Player::jump,
     {.key = "jump",
      .label = CAROM_TEXT("core", "Jump"),
      .help = CAROM_TEXT("core", "The height of a full jump."),
      .range = lengths}},
    {&Player::maxSlope,
     {.key = "maxSlope",
      .label = CAROM_TEXT("core", "Steepest floor"),
      .help = CAROM_TEXT("core", "Degrees. The player slides off anything steeper."),
      .range = {0, 90}}},
    {&Player::size,
     {.key = "size",
      .label = CAROM_TEXT("core", "Box"),
      .help = CAROM_TEXT("core", "Its width and height. It takes the place of the circle."),
      .range = sizes}},
    {&Player::corner,
     {.key = "corner",
      .label = CAROM_TEXT("core", "Corner radius"),
      .help = CAROM_TEXT("core", "At half its width, the box is a capsule."),
      .range = lengths}},
    {&Player::accel,
     {.key = "accel",
      .label = CAROM_TEXT("core", "Acceleration"),
      .help = CAROM_TEXT("core", "Units a second squared. Left empty, it runs at full speed at once."),
      .range = rates}},
    {&Player::brake,
     {.key = "brake",
      .label = CAROM_TEXT("core", "Braking"),
      .help = CAROM_TEXT("core", "Units a second squared. Left empty, it is the acceleration."),
      .range = rates}},
    {&Player::airAccel,
     {.key = "airAccel",
      .label = CAROM_TEXT("core", "Air control"),
      .help = CAROM_TEXT("core", "Units a second squared. Left empty, it is the acceleration."),
      .range = speeds}},
    {&Player::maxFall,
     {.key = "maxFall",
      .label = CAROM_TEXT("core", "Fastest fall"),
      .help = CAROM_TEXT("core", "Units a second."),
      .range = rates}},
    {&Player::fallGravity,
     {.key = "fallGravity",
      .label = CAROM_TEXT("core", "Fall gravity"),
      .help = CAROM_TEXT("core", "A factor on gravity while it falls."),
      .range = {0, 1000, true}}},
    {&Player::coyote,
     {.key = "coyote",
      .label = CAROM_TEXT("core", "Late press"),
      .help = CAROM_TEXT("core", "Seconds after leaving a floor in which it can still jump."),
      .range = {0, limits::graceSeconds}}},
    {&Player::buffer,
     {.key = "buffer",
      .label = CAROM_TEXT("core", "Early press"),
      .help = CAROM_TEXT("core", "Seconds before landing in which a press of jump counts."),
      .range = {0, limits::graceSeconds}}},
    {&Player::jumpCut,
     {.key = "jumpCut",
      .label = CAROM_TEXT("core", "Released jump"),
      .help = CAROM_TEXT("core",
                         "The share of its upward speed that a jump keeps when the button is let go."),
      .range = share}},
    {&Player::airJumps,
     {.key = "airJumps",
      .label = CAROM_TEXT("core", "Air jumps"),
      .help = CAROM_TEXT("core", "Further jumps before it must land."),
      .range = {.most = limits::airJumps, .isWhole = true}}},
    {&Player::wallSlide,
     {.key = "wallSlide",
      .label = CAROM_TEXT("core", "Wall slide"),
      .help = CAROM_TEXT("core", "Its fastest fall while it presses on a wall, in units a second."),
      .range = speeds}},
    {&Player::wallJump,
     {.key = "wallJump",
      .label = CAROM_TEXT("core", "Wall jump"),
      .help = CAROM_TEXT("core", "Its speed away from the wall, and the height of the jump."),
      .range = lengths}},
    {&Player::dash,
     {.key = "dash",
      .label = CAROM_TEXT("core", "Dash"),
      .help = CAROM_TEXT("core", "How far the button dash takes it, once between landings."),
      .range = lengths}},
    {&Player::dashSeconds,
     {.key = "dashSeconds", .label = CAROM_TEXT("core", "Dash seconds"), .range = {1e-4, limits::seconds}}},
    {&Player::step,
     {.key = "step",
      .label = CAROM_TEXT("core", "Step"),
      .help = CAROM_TEXT("core", "The highest ledge that it walks up."),
      .range = lengths}},
    {&Player::locked,
     {.key = "locked",
      .label = CAROM_TEXT("core", "Locked moves"),
      .help = CAROM_TEXT("core", "It lacks a move until it holds the key that is named for it.")}},
    {&Player::jumpNeeds, lockField("locked.jump", CAROM_TEXT("core", "Jump key"))},
    {&Player::airJumpsNeeds, lockField("locked.airJumps", CAROM_TEXT("core", "Air jumps key"))},
    {&Player::wallSlideNeeds, lockField("locked.wallSlide", CAROM_TEXT("core", "Wall slide key"))},
    {&Player::wallJumpNeeds, lockField("locked.wallJump", CAROM_TEXT("core", "Wall jump key"))},
    {&Player::dashNeeds, lockField("locked.dash", CAROM_TEXT("core", "Dash key"))},
    {&Player::climbNeeds, lockField("locked.climb", CAROM_TEXT("core", "Climbing key"))},
    {&Player::screen,
     {.key = "screen",
      .label = CAROM_TEXT("core", "Screen"),
      .help = CAROM_TEXT(
          "core", "How much of the level the game shows at once. A frame of this size follows the player."),
      .range = sizes,
      .affectsPlay = false}},
    {&Player::health,
     {.key = "health",
      .label = CAROM_TEXT("core", "Health"),
      .help = CAROM_TEXT("core", "Once it has been hurt by this much it dies, and goes to its checkpoint."),
      .range = {0, limits::amount, true}}},
    {&Player::layer, layerField},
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
constexpr auto table<Mover> = std::to_array<Field<Mover>>({
    {&Mover::id, idField(ReadOnly)},
    {&Mover::name, {.key = "name", .label = nameField.label, .affectsPlay = false}},
    {&Mover::walls, {.key = "walls", .presence = Required}},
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
    {&Group::groups, {.key = "groups"}},
    {&Group::layer, noLayerField},
});

template <>
constexpr auto table<Physics> = std::to_array<Field<Physics>>({
    {&Physics::gravity,
     {.key = "gravity",
      .label = CAROM_TEXT("core", "Gravity"),
      .help = CAROM_TEXT("core", "Units a second squared, on balls and on a platformer. y runs down."),
      .range = {-limits::speed, limits::speed}}},
    {&Physics::drag,
     {.key = "drag",
      .label = CAROM_TEXT("core", "Drag"),
      .help = CAROM_TEXT("core",
                         "The speed that a ball loses each second, down to rest, as on felt or grass."),
      .range = speeds}},
    {&Physics::bodiesCollide,
     {.key = "bodiesCollide",
      .label = CAROM_TEXT("core", "Bodies collide"),
      .help = CAROM_TEXT("core", "Balls meet each other, the player and enemies.")}},
    {&Physics::fastestShot,
     {.key = "fastestShot",
      .label = CAROM_TEXT("core", "Fastest shot"),
      .help = CAROM_TEXT("core", "Units a second. At 0 a shot may have any speed."),
      .range = speeds}},
});

template <>
constexpr auto table<ThingType> = std::to_array<Field<ThingType>>({
    {&ThingType::name, {.key = "name", .label = nameField.label, .presence = Required}},
    {&ThingType::color, {.key = "color", .label = CAROM_TEXT("core", "Colour"), .role = FieldRole::Color}},
    {&ThingType::icon, {.key = "icon"}},
    {&ThingType::image, {.key = "image"}},
    {&ThingType::size,
     {.key = "size",
      .label = CAROM_TEXT("core", "Size"),
      .help = CAROM_TEXT("core", "Units across. An enemy's radius is half of it."),
      .range = lengths}},
    {&ThingType::faces,
     {.key = "faces",
      .label = CAROM_TEXT("core", "Faces a direction"),
      .help = CAROM_TEXT("core", "Its markers get an arrow that can be turned.")}},
    {&ThingType::role, {.key = "role", .label = CAROM_TEXT("core", "Plays as"), .choices = typeRoles}},
    {&ThingType::speed, speedField("speed")},
    {&ThingType::sight, sightField("sight")},
    {&ThingType::fields, {.key = "fields"}},
    {&ThingType::rules, rulesField},
});

template <>
constexpr auto table<TypeField> = std::to_array<Field<TypeField>>({
    {&TypeField::name, {.key = "name", .label = nameField.label, .presence = Required}},
    {&TypeField::kind,
     {.key = "kind", .label = CAROM_TEXT("core", "Kind"), .choices = valueKinds, .presence = Required}},
    {&TypeField::least,
     {.key = "least", .label = CAROM_TEXT("core", "Least"), .range = {-unbounded, unbounded}}},
    {&TypeField::most,
     {.key = "most", .label = CAROM_TEXT("core", "Most"), .range = {-unbounded, unbounded}}},
    {&TypeField::choices,
     {.key = "choices",
      .label = CAROM_TEXT("core", "Choices"),
      .help = CAROM_TEXT("core", "With commas between them.")}},
    {&TypeField::initial, {.key = "default"}},
});

template <>
constexpr auto table<Layer> = std::to_array<Field<Layer>>({
    {&Layer::name, nameField},
    {&Layer::color, {.key = "color", .role = FieldRole::Color}},
    {&Layer::visible, {.key = "visible"}},
    {&Layer::locked, {.key = "locked"}},
});

template <>
constexpr auto table<EditorNotes::ReferenceImage> = std::to_array<Field<EditorNotes::ReferenceImage>>({
    {&EditorNotes::ReferenceImage::path, {.key = "path", .presence = Always}},
    {&EditorNotes::ReferenceImage::position, notePositionField},
    {&EditorNotes::ReferenceImage::scale,
     {.key = "scale",
      .label = CAROM_TEXT("core", "Scale"),
      .help = CAROM_TEXT("core", "Units for each pixel."),
      .range = {0, unbounded, true},
      .presence = Always}},
    {&EditorNotes::ReferenceImage::opacity,
     {.key = "opacity", .label = CAROM_TEXT("core", "Opacity"), .range = share, .presence = Always}},
});

template <>
constexpr auto table<EditorNotes::Dismissal> = std::to_array<Field<EditorNotes::Dismissal>>({
    {&EditorNotes::Dismissal::kind, {.key = "kind", .presence = Always}},
    {&EditorNotes::Dismissal::walls, {.key = "walls", .presence = Always}},
    {&EditorNotes::Dismissal::position, notePositionField},
});

template <>
constexpr auto table<EditorNotes::Control> = std::to_array<Field<EditorNotes::Control>>({
    {&EditorNotes::Control::button, {.key = "button", .presence = Required}},
    {&EditorNotes::Control::key, {.key = "key", .presence = Required}},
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
    KindInfo{"movers", CAROM_TEXT("core", "Mover"), limits::movers,
             CAROM_TEXT("core", "There are more movers than the limit of %1.")},
    KindInfo{"groups", CAROM_TEXT("core", "Group"), limits::groups,
             CAROM_TEXT("core", "There are more groups than the limit of %1.")},
    KindInfo{"walls", CAROM_TEXT("core", "Wall"), limits::walls,
             CAROM_TEXT("core", "There are more walls than the limit of %1.")},
};
static_assert(kinds.size() == kindCount, "Each of thingLists needs a row here, in the same order.");

} // namespace

template <typename T>
std::span<const Field<T>> fieldsOf() {
    static_assert(table<T>.size() == memberCount<T>(), "Each member needs a row in its table.");
    return table<T>;
}

template std::span<const Field<Wall>> fieldsOf();
template std::span<const Field<Player>> fieldsOf();
template std::span<const Field<Ball>> fieldsOf();
template std::span<const Field<Marker>> fieldsOf();
template std::span<const Field<Mover>> fieldsOf();
template std::span<const Field<Zone>> fieldsOf();
template std::span<const Field<Group>> fieldsOf();
template std::span<const Field<ThingType>> fieldsOf();
template std::span<const Field<TypeField>> fieldsOf();
template std::span<const Field<Physics>> fieldsOf();
template std::span<const Field<Layer>> fieldsOf();
template std::span<const Field<EditorNotes::ReferenceImage>> fieldsOf();
template std::span<const Field<EditorNotes::Dismissal>> fieldsOf();
template std::span<const Field<EditorNotes::Control>> fieldsOf();

const Mover& defaultsFor(const Mover& mover) {
    static const Mover door{.wait = 3};
    return mover.when == MoverTrigger::Touch ? door : defaultsOf<Mover>();
}

bool appliesTo(const FieldInfo& field, const Player& player) {
    constexpr auto inEveryMode =
        std::to_array<std::string_view>({"id", "position", "speed", "mode", "health", "screen", "layer"});
    if (field.key == "radius")
        return !isBoxed(player);
    if (player.mode != PlayerMode::Platformer)
        return std::ranges::find(inEveryMode, field.key) != inEveryMode.end();
    if (field.key == "corner")
        return player.size.has_value();
    if (field.key == "dashSeconds")
        return player.dash > 0;
    return player.locked || field.group().empty();
}

bool appliesTo(const FieldInfo& field, const Marker& marker) {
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
    return field.key != "restart" || !zone.teleport;
}

bool appliesTo(const FieldInfo& field, const ThingType& type) {
    return type.role == TypeRole::Enemy || (field.key != "speed" && field.key != "sight");
}

bool appliesTo(const FieldInfo& field, const TypeField& own) {
    if (field.key == "least" || field.key == "most")
        return own.kind == ValueKind::Number;
    return field.key != "choices" || own.kind == ValueKind::Choice;
}

bool appliesTo(const FieldInfo& field, const Mover& mover) {
    using enum MoverTrigger;
    if (field.key == "slide" || field.key == "stops")
        return mover.when != Loop;
    if (field.key == "wait")
        return mover.when == Always || mover.when == Touch;
    if (field.key == "button")
        return mover.when == Button;
    if (field.key == "pivot")
        return mover.turn != 0;
    return field.key != "spends" || !mover.needs.empty();
}

const Layer& layerAt(std::span<const Layer> layers, std::uint32_t index) {
    return index == noLayer ? defaultsOf<Layer>() : layers[index];
}

const KindInfo& infoOf(ThingKind kind) {
    return kinds.at(static_cast<std::size_t>(kind));
}

} // namespace carom
