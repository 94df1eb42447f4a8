#include "formats/roles/locks.h"

#include "formats/roles/words.h"

#include <QRegularExpression>

namespace carom {
namespace {

constexpr const char* plainKey = "key";

QString textOf(const Property::Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    const auto* whole = std::get_if<std::int64_t>(&value);
    return text ? QString::fromStdString(*text) : whole ? QString::number(*whole) : QString();
}

bool hasWordAmong(const std::string& name, const QStringList& wanted) {
    return std::ranges::any_of(wordsOf(QString::fromStdString(name)),
                               [&](const QString& word) { return wanted.contains(word); });
}

/// What may tell one key, or the door that it opens, from the others, the likeliest first: "red" for a
/// `RedKey`, and for a `Door` whose `requiredItem` is `Red_Key`.
QStringList cluesOf(const ForeignThing& thing) {
    static const QStringList telling{"key",   "lock",  "locked", "needs", "requires", "required", "unlocks",
                                     "opens", "color", "colour", "type",  "item",     "id"};
    static const QStringList common{"key",    "keys", "keycard", "door", "doors", "gate",
                                    "locked", "lock", "item",    "none", "the"};
    QStringList texts;
    for (const auto& [name, value] : thing.properties) {
        if (hasWordAmong(name, telling) &&
            std::ranges::count(thing.references, textOf(value).toStdString()) == 0)
            texts << textOf(value);
    }
    texts << QString::fromStdString(thing.name) << QString::fromStdString(thing.type);
    QStringList clues;
    for (const QString& text : texts) {
        QStringList words = text.startsWith('#') ? QStringList(text.toLower()) : wordsOf(text);
        words.removeIf([&](const QString& word) { return common.contains(word); });
        if (!words.isEmpty())
            clues << words.join(' ');
    }
    return clues;
}

/// Editors number the copies of a name, as in `Red Door_2`.
QString withoutNumber(QString clue) {
    static const QRegularExpression number(R"(((^| )\d+)+$)");
    return clue.remove(number);
}

bool isLocked(const ForeignThing& door) {
    const QStringList locks{"lock", "locked", "key", "keycard"};
    const auto saysSo = [&](const Property& property) {
        const QString text = textOf(property.value).trimmed().toLower();
        const bool isSet = property.value == Property::Value(true) ||
                           !QStringList{"", "0", "-1", "none", "false", "no", "null"}.contains(text);
        return hasWordAmong(text.toStdString(), {"locked"}) ||
               hasWordAmong(textOf(property.value).toStdString(), {"key"}) ||
               (isSet && hasWordAmong(property.name, locks + QStringList{"needs", "requires", "required"}));
    };
    return hasWordAmong(door.name + ' ' + door.type, locks) || std::ranges::any_of(door.properties, saysSo);
}

bool namesColor(const QString& clue) {
    return hasWordAmong(clue.toStdString(), {"red", "green", "blue", "yellow", "gold", "silver", "bronze"});
}

class LockMatcher {
public:
    LockMatcher(std::span<Entity> entities, Pace& pace) : entities_(entities), pace_(pace) {
        std::map<std::string_view, Entity*> byIdentity;
        for (Entity& entity : entities) {
            byIdentity.emplace(entity.thing.identity, &entity);
            for (const QString& clue :
                 entity.role == ImportRole::Door ? cluesOf(entity.thing) : QStringList())
                doorClues_.insert(clue);
        }
        for (Entity& entity : entities) {
            for (const std::string& reference : entity.thing.references) {
                if (const auto target = byIdentity.find(reference); target != byIdentity.end()) {
                    link(entity, *target->second);
                    link(*target->second, entity);
                }
            }
        }
        nameKeys();
    }

