#include "edits/sharing.h"

#include "edits/groups.h"
#include "edits/linked_copies.h"
#include "edits/prefabs.h"

#include <set>

namespace carom::editor {
namespace {

/// With the place, the layer and the id of `own`. A platformer's feet stay where they are.
Player inPlaceOf(const Player& own, Player character) {
    const double drop = character.mode == PlayerMode::Platformer
                            ? (roundedBoxOf(own).size.y - roundedBoxOf(character).size.y) / 2
                            : 0;
    std::tie(character.position, character.layer, character.id) =
        std::tuple(own.position + Vec2{0, drop}, own.layer, own.id);
    return character;
}

const ThingType* typeNamed(const std::vector<ThingType>& types, const std::string& name) {
    const auto found = std::ranges::find(types, name, &ThingType::name);
    return found == types.end() ? nullptr : &*found;
}

} // namespace

void followPlayer(const Player& before, const Player& after, Player& live) {
    forEachField<Player>([&](const FieldInfo& /*field*/, auto member) {
        if (before.*member != after.*member)
            live.*member = after.*member;
    });
}

void adoptCharacter(Draft& draft, const Player& character) {
    for (const ThingId id :
         draft.original().level().player ? std::vector<ThingId>() : draft.changedIds<Player>()) {
        if (const Player* placed = draft.find<Player>(id))
            draft.set(inPlaceOf(*placed, character));
    }
}

void editAllLayers(Draft& draft, const std::function<void(Draft&)>& editing) {
    const std::vector<Layer> layers = draft.layers();
    if (std::ranges::all_of(layers, isEditable))
        return editing(draft);
    for (Layer& layer : draft.settings().layers)
        std::tie(layer.visible, layer.locked) = std::pair(true, false);
    editing(draft);
    draft.settle();
    draft.settings().layers = layers;
}

SharedChange::SharedChange(const Level& before, const Level& after, std::string name)
    : before_(before), after_(after), name_(std::move(name)) {
    compareTypes();
    comparePrefabs();
    for (const Marker& marker : after.markers) {
        const Marker* old = findById<Marker>(before.markers, marker.id);
        if (old && old->name != marker.name && !old->name.empty() && !marker.name.empty() &&
            std::ranges::count(after.markers, old->name, &Marker::name) == 0)
            markerNames_[old->name] = marker.name;
    }
}

void SharedChange::compareTypes() {
    const std::vector<ThingType>& old = before_.types;
    const std::vector<ThingType>& now = after_.types;
    if (old == now)
        return;
    for (const ThingType& type : old) {
        if (!typeNamed(now, type.name))
            removedTypes_.push_back(type.name);
    }
    for (std::size_t index = 0; const ThingType& type : now) {
        const ThingType* known = typeNamed(old, type.name);
        // One that has taken the place of one that is gone is that one, renamed.
        if (!known && old.size() == now.size() && std::erase(removedTypes_, old[index].name) > 0)
            known = &old[index];
        if (!known)
            newTypes_.push_back(&type);
        else if (*known != type)
            changedTypes_.emplace_back(known->name, &type);
        ++index;
    }
}

void SharedChange::comparePrefabs() {
    if (prefabsIn(before_).empty() || prefabsIn(after_).empty())
        return;
    const auto& [old, now] = versions_.emplace(before_, after_);
    std::set<std::string_view> seen{""};
    for (const Group& copy : now.level().groups) {
        const Group* was = old.find<Group>(copy.id);
        if (!was || was->prefab.empty() || !seen.insert(copy.prefab).second)
            continue;
        if (was->prefab != copy.prefab && copiesOf(after_, was->prefab) == 0)
            prefabNames_[was->prefab] = copy.prefab;
        else if (was->prefab == copy.prefab && descriptionOf(old, *was) != descriptionOf(now, copy))
            editedCopies_.push_back(copy.id);
    }
    std::ranges::stable_sort(editedCopies_, {}, [this](ThingId id) {
        return groupsAround(versions_->second, {kindOf<Group>(), id}).size();
    });
}

bool SharedChange::changesCharacter() const {
    if (!before_.player || !after_.player)
        return false;
    Player now = *after_.player;
    std::tie(now.position, now.layer, now.id) =
        std::tie(before_.player->position, before_.player->layer, before_.player->id);
    return now != *before_.player ||
           (now.mode == PlayerMode::Platformer && before_.physics.gravity != after_.physics.gravity);
}

bool SharedChange::concerns(const Level& other) const {
    return before_.types != after_.types || changesCharacter() ||
           (!markerNames_.empty() && leadsTo(other, name_)) ||
           (!other.groups.empty() && (!editedCopies_.empty() || !prefabNames_.empty()));
}

void SharedChange::applyTo(Draft& draft) const {
    applyTypes(draft);
    applyCharacter(draft);
    applyPrefabs(draft);
    changeExitsTo(draft, name_, [this](std::string& /*leadsTo*/, std::string& arrivesAt) {
        if (const auto renamed = markerNames_.find(arrivesAt); renamed != markerNames_.end())
            arrivesAt = renamed->second;
    });
}

void SharedChange::applyTypes(Draft& draft) const {
    const Level& level = draft.original().level();
    for (const auto& [name, type] : changedTypes_) {
        if (name == type->name || !typeNamed(level.types, type->name))
            draft.setType(name, *type);
    }
    for (const ThingType* type : newTypes_) {
        if (!typeNamed(level.types, type->name))
            draft.setType(type->name, *type);
    }
    // A level that has things of it keeps it.
    for (const std::string& name : removedTypes_) {
        if (typeNamed(level.types, name) && std::ranges::count(level.markers, name, &Marker::type) == 0 &&
            std::ranges::count(level.zones, name, &Zone::type) == 0)
            draft.removeType(name);
    }
}

/// Only what has changed follows, so that a level can keep a difference that is meant.
void SharedChange::applyCharacter(Draft& draft) const {
    const Level& level = draft.original().level();
    if (!before_.player || !after_.player || !changesCharacter() || (!level.player && !level.balls.empty()))
        return;
    if (level.player) {
        Player player = *level.player;
        followPlayer(*before_.player, *after_.player, player);
        draft.set(inPlaceOf(*level.player, player));
    }
    if (level.physics.gravity == before_.physics.gravity)
        draft.settings().physics.gravity = after_.physics.gravity;
}

/// A prefab that has only its name in common is another one.
void SharedChange::applyPrefabs(Draft& draft) const {
    if (!versions_)
        return;
    const EditableLevel& old = versions_->first;
    const auto isTheSame = [&](const std::string& prefab) {
        const auto describe = [&](const EditableLevel& level) {
            const std::vector<Group>& groups = level.level().groups;
            const auto copy = std::ranges::find(groups, prefab, &Group::prefab);
            return copy == groups.end() ? std::nullopt : std::optional(descriptionOf(level, *copy));
        };
        return describe(draft.original()) == describe(old);
    };
    std::vector<ThingId> edited = editedCopies_;
    std::erase_if(edited, [&](ThingId id) { return !isTheSame(old.find<Group>(id)->prefab); });
    followCopies(draft, old, versions_->second, edited);
    for (const auto& [was, name] : prefabNames_) {
        if (isTheSame(was) && copiesOf(draft.original().level(), name) == 0)
            renamePrefab(draft, was, name);
    }
}

void changeExitsTo(Draft& draft, const std::string& level,
                   const std::function<void(std::string&, std::string&)>& change) {
    const auto changeAll = [&]<typename T>(const std::vector<T>& things) {
        for (const T& old : things) {
            const T* exit = old.leadsTo == level ? draft.find<T>(old.id) : nullptr;
            if (!exit)
                continue;
            T changed = *exit;
            change(changed.leadsTo, changed.arrivesAt);
            draft.set(std::move(changed));
        }
    };
    changeAll(draft.original().level().markers);
    changeAll(draft.original().level().zones);
}

bool leadsTo(const Level& level, const std::string& name) {
    return std::ranges::count(level.markers, name, &Marker::leadsTo) > 0 ||
           std::ranges::count(level.zones, name, &Zone::leadsTo) > 0;
}

} // namespace carom::editor
