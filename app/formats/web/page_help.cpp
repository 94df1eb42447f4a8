#include "formats/web/page_help.h"

#include "controls/controls.h"
#include "formats/base/translate.h"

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

QString actionOfButton(const std::string& button, const QStringList& moverNames, const Level& level) {
    const bool isPlatformer = level.player && level.player->mode == PlayerMode::Platformer;
    if (isPlatformer && button == jumpButton)
        return translated(CAROM_TEXT("core", "Jump. Hold it to jump higher."));
    if (isPlatformer && button == downButton)
        return translated(CAROM_TEXT("core", "Drop through a dashed floor."));
    return moverNames.isEmpty() ? titleOfButton(button) : moverNames.join(", ");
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
        {"finished", CAROM_TEXT("core", "Finished in %1")},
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
        all << QJsonObject{{"name", QString::fromStdString(button.button)},
                           {"title", titleOfButton(button.button)},
                           {"action", actionOfButton(button.button, own.names, level)},
                           {"side", screenSideOf(button, own.pivots, allPivots, level.player.has_value())},
                           {"key", QString::fromStdString(savedNameOf(button.key))},
                           {"keyLabel", nameOfKey(button.key)},
                           {"keys", keys}};
    }
    return all;
}

QJsonArray pageGoals(const Level& level, const QJsonArray& markerLooks, const QJsonArray& zoneLooks) {
    // The look of the first marker or zone that `matches`, which is empty on a hidden layer.
    const auto lookOfFirst = [&](auto matches) -> std::optional<QJsonObject> {
        if (const auto marker = std::ranges::find_if(level.markers, matches); marker != level.markers.end())
            return markerLooks[marker - level.markers.begin()].toObject();
        if (const auto zone = std::ranges::find_if(level.zones, matches); zone != level.zones.end())
            return zoneLooks[zone - level.zones.begin()].toObject();
        return std::nullopt;
    };
    QJsonArray goals;
    const auto add = [&](const std::optional<QJsonObject>& look, const char* text) {
        if (!look)
            return;
        QJsonObject goal{{"text", translated(text)}};
        if (const QJsonValue picture = look->value("picture"); picture.isDouble())
            goal["picture"] = picture;
        goals << goal;
    };
    add(lookOfFirst([](const auto& thing) { return thing.exit; }),
        level.player ? CAROM_TEXT("core", "Reach the exit.") : CAROM_TEXT("core", "Get a ball to the exit."));
    if (goals.isEmpty())
        add(QJsonObject(), CAROM_TEXT("core", "This level has no exit. Play as you like."));
    if (!level.player)
        return goals;
    if (std::ranges::any_of(level.movers, [](const Mover& mover) { return !mover.needs.empty(); }))
        add(lookOfFirst([](const auto& thing) { return !thing.gives.empty(); }),
            CAROM_TEXT("core", "Keys and switches open the doors of their colour."));
    if (const auto enemy = std::ranges::find_if(level.markers, &Marker::enemy); enemy != level.markers.end())
        add(markerLooks[enemy - level.markers.begin()].toObject(), CAROM_TEXT("core", "Do not get caught."));
    return goals;
}

} // namespace carom
