// The part of Draft that keeps groups right as their members come and go.

#include <carom/editing.h>
#include <carom/level_file.h>

#include <set>

namespace carom {
namespace {

bool hasMembers(const Group& group) {
    bool any = false;
    forEachMemberKind([&]<typename T>(auto list) { any = any || !(group.*list).empty(); });
    return any;
}

} // namespace

ThingId Draft::groupOf(ThingRef thing) const {
    if (const auto piece = groupsOfPieces_.find(thing.id);
        thing.kind == kindOf<Wall>() && piece != groupsOfPieces_.end())
        return piece->second;
    bool isNew = false;
    forEachMemberKind([&]<typename T>(auto /*list*/) {
        isNew = isNew || (within != 0 && thing.kind == kindOf<T>() && !original_.find<T>(thing.id));
    });
    return isNew ? within : original_.groupOf(thing);
}

void Draft::settleGroups() {
    if (original_.level().groups.empty() && changesTo<Group>().empty())
        return;
    std::set<ThingId> touched;
    forEachMemberKind([&]<typename T>(auto list) {
        std::unordered_map<ThingId, ThingId> claims;
        std::map<ThingId, std::vector<ThingId>> gains; // Has each group that may change.
        for (const auto& [id, group] : changesTo<Group>()) {
            gains[id];
            for (const ThingId member : group ? (*group).*list : std::vector<ThingId>()) {
                if (const ThingId old = original_.groupOf({kindOf<T>(), member}); old != id) {
                    claims[member] = id;
                    gains[old];
                }
            }
        }
        for (const auto& [id, thing] : changesTo<T>()) {
            if (!thing)
                gains[original_.groupOf({kindOf<T>(), id})];
            else if (!original_.find<T>(id) && !claims.contains(id))
                gains[groupOf({kindOf<T>(), id})].push_back(id);
        }
        for (const auto& [key, gained] : gains) {
            const ThingId id = key;
            if (!find<Group>(id))
                continue;
            std::vector<ThingId> members = find<Group>(id)->*list;
            members.insert(members.end(), gained.begin(), gained.end());
            std::erase_if(members, [&](ThingId member) {
                const auto claim = claims.find(member);
                return !find<T>(member) || (claim != claims.end() && claim->second != id);
            });
            touched.insert(id);
            if (members == find<Group>(id)->*list)
                continue;
            Group group = *find<Group>(id);
            group.*list = std::move(members);
            put<Group>(id, std::move(group));
        }
    });
    bool anyGone = false;
    for (const ThingId id : touched) {
        if (!hasMembers(*find<Group>(id))) {
            put<Group>(id, std::nullopt);
            anyGone = true;
        }
    }
    // The groups that held these may now be empty too.
    if (anyGone)
        settleGroups();
}

bool Draft::refuseBadNesting() {
    std::vector<Group> all;
    const auto take = [&all](const Group& group) {
        all.push_back({.prefab = group.prefab, .groups = group.groups, .id = group.id});
    };
    bool nestsAnew = false;
    for (const auto& [id, group] : changesTo<Group>()) {
        const Group* old = original_.find<Group>(id);
        nestsAnew =
            nestsAnew || (group && (!old || old->prefab != group->prefab || old->groups != group->groups));
        if (group)
            take(*group);
    }
    if (!nestsAnew)
        return false;
    for (const Group& group : original_.level().groups) {
        if (!changesTo<Group>().contains(group.id))
            take(group);
    }
    const std::optional<Error> fault = checkNesting(all);
    if (fault)
        refuse(*fault);
    return fault.has_value();
}

} // namespace carom
