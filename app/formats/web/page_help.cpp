#include "formats/web/page_help.h"

#include "controls/controls.h"
#include "formats/base/errors.h"

#include <carom/geometry.h>
#include <carom/text.h>

namespace carom {
namespace {

/// The movers that one button drives.
struct ButtonMovers {
    QStringList names;
    Box pivots; ///< Of those that turn, as flippers do.
};

std::map<std::string, ButtonMovers> moversByButton(const Level& level) {
    constexpr int mostNames = 3;
    std::map<std::string, ButtonMovers> all;
    for (const Mover& mover : level.movers) {
        if (mover.when != MoverTrigger::Button)
            continue;
        ButtonMovers& movers = all[mover.button];
        const QString name = QString::fromStdString(mover.name);
        if (!name.isEmpty() && movers.names.size() < mostNames && !movers.names.contains(name))
            movers.names << name;
        if (mover.turn != 0)
            movers.pivots.include(mover.pivot);
    }
    return all;
}

/// With a player the left thumb steers, so all buttons are the right one's. Without, each thumb has the
/// flippers of its own side, and the other buttons lie between them.
const char* screenSideOf(const ButtonKey& button, const Box& ownPivots, const Box& allPivots,
                         bool hasPlayer) {
    if (hasPlayer || button.key == Qt::Key_Right)
        return "right";
    if (button.key == Qt::Key_Left)
        return "left";
    if (ownPivots.isEmpty())
        return "middle";
    return ownPivots.centre().x < allPivots.centre().x ? "left" : "right";
}

/// How a platformer's jump works, with the further ones that it has.
QString helpOfJump(const Player& player) {
    QStringList sentences{translated(CAROM_TEXT("core", "Jump. Hold it to jump higher."))};
    if (player.airJumps > 0 && player.airJumpsNeeds.empty())
        sentences << translated(CAROM_TEXT("core", "It works in the air too."));
    if (player.wallJump && player.wallJumpNeeds.empty())
        sentences << translated(CAROM_TEXT("core", "It works from a wall too."));
    return sentences.join(' ');
}

QString actionOfButton(const std::string& button, const QStringList& moverNames, const Level& level) {
    const bool isPlatformer = level.player && level.player->mode == PlayerMode::Platformer;
    if (isPlatformer && button == jumpButton)
        return helpOfJump(*level.player);
    if (isPlatformer && button == downButton)
        return translated(hasLadders(level)
                              ? CAROM_TEXT("core", "Climb down, or drop through a dashed floor.")
                              : CAROM_TEXT("core", "Drop through a dashed floor."));
    if (isPlatformer && button == dashButton && level.player->dash > 0)
        return level.player->dashNeeds.empty()
                   ? translated(CAROM_TEXT("core", "Dash, once between landings."))
                   : note(CAROM_TEXT("core", "Dash, once you have \"%1\"."), level.player->dashNeeds);
    return moverNames.isEmpty() ? titleOfButton(button) : moverNames.join(", ");
}

/// It stands for the up arrow, and is none of the level's.
QJsonObject climbButton() {
    return {{"steers", "Up"},
            {"title", translated(CAROM_TEXT("core", "climb"))},
            {"action", translated(CAROM_TEXT("core", "Climb up a ladder."))},
            {"side", "right"},
            {"key", "Up"},
            {"keyLabel", nameOfKey(Qt::Key_Up)},
            {"keys", QJsonArray()}};
}

} // namespace

QJsonObject pageTexts() {
    const std::initializer_list<std::pair<const char*, const char*>> texts{
        {"start", CAROM_TEXT("core", "Press a key, click or touch to play.")},
        {"paused", CAROM_TEXT("core", "Paused. Press a key, click or touch to play on.")},
        {"walk", CAROM_TEXT("core", "Move with the arrows or WASD, or drag a finger.")},
        {"run", CAROM_TEXT("core", "Run with left and right, or drag a finger.")},
        {"look",
         CAROM_TEXT(
             "core",
             "Walk with WASD, and turn with the arrows. Or drag: on the left to walk, on the right to turn.")},
        {"shoot",
         CAROM_TEXT(
             "core",
             "Drag from a resting ball the way that it should go. Drag back, or press Esc, to cancel.")},
        {"commands", CAROM_TEXT("core", "P pauses, and R starts again.")},
        {"firstPerson", CAROM_TEXT("core", "First person")},
        {"plan", CAROM_TEXT("core", "From above")},
        {"restart", CAROM_TEXT("core", "Start again")},
        {"download", CAROM_TEXT("core", "Save the recording")},
        {"finish", CAROM_TEXT("core", "Finished in %1")},
        {"lose", CAROM_TEXT("core", "Game over after %1")},
        {"die", CAROM_TEXT("core", "You died.")},
        {"checkpoint", CAROM_TEXT("core", "Checkpoint reached.")},
        {"runaway", CAROM_TEXT("core", "Rules set each other off without end, and were stopped.")},
        {"health", CAROM_TEXT("core", "Health: %1")},
        {"scoreCard", CAROM_TEXT("core", "%1: %2 (par %3)")},
        {"deaths", CAROM_TEXT("core", "Deaths: %1")},
        {"shotsAndPar", CAROM_TEXT("core", "Shots: %1, par %2")},
        {"caught", CAROM_TEXT("core", "Caught by %1")},
        {"enemy", CAROM_TEXT("core", "Enemy")},
        {"shots", CAROM_TEXT("core", "Shots: %1")},
    };
    QJsonObject all;
    for (const auto& [key, text] : texts)
        all[key] = translated(text);
    return all;
}

QJsonArray pageButtons(const Level& level) {
    const std::vector<ButtonKey> buttons = keysFor(buttonsOf(level.player, level.movers), level.notes);
    std::map<std::string, ButtonMovers> movers = moversByButton(level);
    const bool climbs = hasLadders(level);
    Box allPivots;
    for (const auto& [button, own] : movers)
        allPivots.include(own.pivots);
    QJsonArray all;
    for (const ButtonKey& button : buttons) {
        QJsonArray keys;
        for (const int key : keysOnOffer()) {
            if (holdsButton(key, button, buttons, climbs))
                keys << QString::fromStdString(savedNameOf(key));
        }
        const ButtonMovers& own = movers[button.button];
        QJsonObject one{{"name", QString::fromStdString(button.button)},
                        {"title", titleOfButton(button.button)},
                        {"action", actionOfButton(button.button, own.names, level)},
                        {"side", screenSideOf(button, own.pivots, allPivots, level.player.has_value())},
                        {"key", QString::fromStdString(savedNameOf(button.key))},
                        {"keyLabel", nameOfKey(button.key)},
                        {"keys", keys}};
        if (climbs && button.button == downButton) {
            all << climbButton();
            one["steers"] = "Down";
        }
        all << one;
    }
    return all;
}

} // namespace carom
