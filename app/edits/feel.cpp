#include "edits/feel.h"

#include <QObject>

namespace carom::editor {
namespace {

/// The seconds that it takes at this rate to reach or lose its full speed.
double secondsAt(const Player& player, std::optional<double> rate) {
    constexpr double never = 99;
    return !rate ? 0 : *rate > 0 ? player.speed / *rate : never;
}

double rateFor(const Player& player, double seconds) {
    return seconds > 0 && player.speed > 0 ? std::min(player.speed / seconds, limits::speed) : limits::speed;
}

/// Braking and air control are left out while they equal the acceleration, and all are if it is instant.
void setRates(Player& player, double toFullSpeed, double toStop, double inAir) {
    const double accel = rateFor(player, toFullSpeed);
    const auto unlessAccel = [&](double seconds) {
        return rateFor(player, seconds) == accel ? std::nullopt : std::optional(rateFor(player, seconds));
    };
    player.brake = unlessAccel(toStop);
    player.airAccel = unlessAccel(inAir);
    player.accel =
        accel < limits::speed || player.brake || player.airAccel ? std::optional(accel) : std::nullopt;
}

using RunTimes = std::array<double, 3>;

/// To full speed, to a stop, and to full speed in the air.
RunTimes runTimesOf(const Player& player) {
    const auto seconds = [&player](std::optional<double> rate) {
        return rate == limits::speed ? 0 : secondsAt(player, rate);
    };
    return {seconds(player.accel), seconds(player.brake ? player.brake : player.accel),
            seconds(player.airAccel ? player.airAccel : player.accel)};
}

FeelDial runTimeDial(const QString& name, const QString& help, std::size_t which) {
    return {name,
            help,
            0,
            1,
            0.01,
            [which](const SavedCharacter& now) { return runTimesOf(now.player)[which]; },
            [which](SavedCharacter& now, double seconds) {
                RunTimes times = runTimesOf(now.player);
                times[which] = seconds;
                setRates(now.player, times[0], times[1], times[2]);
            }};
}

double secondsToTop(const SavedCharacter& now) {
    return now.gravity == Vec2{} ? 0 : std::sqrt(2 * now.player.jump / length(now.gravity));
}

void setSecondsToTop(SavedCharacter& now, double seconds) {
    if (seconds > 0 && now.player.jump > 0)
        now.gravity = (now.gravity == Vec2{} ? Vec2{0, 1} : normalized(now.gravity)) *
                      (2 * now.player.jump / (seconds * seconds));
}

} // namespace

double tileOf(const Level& level) {
    const double width = level.player ? roundedBoxOf(*level.player).size.x : 0;
    return level.notes.tile.value_or(tileField.range.holds(width) ? width : SavedCharacter().tile);
}

SavedCharacter characterOf(const Level& level) {
    return {*level.player, level.physics.gravity, tileOf(level)};
}

void giveCharacter(Draft& draft, const SavedCharacter& character, Vec2 fallback) {
    const Level& level = draft.original().level();
    Player player = character.player;
    const Player old = level.player.value_or(Player{.position = fallback});
    std::tie(player.id, player.layer, player.leastWindow) = std::tie(old.id, old.layer, old.leastWindow);
    // Its feet stay where they are.
    player.position = old.position + Vec2{0, (roundedBoxOf(old).size.y - roundedBoxOf(player).size.y) / 2};
    if (level.player)
        draft.set(player);
    else
        draft.add(player);
    draft.settings().physics.gravity = character.gravity;
    // Without one, the tile would change with the player's width.
    if (!level.notes.tile && roundedBoxOf(player).size.x != character.tile)
        draft.settings().notes.tile = character.tile;
}

std::vector<FeelDial> feelDials() {
    using Now = SavedCharacter;
    return {
        {QObject::tr("Run speed"), QObject::tr("Tiles a second."), 1, 20, 0.25,
         [](const Now& now) { return now.player.speed / now.tile; },
         [](Now& now, double tiles) {
             const RunTimes times = runTimesOf(now.player);
             now.player.speed = tiles * now.tile;
             setRates(now.player, times[0], times[1], times[2]);
         }},
        runTimeDial(QObject::tr("To full speed"), QObject::tr("Seconds, from standing."), 0),
        runTimeDial(QObject::tr("To a stop"), QObject::tr("Seconds, from full speed."), 1),
        runTimeDial(QObject::tr("In the air"), QObject::tr("Seconds to full speed in the air."), 2),
        {QObject::tr("Jump height"),
         QObject::tr("Tiles. Gravity follows, so that the jump takes as long as before."), 0.25, 8, 0.25,
         [](const Now& now) { return now.player.jump / now.tile; },
         [](Now& now, double tiles) {
             const double seconds = secondsToTop(now);
             now.player.jump = tiles * now.tile;
             setSecondsToTop(now, seconds);
         }},
        {QObject::tr("To the top"), QObject::tr("Seconds to the top of a jump. It sets the level's gravity."),
         0.05, 1, 0.01, secondsToTop, setSecondsToTop},
        {QObject::tr("Falls faster"), QObject::tr("A factor on gravity on the way down."), 0.25, 4, 0.05,
         [](const Now& now) { return now.player.fallGravity; },
         [](Now& now, double factor) { now.player.fallGravity = factor; }},
        {QObject::tr("Jumps in the air"), QObject::tr("1 is a double jump."), 0, 3, 1,
         [](const Now& now) { return now.player.airJumps; },
         [](Now& now, double count) { now.player.airJumps = count; }},
        {QObject::tr("Dash length"), QObject::tr("Tiles. At 0 it has no dash."), 0, 10, 0.25,
         [](const Now& now) { return now.player.dash / now.tile; },
         [](Now& now, double tiles) { now.player.dash = tiles * now.tile; }},
    };
}

std::vector<FeelPreset> feelPresets() {
    return {
        {QObject::tr("Classic"),
         {{.speed = 240,
           .jump = 104,
           .accel = 1600,
           .brake = 2400,
           .airAccel = 1200,
           .maxFall = 640,
           .fallGravity = 1.5},
          {0, 980}}},
        {QObject::tr("Precise"),
         {{.speed = 288,
           .jump = 104,
           .accel = 2880,
           .airAccel = 1920,
           .maxFall = 640,
           .wallSlide = 96,
           .wallJump = Vec2{288, 80},
           .dash = 128,
           .dashSeconds = 0.15},
          {0, 2000}}},
        {QObject::tr("Floaty"),
         {{.speed = 208, .jump = 136, .accel = 832, .maxFall = 384, .airJumps = 1}, {0, 640}}},
        {QObject::tr("Heavy"),
         {{.speed = 176, .jump = 72, .accel = 440, .brake = 880, .airAccel = 220, .fallGravity = 1.8},
          {0, 1600}}},
    };
}

SavedCharacter withFeelOf(const FeelPreset& preset, SavedCharacter character) {
    const SavedCharacter model = fittedTo(preset.character, character.tile);
    Player& player = character.player;
    const auto take = [&](auto... members) { ((player.*members = model.player.*members), ...); };
    const auto isFree = [&](const std::string& key) { return !player.locked || key.empty(); };
    character.gravity = model.gravity;
    take(&Player::speed, &Player::jump, &Player::accel, &Player::brake, &Player::airAccel, &Player::maxFall,
         &Player::fallGravity);
    if (isFree(player.airJumpsNeeds))
        take(&Player::airJumps);
    if (isFree(player.wallSlideNeeds))
        take(&Player::wallSlide);
    if (isFree(player.wallJumpNeeds))
        take(&Player::wallJump);
    if (isFree(player.dashNeeds))
        take(&Player::dash, &Player::dashSeconds);
    return character;
}

} // namespace carom::editor
