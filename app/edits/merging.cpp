#include "edits/merging.h"

#include "edits/groups.h"
#include "edits/movers.h"
#include "edits/wiring.h"

#include <carom/rules.h>

#include <QObject>

#include <set>

namespace carom::editor {
namespace {

/// The index of the layer with this name, which is shown, or else added open for editing.
std::uint32_t shownLayerLike(std::vector<Layer>& layers, const Layer& wanted) {
    auto found = std::ranges::find(layers, wanted.name, &Layer::name);
    if (found == layers.end())
        found = layers.insert(found, {wanted.name, wanted.color});
    found->visible = found->visible || !found->locked;
    return found - layers.begin();
}

template <typename T>
void append(std::vector<T>& things, const T& thing) {
    things.push_back(thing);
}

template <typename T>
void append(std::optional<T>& only, const T& thing) {
    only = thing;
}

/// Maps old ids to new ones, for the things that movers, groups and references name.
class NewIds {
public:
    explicit NewIds(const Level& level) {
        const ReferredIds referred(level);
        for (std::size_t kind = 0; kind < kindCount; ++kind) {
            for (const ThingId id : referred.of(ThingKind{kind}))
                ids_[kind].emplace(id, 0);
        }
        for (const Mover& mover : level.movers) {
            for (const WallId wall : mover.walls)
                ids_[static_cast<std::size_t>(kindOf<Wall>())].emplace(wall, 0);
        }
    }

