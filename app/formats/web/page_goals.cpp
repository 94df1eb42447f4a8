#include "formats/web/page_goals.h"

#include "formats/base/errors.h"
#include "looks/looks.h"

#include <carom/game.h>
#include <carom/rules.h>

#include <QJsonObject>

namespace carom {
namespace {

bool isHarm(const Action& action) {
    return action.kind == ActionKind::Hurt && action.amount > 0;
}
bool isWin(const Action& action) {
    return action.kind == ActionKind::Finish;
}
bool isCheckpoint(const Action& action) {
    return action.kind == ActionKind::Checkpoint;
}

/// The first that has such an action.
std::optional<Rule> ruleWith(const Rules& rules, bool (*matches)(const Action&)) {
    const auto found = std::ranges::find_if(
        rules, [&](const Rule& rule) { return std::ranges::any_of(rule.then, matches); });
    return found == rules.end() ? std::nullopt : std::optional(*found);
}

/// The first such rule of a thing, or else of the level.
std::optional<Rule> ruleWith(const Level& level, bool (*matches)(const Action&)) {
    const TypeIndex types(level.types);
    std::optional<Rule> rule;
    forEachKind([&]<typename T>() {
        if constexpr (mayHaveRules<T>) {
            for (std::size_t index = 0; !rule && index < thingsOf<T>(level).size(); ++index)
                rule = ruleWith(rulesOf(thingsOf<T>(level)[index], types), matches);
        }
    });
    return rule ? rule : ruleWith(level.rules, matches);
}

/// One way to win: a plain exit if there is any.
struct WayToWin {
    bool isPlace = true; ///< Something must be touched.
    Counts needs;
};

std::optional<WayToWin> wayToWin(const Level& level) {
    if (std::ranges::any_of(level.markers, &Marker::exit) || std::ranges::any_of(level.zones, &Zone::exit))
        return WayToWin();
    std::optional<Rule> rule = ruleWith(level, isWin);
    if (!rule)
        return std::nullopt;
    std::erase_if(rule->atLeast, [](const auto& need) { return need.second == 0; });
    return WayToWin{rule->on != RuleTrigger::Conditions, rule->atLeast};
}

QString goalText(const Level& level, const std::optional<WayToWin>& way) {
    if (!way)
        return translated(CAROM_TEXT("core", "This level has no exit. Play as you like."));
    QStringList needs;
    for (const auto& [name, number] : way->needs)
        needs << QString::fromStdString(name + (number > 1 ? " × " + std::to_string(number) : ""));
    if (!way->isPlace)
        return needs.isEmpty() ? translated(CAROM_TEXT("core", "Find out how this level is won."))
                               : note(CAROM_TEXT("core", "To win, get: %1."), needs);
    const QString exit = translated(level.player ? CAROM_TEXT("core", "Reach the exit.")
                                                 : CAROM_TEXT("core", "Get a ball to the exit."));
    return needs.isEmpty() ? exit : exit + ' ' + note(CAROM_TEXT("core", "It needs: %1."), needs);
}

} // namespace

QJsonArray pageGoals(const Level& level, const QJsonArray& markerLooks, const QJsonArray& zoneLooks) {
    const TypeIndex types(level.types);
    // The look of the first marker or zone that `matches`, which is empty on a hidden layer.
    const auto lookOfFirst = [&](auto matches) -> std::optional<QJsonObject> {
        if (const auto marker = std::ranges::find_if(level.markers, matches); marker != level.markers.end())
            return markerLooks[marker - level.markers.begin()].toObject();
        if (const auto zone = std::ranges::find_if(level.zones, matches); zone != level.zones.end())
            return zoneLooks[zone - level.zones.begin()].toObject();
        return std::nullopt;
    };
    const auto has = [&](const auto& thing, bool (*matches)(const Action&)) {
        return ruleWith(rulesOf(thing, types), matches).has_value();
    };
    QJsonArray goals;
    const auto add = [&](const std::optional<QJsonObject>& look, const QString& text) {
        if (!look)
            return;
        QJsonObject goal{{"text", text}};
        if (const QJsonValue picture = look->value("picture"); picture.isDouble())
            goal["picture"] = picture;
        goals << goal;
    };
    add(lookOfFirst([&](const auto& thing) {
            return thing.exit || has(thing, isWin);
        }).value_or(QJsonObject()),
        goalText(level, wayToWin(level)));
    if (!level.player)
        return goals;
    if (std::ranges::any_of(level.movers, [](const Mover& mover) { return !mover.needs.empty(); }))
        add(lookOfFirst([](const auto& thing) { return !thing.gives.empty(); }),
            translated(CAROM_TEXT("core", "Keys and switches open the doors of their colour.")));
    if (const auto enemy = std::ranges::find_if(level.markers, &Marker::enemy); enemy != level.markers.end())
        add(markerLooks[enemy - level.markers.begin()].toObject(),
            translated(CAROM_TEXT("core", "Do not get caught.")));
    // What starts hidden is meant as a surprise.
    add(lookOfFirst([&]<typename T>(const T& thing) {
            if constexpr (std::is_same_v<T, Marker>) {
                if (thing.enemy)
                    return false;
            }
            return !thing.hidden && has(thing, isHarm);
        }),
        translated(CAROM_TEXT("core", "Keep clear of what hurts.")));
    add(lookOfFirst([&](const auto& thing) { return !thing.hidden && has(thing, isCheckpoint); }),
        translated(CAROM_TEXT("core", "Touch a checkpoint, and you restart there.")));
    return goals;
}

QJsonArray pageCounters(const Level& level) {
    std::set<std::string> keys;
    forEachKind([&]<typename T>() {
        forEachField<T>([&]<typename Value>(const FieldInfo& field, Value T::*member) {
            if constexpr (std::is_same_v<Value, std::string>) {
                for (const T& thing :
                     field.role == FieldRole::Key ? thingsOf<T>(level) : std::span<const T>())
                    keys.insert(thing.*member);
            }
        });
    });
    keys.erase("");
    Counts goals = wayToWin(level).value_or(WayToWin()).needs;
    goals.erase(std::string(shotsCounter)); // It has a place of its own.
    // Coins that the end does not ask for are counted against all that there are.
    for (const ThingType& type : level.types) {
        if (type.icon == "coin" && keys.contains(type.name))
            goals.try_emplace(type.name, std::ranges::count(level.markers, type.name, &Marker::gives));
    }
    for (const std::string& key : keys)
        goals.try_emplace(key);
    QJsonArray all;
    for (const auto& [name, goal] : goals)
        all << QJsonObject{{"name", QString::fromStdString(name)},
                           {"color", colorOfKey(name, level.types).name()},
                           {"isKey", keys.contains(name)},
                           {"goal", static_cast<double>(goal)}};
    return all;
}

bool canBeHurt(const Level& level) {
    return level.player && ruleWith(level, isHarm);
}

} // namespace carom
