#include "edits/types.h"

#include "edits/door_keys.h"
#include "edits/merging.h"
#include "edits/wiring.h"

#include <carom/types.h>

#include <QObject>

namespace carom::editor {
namespace {

std::vector<ThingType> builtInTypes() {
    const auto text = [](const QString& translation) { return translation.toStdString(); };
    return {
        {.name = text(QObject::tr("key")), .color = "#e0b416", .icon = "key", .role = TypeRole::Key},
        {.name = text(QObject::tr("switch")), .color = "#1fb8d0", .icon = "switch", .role = TypeRole::Key},
        {.name = text(QObject::tr("exit")),
         .color = "#36b85a",
         .icon = "exit",
         .size = 32,
         .role = TypeRole::Exit},
        {.name = text(QObject::tr("enemy")),
         .color = "#f2545b",
         .icon = "enemy",
         .size = 32,
         .faces = true,
         .role = TypeRole::Enemy,
         .sight = 256,
         .fields = {{"health", ValueKind::Number, std::int64_t{100}, 0}},
         .rules = {onTouch({{ActionKind::Hurt}})}},
        {.name = text(QObject::tr("pick-up")),
         .color = "#a868f0",
         .icon = "pickup",
         .fields = {{"amount", ValueKind::Number, std::int64_t{1}, 0}}},
    };
}

/// Whether each one is a key of its own, such as "red", as the built-in key is under any name. The things of
/// any other key type are alike, as coins are.
bool comesInColors(const Level& level, const ThingType& type) {
    const auto hasOwnKey = [&](const Marker& marker) {
        return marker.type == type.name && marker.gives != type.name;
    };
    return type.icon == "key" && (type.name == "key" || type.name == builtInTypes().front().name ||
                                  std::ranges::any_of(level.markers, hasOwnKey));
}

} // namespace

void keepTouchable(Marker& marker, double radius) {
    if (isTouchable(marker) && marker.type.empty() && !marker.radius)
        marker.radius = radius;
}

std::vector<std::pair<std::string, QString>> typeIcons() {
    return {{"", QObject::tr("Diamond")},      {"key", QObject::tr("Key")},
            {"switch", QObject::tr("Lever")},  {"exit", QObject::tr("Way out")},
            {"enemy", QObject::tr("Monster")}, {"pickup", QObject::tr("Gem")},
            {"heart", QObject::tr("Heart")},   {"star", QObject::tr("Star")},
            {"flag", QObject::tr("Flag")},     {"light", QObject::tr("Lamp")},
            {"chest", QObject::tr("Chest")},   {"person", QObject::tr("Person")},
            {"coin", QObject::tr("Coin")},     {"spikes", QObject::tr("Spikes")},
            {"saw", QObject::tr("Saw")}};
}

std::vector<ThingType> offeredTypes(const Level& level) {
    std::vector<ThingType> offered = builtInTypes();
    std::vector<ThingType> own = level.types;
    const auto takePlace = [&](ThingType& builtIn, auto isAlike) {
        const auto found = std::ranges::find_if(own, isAlike);
        if (found == own.end())
            return false;
        builtIn = std::move(*found);
        own.erase(found);
        return true;
    };
    std::vector<bool> isTaken;
    isTaken.reserve(offered.size());
    for (ThingType& builtIn : offered)
        isTaken.push_back(
            takePlace(builtIn, [&](const ThingType& type) { return type.name == builtIn.name; }));
    for (std::size_t i = 0; i < offered.size(); ++i) {
        if (!isTaken[i])
            takePlace(offered[i], [&](const ThingType& type) {
                return type.icon == offered[i].icon && type.role == offered[i].role;
            });
    }
    std::ranges::move(own, std::back_inserter(offered));
    return offered;
}

std::optional<ThingType> offeredType(const Level& level, const std::string& name) {
    for (const std::vector<ThingType>& types : {level.types, builtInTypes()}) {
        if (const auto found = std::ranges::find(types, name, &ThingType::name); found != types.end())
            return *found;
    }
    return std::nullopt;
}

ThingType enemyTypeOf(const Level& level) {
    std::vector<ThingType> types = offeredTypes(level);
    std::ranges::move(builtInTypes(), std::back_inserter(types));
    return *std::ranges::find(types, TypeRole::Enemy, &ThingType::role);
}

void placeTyped(Draft& draft, const ThingType& type, Marker marker) {
    adoptType(draft, type);
    giveType(marker, type);
    marker.name = type.name;
    const bool isSwitch = type.icon == "switch";
    if (type.role == TypeRole::Key && !isSwitch && !comesInColors(draft.original().level(), type)) {
        lockSelectedDoors(draft, marker.gives, false);
    } else if (type.role == TypeRole::Key) {
        marker.gives = keyForSelectedDoors(draft, isSwitch);
        marker.name = isSwitch
                          ? marker.gives
                          : QObject::tr("%2 %1", "a key's type and its colour")
                                .arg(QString::fromStdString(type.name), QString::fromStdString(marker.gives))
                                .toStdString();
    }
    draft.selection = selectionOf<Marker>({draft.add(std::move(marker))});
}

void changeSelectedMarkers(Draft& draft, const std::function<void(Marker&)>& change) {
    changeSelected<Marker>(draft, [&](Marker& marker) {
        const bool wasTouchable = isTouchable(marker);
        change(marker);
        if (!wasTouchable)
            keepTouchable(marker);
    });
}

template <typename T>
void retypeSelected(Draft& draft, const std::string& name) {
    const std::optional<ThingType> type = offeredType(draft.original().level(), name);
    if (type)
        adoptType(draft, *type);
    const TypeIndex types(draft.types());
    changeSelected<T>(draft, [&](T& thing) {
        const ThingType* old = types.find(thing.type);
        if (type)
            giveType(thing, *type, old);
        else
            thing.type.clear();
        if constexpr (std::is_same_v<T, Marker>)
            keepTouchable(thing, touchRadiusOf(thing, old));
    });
}
template void retypeSelected<Marker>(Draft& draft, const std::string& name);
template void retypeSelected<Zone>(Draft& draft, const std::string& name);

void takeTypes(Draft& draft, const std::vector<ThingType>& types) {
    for (const ThingType& type : types)
        draft.setType(type.name, type);
}

void normalizeField(TypeField& field) {
    if (field.kind == ValueKind::Choice && field.choices.empty())
        field.choices = {QObject::tr("first").toStdString(), QObject::tr("second").toStdString()};
    const std::optional<Property::Value> kept = convertedFor(field, field.initial);
    field.initial = kept && field.kind != ValueKind::Reference ? *kept : blankValueOf(field);
}

} // namespace carom::editor
