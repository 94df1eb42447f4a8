#include "document/finding.h"

#include "edits/movers.h"
#include "edits/numbers.h"
#include "formats/base/translate.h"

#include <carom/text.h>
#include <carom/types.h>

namespace carom::editor {
namespace {

template <typename T>
QString labelOf() {
    return translated(infoOf(kindOf<T>()).label);
}

template <typename T>
QStringList wordsForKeyOrExit(const T& thing, const QString& kindName) {
    QStringList words{thing.type.empty() ? kindName : QString::fromStdString(thing.type)};
    if (!thing.gives.empty())
        words << QObject::tr("gives %1").arg(QString::fromStdString(thing.gives));
    if (thing.exit)
        words << QObject::tr("exit");
    return words;
}

template <typename T>
QStringList wordsFor(const T& /*thing*/) {
    return {labelOf<T>()};
}

QStringList wordsFor(const Marker& marker) {
    return wordsForKeyOrExit(marker, marker.enemy ? QObject::tr("enemy") : labelOf<Marker>());
}

QStringList wordsFor(const Zone& zone) {
    return wordsForKeyOrExit(zone, zone.teleport  ? QObject::tr("Teleporter")
                                   : zone.restart ? QObject::tr("Restart Zone")
                                                  : labelOf<Zone>());
}

QStringList wordsFor(const Floor& floor) {
    return {QObject::tr("Floor at %1").arg(formatted(floor.height))};
}

QStringList wordsFor(const Mover& mover) {
    QStringList words{!mover.floors.empty() ? QObject::tr("Lift")
                      : isCalledDoor(mover) ? QObject::tr("Door")
                      : isStill(mover)      ? QObject::tr("Walls with rules")
                                            : labelOf<Mover>()};
    if (!mover.needs.empty())
        words << QObject::tr("needs %1").arg(QString::fromStdString(mover.needs));
    return words;
}

QStringList wordsFor(const Wall& wall) {
    QStringList words{labelOf<Wall>()};
    if (wall.oneWay)
        words << QObject::tr("one-way");
    if (wall.kick > 0)
        words << QObject::tr("bumper");
    if (!wall.passes.empty())
        words << QObject::tr("fence");
    return words;
}

template <typename T>
QString searchTextOf(const Level& level, const T& thing) {
    QStringList words = wordsFor(thing)
                        << labelOf<T>() << QString::fromStdString(layerAt(level.layers, thing.layer).name);
    if constexpr (requires { thing.name; })
        words << QString::fromStdString(thing.name);
    if constexpr (requires { thing.properties; }) {
        for (const Property& property : thing.properties)
            words << QString::fromStdString(property.name + ' ' + plainText(property.value));
    }
    return words.join(' ');
}

/// Where it is and what it is called do not count.
template <typename T>
bool hasSameSettings(const T& a, const T& b) {
    return !firstDifference(a, b, [](const FieldInfo& field) {
        const bool isSetting = field.role == FieldRole::Plain || field.role == FieldRole::Key ||
                               field.role == FieldRole::Radius || field.role == FieldRole::Passes;
        return isSetting && field.key != "name" && field.key != "walls" && field.key != "properties";
    });
}

template <typename T>
bool isSimilar(const EditableLevel& level, const T& a, const T& b) {
    if constexpr (mayBeTyped<T>) {
        if (!a.type.empty() || !b.type.empty())
            return a.type == b.type;
    }
    if constexpr (std::is_same_v<T, Zone>) {
        if (a.teleport.has_value() != b.teleport.has_value())
            return false;
    }
    if constexpr (std::is_same_v<T, Wall>) {
        const Mover* first = level.find<Mover>(level.moverOf(a.id));
        const Mover* second = level.find<Mover>(level.moverOf(b.id));
        if (first || second)
            return first && second && first->when == second->when && first->needs == second->needs;
    }
    return hasSameSettings(a, b);
}

/// A ball goes by its place among the balls, as in a playtest and on the command line.
template <typename T>
std::uint64_t numberOf(const Level& level, const T& thing) {
    if constexpr (std::is_same_v<T, Ball>)
        return &thing - level.balls.data();
    else
        return thing.id;
}

} // namespace

QString nameOf(const EditableLevel& level, ThingRef ref) {
    QString name;
    visitThing(level, ref, [&]<typename T>(const T& thing) {
        if constexpr (requires { thing.name; })
            name = QString::fromStdString(excerpt(thing.name)).simplified();
        if (name.isEmpty())
            name = infoOf(kindOf<T>()).most == 1
                       ? labelOf<T>()
                       : labelOf<T>() + ' ' + QString::number(numberOf(level.level(), thing));
    });
    return name;
}

QString summaryOf(const EditableLevel& level, ThingRef ref) {
    QStringList words;
    visitThing(level, ref, [&](const auto& thing) { words = wordsFor(thing); });
    words.removeDuplicates();
    return words.join(" · ").simplified();
}

std::optional<Vec2> placeOf(const EditableLevel& level, ThingRef ref) {
    const Box bounds = selectionBounds(level, selectionFor(level, ref));
    return bounds.isEmpty() ? std::nullopt : std::optional(bounds.centre());
}

Selection selectionFor(const EditableLevel& level, ThingRef ref) {
    Selection selection;
    visitThing(level, ref, [&]<typename T>(const T& thing) {
        if constexpr (std::is_same_v<T, Mover>)
            selection = partsOf(thing);
        else
            selection = selectionOf<T>({thing.id});
    });
    return selection;
}

Found findThings(const EditableLevel& level, const QString& words, std::size_t most) {
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    Found found;
    forEachKind([&]<typename T>() {
        if (std::is_same_v<T, Group>)
            return;
        // Most walls read like the one before, and putting a million of them into words would take seconds.
        const T* last = nullptr;
        std::vector<ThingId> lacking; // The words that its text lacks, as numbers: an id can match those.
        for (const T& thing : thingsOf<T>(level.level())) {
            bool readsAlike = false;
            if constexpr (std::is_same_v<T, Wall>)
                readsAlike = last && last->properties == thing.properties &&
                             std::tie(last->layer, last->oneWay, last->kick, last->passes) ==
                                 std::tie(thing.layer, thing.oneWay, thing.kick, thing.passes);
            if (!readsAlike && !wanted.empty()) {
                const QString text = searchTextOf(level.level(), *(last = &thing));
                lacking.clear();
                for (const QString& word : wanted) {
                    if (!text.contains(word, Qt::CaseInsensitive))
                        lacking.push_back(word.toULongLong());
                }
            }
            if (std::ranges::count(lacking, numberOf(level.level(), thing)) < std::ssize(lacking))
                continue;
            found.isCutShort = found.things.size() == most;
            if (found.isCutShort)
                return;
            found.things.push_back({kindOf<T>(), thing.id});
        }
    });
    return found;
}

Selection sameAsSelected(const Document& document) {
    constexpr std::size_t maxSamples = 64;
    const EditableLevel& level = document.content();
    Selection same;
    forEachKind([&]<typename T>() {
        std::vector<const T*> samples;
        const auto isKnown = [&](const T& thing) {
            return std::ranges::any_of(samples,
                                       [&](const T* sample) { return isSimilar(level, thing, *sample); });
        };
        const std::vector<ThingId>& selected = document.selection().of(kindOf<T>());
        for (auto id = selected.begin(); id != selected.end() && samples.size() < maxSamples; ++id) {
            if (!isKnown(*level.find<T>(*id)))
                samples.push_back(level.find<T>(*id));
        }
        if (samples.empty())
            return;
        for (const T& thing : thingsOf<T>(level.level())) {
            if (isOnEditableLayer(level.level(), thing) && isKnown(thing))
                same.of(kindOf<T>()).push_back(thing.id);
        }
    });
    same.add(document.selection());
    return same;
}

} // namespace carom::editor
