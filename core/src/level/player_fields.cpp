// The player's table.

#include "level/field_rows.h"

namespace carom {
namespace rows {

constexpr FieldInfo lockField(std::string_view key, const char* label) {
    return {.key = key, .label = label, .role = FieldRole::Key};
}

constexpr std::array playerModes{FieldChoice{"slide", CAROM_TEXT("core", "Slide")},
                                 FieldChoice{"pushOut", CAROM_TEXT("core", "Push out")},
                                 FieldChoice{"platformer", CAROM_TEXT("core", "Platformer")}};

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
      .label = CAROM_TEXT("core", "Step height"),
      .help = CAROM_TEXT("core", "The highest ledge or floor that it walks up."),
      .range = lengths}},
    {&Player::height,
     {.key = "height",
      .label = CAROM_TEXT("core", "Height"),
      .help = CAROM_TEXT("core", "The headroom that it needs between a floor and a ceiling."),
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
      .label = CAROM_TEXT("core", "Camera frame"),
      .help = CAROM_TEXT(
          "core", "How much of the level the game shows at once. A frame of this size follows the player."),
      .range = sizes,
      .affectsPlay = false}},
    {&Player::health,
     {.key = "health",
      .label = CAROM_TEXT("core", "Health"),
      .help = CAROM_TEXT("core", "Once it has been hurt by this much it dies, and goes to its checkpoint."),
      .range = {0, limits::amount, true}}},
    {&Player::leastWindow,
     {.key = "leastWindow",
      .label = CAROM_TEXT("core", "Least jump window"),
      .help = CAROM_TEXT("core",
                         "The checks warn of a jump whose press must come within fewer steps than this."),
      .range = {.least = 1, .most = 30, .isWhole = true},
      .affectsPlay = false}},
    {&Player::layer, layerField},
});

} // namespace rows

template std::span<const Field<Player>> fieldsOf();

bool appliesTo(const FieldInfo& field, const Player& player) {
    constexpr auto inEveryMode = std::to_array<std::string_view>(
        {"id", "position", "speed", "mode", "health", "screen", "step", "layer"});
    if (field.key == "height")
        return player.mode != PlayerMode::Platformer;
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

} // namespace carom