    template <typename T>
    ThingId add(Draft& draft, T thing) {
        auto& ids = ids_[static_cast<std::size_t>(kindOf<T>())];
        const ThingId old = thing.id;
        const ThingId id = draft.add(std::move(thing));
        if (ids.contains(old) || (mayHaveRules<T> && old != 0))
            ids[old] = id;
        return id;
    }
    /// 0 for one that was not added.
    ThingId of(ThingRef old) const {
        const auto& ids = ids_[static_cast<std::size_t>(old.kind)];
        return ids.contains(old.id) ? ids.at(old.id) : 0;
    }

private:
    std::array<std::unordered_map<ThingId, ThingId>, kindCount> ids_;
};

void addGroups(Draft& draft, const Level& other, const Transform& move, NewIds& newIds) {
    // A group can list another only once that has its id.
    std::vector<ThingId> added;
    for (const Group& group : other.groups)
        added.push_back(newIds.add(draft, Group{.id = group.id}));
    for (std::size_t i = 0; i < added.size(); ++i) {
        Group group = other.groups[i];
        group.id = added[i];
        move.applyTo(group);
        forEachMemberKind([&]<typename T>(auto list) {
            for (ThingId& member : group.*list)
                member = newIds.of({kindOf<T>(), member});
        });
        draft.set(std::move(group));
    }
}

void redirectToCopy(std::string& reference, const NewIds& newIds) {
    if (const std::optional<ThingRef> old = referenceIn(reference); old && newIds.of(*old) != 0)
        reference = referenceTo({old->kind, newIds.of(*old)});
}

/// Gives things that have just been added their types' defaults, and leads their references to the copies.
void followCopies(Draft& draft, const Selection& added, const NewIds& newIds) {
    const TypeIndex types(draft.types());
    forEachKind([&]<typename T>() {
        if constexpr (mayHaveRules<T>) {
            for (const ThingId id : added.of(kindOf<T>())) {
                T thing = *draft.find<T>(id);
                if constexpr (mayBeTyped<T>) {
                    if (const ThingType* type = types.find(thing.type))
                        fillDefaults(thing.properties, *type);
                }
                forEachReference(thing, types, [&](std::string& text) { redirectToCopy(text, newIds); });
                draft.set(std::move(thing));
            }
        }
    });
}

/// The same for the rules of the level, and of the types that have come with them.
void adoptRules(Draft& draft, Rules rules, std::size_t oldTypeCount, const NewIds& newIds) {
    const auto redirect = [&](std::string& text) { redirectToCopy(text, newIds); };
    for (std::size_t index = oldTypeCount; index < draft.types().size(); ++index)
        forEachLink(draft.settings().types[index], redirect);
    forEachLink(rules, redirect);
    adoptLevelRules(draft, rules);
}

/// A drain is no use without the rules that count its balls, nor a pocket without the one that wins.
Rules levelRulesFor(const Level& part, const Rules& all) {
    std::set<std::string> needed;
    forEachRuleList(part, [&](const Rules& rules, RuleOwner /*owner*/, const std::string& /*path*/) {
        for (const Rule& rule : rules) {
            for (const Action& action : rule.then) {
                if (action.amount < 0 || hasAction(rule, ActionKind::Pocket))
                    needed.insert(action.counter);
            }
        }
    });
    Rules taken;
    std::ranges::copy_if(all, std::back_inserter(taken), [&](const Rule& rule) {
        const std::set<std::string> counters = countersIn(Rules{rule});
        return !counters.empty() && std::ranges::includes(needed, counters);
    });
    return taken;
}

} // namespace

Level partOf(const EditableLevel& level, const Selection& selection, ThingId within) {
    Level part;
    part.layers = level.level().layers;
    std::set<std::string_view> types;
    forEachSelected(level, selection, [&]<typename T>(const T& thing) {
        append(listOf<T>(part), thing);
        if constexpr (mayBeTyped<T>)
            types.insert(thing.type);
    });
    std::ranges::copy_if(level.level().types, std::back_inserter(part.types),
                         [&](const ThingType& type) { return types.contains(type.name); });
    for (const Mover* mover : selectedMovers(level, selection)) {
        Mover& copy = part.movers.emplace_back(*mover);
        std::erase_if(copy.walls, [&](WallId wall) { return !selection.hasWall(wall); });
        std::erase_if(copy.floors, [&](ThingId floor) { return !selection.has({kindOf<Floor>(), floor}); });
    }
    for (const Group* group : wholeGroups(level, selection, within))
        part.groups.push_back(*group);
    part.rules = levelRulesFor(part, level.level().rules);
    return part;
}

std::size_t thingCount(const Level& level) {
    std::size_t count = 0;
    forEachKind([&]<typename T>() { count += thingsOf<T>(level).size(); });
    return count;
}

Heirs merge(Draft& draft, const Level& other, const Transform& move, std::uint32_t currentLayer) {
    // Detached, as what arrives may land on existing corners and must not drag them along.
    Selection added{.detached = true};
    std::vector<std::optional<std::uint32_t>> layerFor(other.layers.size());
    const std::size_t total = thingCount(other);
    const Box moved =
        other.zones.empty() && other.markers.empty() && other.movers.empty() ? Box{} : boundsOf(other);
    NewIds newIds(other);
    const std::size_t oldTypeCount = draft.types().size();
    for (const ThingType& type : other.types)
        adoptType(draft, type);
    forEachKind([&]<typename T>() {
        if (gathersOthers<T> ||
            (infoOf(kindOf<T>()).most == 1 && !thingsOf<T>(draft.original().level()).empty()))
            return;
        for (T thing : thingsOf<T>(other)) {
            draft.pace().reach(added.count(), total);
            if (thing.layer != noLayer) {
                std::optional<std::uint32_t>& layer = layerFor[thing.layer];
                if (!layer)
                    layer = shownLayerLike(draft.settings().layers, other.layers[thing.layer]);
                thing.layer = draft.layers()[*layer].locked ? currentLayer : *layer;
            }
            move.applyTo(thing);
            move.carryDestination(thing, moved);
            added.of(kindOf<T>()).push_back(newIds.add(draft, std::move(thing)));
        }
        std::ranges::sort(added.of(kindOf<T>()));
    });
    std::vector<ThingId> movers;
    for (Mover mover : other.movers) {
        for (WallId& wall : mover.walls)
            wall = newIds.of({kindOf<Wall>(), wall});
        for (ThingId& floor : mover.floors)
            floor = newIds.of({kindOf<Floor>(), floor});
        move.carryDestination(mover, moved);
        movers.push_back(newIds.add(draft, transformed(std::move(mover), move)));
    }
    addGroups(draft, other, move, newIds);
    if (added.isEmpty() && other.player)
        refuse(draft, QObject::tr("A level has only one player."));
    followCopies(draft, added, newIds);
    followCopies(draft, selectionOf<Mover>(movers), newIds);
    adoptRules(draft, other.rules, oldTypeCount, newIds);
    draft.selection = std::move(added);

    Heirs heirs;
    forEachKind([&]<typename T>() {
        for (const T& thing : mayHaveRules<T> ? thingsOf<T>(other) : std::span<const T>()) {
            if (thing.id != 0 && !draft.original().find<T>(thing.id)) {
                const std::string old = referenceTo({kindOf<T>(), thing.id});
                redirectToCopy(heirs[old] = old, newIds);
            }
        }
    });
    return heirs;
}

} // namespace carom::editor
