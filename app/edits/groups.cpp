#include "edits/groups.h"
#include "edits/riders.h"

#include <carom/text.h>

#include <QObject>

#include <set>

namespace carom::editor {
namespace {

ThingRef refOfGroup(ThingId group) {
    return {kindOf<Group>(), group};
}

bool isOpen(const EditableLevel& level, ThingId group, ThingId within) {
    while (within != 0 && within != group)
        within = level.groupOf(refOfGroup(within));
    return within == group;
}

bool isShutInCopy(const Draft& draft, ThingRef thing) {
    const EditableLevel& level = draft.original();
    return std::ranges::any_of(groupsAround(level, thing), [&](ThingId group) {
        return !level.find<Group>(group)->prefab.empty() && !isOpen(level, group, draft.within);
    });
}

void addMembers(const EditableLevel& level, ThingId id, Selection& selection) {
    const Group& group = *level.find<Group>(id);
    forEachMemberKind([&]<typename T>(auto list) {
        for (const ThingId member : group.*list) {
            if constexpr (std::is_same_v<T, Group>)
                addMembers(level, member, selection);
            else
                selection.of(kindOf<T>()).push_back(member);
        }
    });
}

Selection membersOfAll(const EditableLevel& level, const std::set<ThingId>& groups) {
    Selection members;
    for (const ThingId group : groups)
        addMembers(level, group, members);
    for (std::vector<ThingId>& ids : members.things)
        std::ranges::sort(ids);
    return members;
}

/// Calls `visit(thing)` for each selected one that a group could hold.
template <typename Visit>
void forEachGroupable(const Selection& selection, Visit visit) {
    forEachMemberKind([&]<typename T>(auto /*list*/) {
        for (const ThingId id : selection.of(kindOf<T>()))
            visit(ThingRef{kindOf<T>(), id});
    });
}

std::size_t memberCountOf(const Group& group) {
    std::size_t count = 0;
    forEachMemberKind([&]<typename T>(auto list) { count += (group.*list).size(); });
    return count;
}

void unlink(Draft& draft, ThingId id) {
    Group plain = *draft.find<Group>(id);
    const auto& fresh = defaultsOf<Group>();
    std::tie(plain.prefab, plain.origin, plain.xAxis, plain.yAxis) =
        std::tie(fresh.prefab, fresh.origin, fresh.xAxis, fresh.yAxis);
    draft.set(std::move(plain));
}

std::string unusedPrefabName(const Level& level, const std::string& base) {
    std::set<std::string_view> taken;
    for (const Group& group : level.groups)
        taken.insert(group.prefab);
    return numberedName(base, [&](const std::string& name) { return taken.contains(name); });
}

/// Whether the selection is just this group.
bool isOnly(const Draft& draft, const std::vector<const Group*>& groups) {
    return groups.size() == 1 && membersOf(draft.original(), groups[0]->id).things == draft.selection.things;
}

} // namespace

std::vector<ThingId> groupsAround(const EditableLevel& level, ThingRef thing) {
    std::vector<ThingId> groups;
    for (ThingId group = level.groupOf(thing); group != 0; group = level.groupOf(refOfGroup(group)))
        groups.push_back(group);
    return groups;
}

ThingId closedGroupOf(const EditableLevel& level, ThingRef thing, ThingId within) {
    ThingId closed = 0;
    for (ThingId group = level.groupOf(thing); group != 0 && !isOpen(level, group, within);
         group = level.groupOf(refOfGroup(group)))
        closed = group;
    return closed;
}

bool isInClosedCopy(const Draft& draft, WallId wall) {
    return isShutInCopy(draft, {kindOf<Wall>(), wall});
}

bool mayFollowWalls(const Draft& draft, const Floor& floor) {
    return draft.find<Floor>(floor.id) == &floor && isEditable(layerAt(draft.layers(), floor.layer)) &&
           !isShutInCopy(draft, {kindOf<Floor>(), floor.id});
}

Selection membersOf(const EditableLevel& level, ThingId group) {
    return membersOfAll(level, {group});
}

Selection withWholeGroups(const EditableLevel& level, Selection selection, ThingId within) {
    if (level.level().groups.empty())
        return selection;
    std::set<ThingId> groups;
    forEachGroupable(selection, [&](ThingRef thing) { groups.insert(closedGroupOf(level, thing, within)); });
    groups.erase(0);
    selection.add(membersOfAll(level, groups));
    return selection;
}

std::vector<const Group*> wholeGroups(const EditableLevel& level, const Selection& selection,
                                      ThingId within) {
    std::vector<const Group*> whole;
    if (level.level().groups.empty())
        return whole;
    std::unordered_map<ThingId, std::size_t> found;
    forEachGroupable(selection, [&](ThingRef thing) {
        // The member that completes a group counts for the group round that too.
        for (ThingId id = level.groupOf(thing); id != 0; id = level.groupOf(refOfGroup(id))) {
            if (++found[id] < memberCountOf(*level.find<Group>(id)) || isOpen(level, id, within))
                break;
            whole.push_back(level.find<Group>(id));
        }
    });
    std::ranges::sort(whole, {}, &Group::id);
    return whole;
}

std::vector<const Group*> outermostGroups(const EditableLevel& level, const Selection& selection,
                                          ThingId within) {
    const std::vector<const Group*> whole = wholeGroups(level, selection, within);
    std::vector<const Group*> outermost;
    std::ranges::copy_if(whole, std::back_inserter(outermost), [&](const Group* group) {
        return !std::ranges::binary_search(whole, level.groupOf(refOfGroup(group->id)), {}, &Group::id);
    });
    return outermost;
}

ThingId groupToOpenFor(const EditableLevel& level, const Selection& selection, ThingId within) {
    if (level.level().groups.empty() || selection.count() == selection.corners.size())
        return within;
    std::optional<std::vector<ThingId>> common;
    for (std::size_t kind = 0; kind < kindCount; ++kind) {
        for (const ThingId id : selection.things[kind]) {
            const std::vector<ThingId> around = groupsAround(level, {ThingKind{kind}, id});
            if (!common)
                common = around;
            std::erase_if(*common, [&](ThingId group) { return std::ranges::count(around, group) == 0; });
            if (common->empty())
                return 0;
        }
    }
    for (const ThingId group : *common) {
        if (isOpen(level, group, within) || !selection.includes(membersOf(level, group)))
            return group;
    }
    return 0;
}

std::size_t copiesOf(const Level& level, const std::string& prefab) {
    return std::ranges::count(level.groups, prefab, &Group::prefab);
}

ThingId groupSelection(Draft& draft, const std::string& prefab) {
    const EditableLevel& level = draft.original();
    selectRiders(draft);
    Selection loose = draft.selection = withWholeGroups(level, draft.selection, draft.within);
    Group group{.prefab = prefab};
    std::set<ThingId> inner;
    for (const Group* member : outermostGroups(level, loose, draft.within))
        inner.insert(member->id);
    loose.remove(membersOfAll(level, inner));
    loose.of(kindOf<Group>()).assign(inner.begin(), inner.end());
    forEachMemberKind([&]<typename T>(auto list) { group.*list = loose.of(kindOf<T>()); });
    if (memberCountOf(group) == 0) {
        refuse(draft,
               QObject::tr("A group holds walls, floors, balls, markers and zones. Select some of those."));
        return 0;
    }
    if (!prefab.empty())
        group.origin = selectionBounds(level, draft.selection).centre();
    return draft.add(std::move(group));
}

void makePrefab(Draft& draft) {
    const std::vector<const Group*> groups = outermostGroups(draft.original(), draft.selection, draft.within);
    const std::string name = unusedPrefabName(draft.original().level(), QObject::tr("prefab").toStdString());
    if (!isOnly(draft, groups)) {
        groupSelection(draft, name);
    } else if (groups[0]->prefab.empty()) {
        Group copy = *groups[0];
        copy.prefab = name;
        copy.origin = selectionBounds(draft.original(), draft.selection).centre();
        draft.set(std::move(copy));
    }
}

void ungroupSelection(Draft& draft) {
    for (const Group* group : outermostGroups(draft.original(), draft.selection, draft.within)) {
        draft.remove<Group>(group->id);
        if (const Group* around = draft.find<Group>(draft.original().groupOf(refOfGroup(group->id)))) {
            Group heir = *around;
            forEachMemberKind([&]<typename T>(auto list) {
                std::ranges::copy(group->*list, std::back_inserter(heir.*list));
            });
            draft.set(std::move(heir));
        }
    }
}

void unlinkSelection(Draft& draft) {
    for (const Group* group : outermostGroups(draft.original(), draft.selection, draft.within))
        unlink(draft, group->id);
}

void unlinkReshapedCopies(Draft& draft) {
    const EditableLevel& level = draft.original();
    std::set<ThingId> groups;
    for (const WallId id : draft.changedIds<Wall>()) {
        for (const ThingId group : groupsAround(level, {kindOf<Wall>(), id}))
            groups.insert(group);
    }
    for (const ThingId group : groups) {
        if (!isOpen(level, group, draft.within))
            unlink(draft, group);
    }
}

void renamePrefab(Draft& draft, const std::string& old, const std::string& name) {
    if (name.empty())
        return refuse(draft, QObject::tr("A prefab needs a name."));
    if (name != old && copiesOf(draft.original().level(), name) > 0)
        return refuse(
            draft,
            QObject::tr("There is a prefab called “%1” already.").arg(QString::fromStdString(excerpt(name))));
    for (const Group& group : draft.original().level().groups) {
        if (group.prefab != old)
            continue;
        Group renamed = group;
        renamed.prefab = name;
        draft.set(std::move(renamed));
    }
}

} // namespace carom::editor