    /// False if the door has a lock that cannot be worked out.
    bool match(Entity& door) {
        pace_.tick();
        if (const auto linked = openers_.find(&door); linked != openers_.end()) {
            follow(door, linked->second);
            return true;
        }
        const QStringList clues = cluesOf(door.thing);
        door.key = keyFor(clues).toStdString();
        const QString wanted = withoutNumber(clues.value(0));
        const bool isColorCoded = hasColoredKeys_ && namesColor(wanted);
        if (!door.key.empty() || (!isLocked(door.thing) && !isColorCoded))
            return true;
        if (keys_.contains(plainKey))
            door.key = plainKey;
        else if (keys_.size() == 1 && clues.isEmpty())
            door.key = keys_.begin()->first.toStdString();
        if (!door.key.empty())
            return true;
        door.key = clues.value(0, plainKey).toStdString();
        return false;
    }

private:
    void link(Entity& door, Entity& other) {
        const bool isSwitch = (other.role == ImportRole::Marker || other.role == ImportRole::Zone) &&
                              hasWordAmong(other.thing.name + ' ' + other.thing.type,
                                           {"switch", "lever", "button", "plate", "trigger"});
        if (door.role == ImportRole::Door && (other.role == ImportRole::Key || isSwitch))
            openers_[&door].push_back(&other);
    }

    /// A number in a key's name counts only if a door has it too.
    void nameKeys() {
        for (Entity& entity : entities_) {
            if (entity.role != ImportRole::Key)
                continue;
            pace_.tick();
            const QStringList clues = cluesOf(entity.thing);
            const auto shared = std::ranges::find_if(
                clues, [this](const QString& clue) { return doorClues_.contains(clue); });
            QString name = shared != clues.end() ? *shared : withoutNumber(clues.value(0));
            name = name.isEmpty() ? plainKey : name;
            entity.key = name.toStdString();
            ++keys_[name];
            hasColoredKeys_ |= namesColor(name);
            for (const QString& word : withoutNumber(name).split(' ', Qt::SkipEmptyParts))
                keysByWord_[word].insert(name);
        }
    }

    /// A key that a door refers to is that door's alone, however many look like it.
    void follow(Entity& door, const std::vector<Entity*>& openers) {
        Entity& first = *openers.front();
        door.isSwitched = first.role != ImportRole::Key;
        const std::string number = std::to_string(&first - entities_.data() + 1);
        if (first.key.empty())
            first.key = "switch " + number;
        else if (const auto alike = keys_.find(QString::fromStdString(first.key));
                 alike != keys_.end() && alike->second > 1) {
            --alike->second;
            first.key += " #" + number;
        }
        door.key = first.key;
        for (Entity* other : openers)
            other->key = other->key.empty() ? door.key : other->key;
    }

    /// The key of that very name, or else the only one that shares a word. Empty if there is none.
    QString keyFor(const QStringList& clues) const {
        for (const QString& name : clues + QStringList{withoutNumber(clues.value(0))}) {
            if (keys_.contains(name))
                return name;
        }
        for (const QString& word : clues.join(' ').split(' ')) {
            if (const auto found = keysByWord_.find(word);
                found != keysByWord_.end() && found->second.size() == 1)
                return *found->second.begin();
        }
        return {};
    }

    std::span<Entity> entities_;
    Pace& pace_;
    std::map<const Entity*, std::vector<Entity*>> openers_; ///< By door, those linked to it by a reference.
    std::set<QString> doorClues_;
    std::map<QString, std::size_t> keys_; ///< How many have each name.
    std::map<QString, std::set<QString>> keysByWord_;
    bool hasColoredKeys_ = false;
};

} // namespace

void matchLocks(std::span<Entity> entities, LevelBuilder& builder, Pace& pace) {
    LockMatcher matcher(entities, pace);
    for (Entity& door : entities) {
        if (door.role != ImportRole::Door || matcher.match(door))
            continue;
        // The game may hand the key over in another level, so no check may claim that there is no way.
        builder.level().notes.incomplete = true;
        builder.mention(
            CAROM_TEXT("core", "Doors that stay locked, since no key here is known to be theirs: %1."),
            door.thing.name.empty() ? door.thing.type : door.thing.name);
    }
}

} // namespace carom
