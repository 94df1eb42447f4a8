#include "edits/prefabs.h"

#include "edits/groups.h"
#include "edits/linked_copies.h"
#include "edits/merging.h"
#include "edits/numbers.h"

#include <carom/level_file.h>
#include <carom/types.h>

#include <set>

namespace carom::editor {
namespace {

/// The thing without what differs from copy to copy: its id, layer, references and rounding errors.
template <typename T>
T comparable(T thing) {
    const auto rounded = [](double number) { return roundedTo(number + 1e-5, 1.0 / 256) + 0.0; };
    forEachField<T>([&]<typename Type>(const FieldInfo& field, Type T::*member) {
        Type& value = thing.*member;
        if (field.role == FieldRole::Id || field.role == FieldRole::Layer ||
            field.role == FieldRole::Destination || field.role == FieldRole::Link || field.key == "button") {
            value = defaultsOf<T>().*member;
            return;
        }
        if constexpr (std::is_same_v<Type, double>) {
            value = rounded(field.role == FieldRole::Heading ? std::fmod(value + 720.002, 360) : value);
        } else if constexpr (std::is_same_v<Type, Vec2>) {
            value = {rounded(value.x), rounded(value.y)};
        } else if constexpr (std::is_same_v<Type, std::vector<Vec2>>) {
            for (Vec2& point : value)
                point = {rounded(point.x), rounded(point.y)};
        } else if constexpr (std::is_same_v<Type, std::vector<ThingId>>) {
            std::ranges::fill(value, 0);
        } else if constexpr (std::is_same_v<Type, Rules>) {
            for (Rule& rule : value)
                std::ranges::transform(rule.then, rule.then.begin(), comparable<Action>);
        } else if constexpr (std::is_same_v<Type, Properties>) {
            std::erase_if(value, [](const Property& property) {
                const auto* text = std::get_if<std::string>(&property.value);
                return text && referenceIn(*text);
            });
        }
    });
    return thing;
}

/// Appends the members in the order of their places, so that copies which can follow each other come out
/// equal.
void describe(const EditableLevel& level, const Group& group, const Transform& home, Level& description) {
    forEachMemberKind([&]<typename T>(auto list) {
        for (const ThingId id : group.*list) {
            T thing = *level.find<T>(id);
            home.applyTo(thing);
            if constexpr (std::is_same_v<T, Group>) {
                describe(level, *level.find<Group>(id), home, description);
                thing.prefab.clear();
            }
            listOf<T>(description).push_back(comparable(std::move(thing)));
        }
    });
    for (const WallId id : group.walls) {
        if (const Mover* mover = level.find<Mover>(level.moverOf(id)); mover && mover->walls.front() == id)
            description.movers.push_back(comparable(transformed(*mover, home)));
    }
    for (const ThingId id : group.floors) {
        for (const ThingId lift : level.liftsOf(id)) {
            if (const Mover& mover = *level.find<Mover>(lift);
                mover.walls.empty() && mover.floors.front() == id)
                description.movers.push_back(comparable(transformed(mover, home)));
        }
    }
}

} // namespace

Level descriptionOf(const EditableLevel& level, const Group& copy) {
    Level description;
    describe(level, copy, transformOf(copy).inverse(), description);
    return description;
}

std::vector<const Group*> prefabsIn(const Level& level) {
    std::set<std::string_view> seen{""};
    std::vector<const Group*> prefabs;
    for (const Group& group : level.groups) {
        if (seen.insert(group.prefab).second)
            prefabs.push_back(&group);
    }
    return prefabs;
}

Level prefabOf(const EditableLevel& level, const Group& copy) {
    Level prefab = partOf(level, membersOf(level, copy.id), level.groupOf({kindOf<Group>(), copy.id}));
    const Transform home = transformOf(copy).inverse();
    const Box bounds = boundsOf(prefab);
    forEachKind([&]<typename T>() {
        for (T& thing : thingsOf<T>(prefab)) {
            if constexpr (std::is_same_v<T, Mover>)
                thing = transformed(thing, home);
            else
                home.applyTo(thing);
            home.carryDestination(thing, bounds);
        }
    });
    return prefab;
}

Level asPrefab(Level level, const std::string& name) {
    level.player.reset();
    const EditableLevel source(std::move(level));
    Selection all;
    forEachMemberKind([&]<typename T>(auto /*list*/) {
        for (const T& thing : thingsOf<T>(source.level())) {
            if (!gathersOthers<T>)
                all.of(kindOf<T>()).push_back(thing.id);
        }
    });
    Draft draft(source, all);
    makePrefab(draft);
    Level wrapped = source.level();
    if (const Result<Edit> edit = draft.finish())
        edit->applyTo(wrapped);
    const EditableLevel whole(std::move(wrapped));
    const std::vector<const Group*> outermost = outermostGroups(whole, all, 0);
    if (outermost.empty())
        return {};
    Level prefab = prefabOf(whole, *outermost.front());
    for (Group& group : prefab.groups) {
        if (group.id == outermost.front()->id)
            group.prefab = name;
    }
    return prefab;
}

void keepPrefabsApart(Level& arriving, const EditableLevel& level) {
    if (arriving.groups.empty() || level.level().groups.empty())
        return;
    const EditableLevel other(arriving);
    std::map<std::string_view, const Group*> present;
    for (const Group* copy : prefabsIn(level.level()))
        present[copy->prefab] = copy;
    std::map<std::string, std::string> names;
    for (const Group* copy : prefabsIn(other.level())) {
        const Level description = descriptionOf(other, *copy);
        names[copy->prefab] = numberedName(copy->prefab, [&](const std::string& name) {
            return (name != copy->prefab && copiesOf(arriving, name) > 0) ||
                   (present.contains(name) && descriptionOf(level, *present[name]) != description);
        });
    }
    for (Group& group : arriving.groups)
        group.prefab = names[group.prefab];
}

} // namespace carom::editor
