#include "level/faults.h"
#include "level/json/shape.h"

#include <carom/fields.h>
#include <carom/level_file.h>
#include <carom/vec2.h>

#include <unordered_map>

namespace carom {
namespace {

Error inGroup(std::size_t index, std::string_view key, Error error) {
    error.path = "groups[" + std::to_string(index) + "]." + std::string(key);
    return error;
}

template <typename T>
std::optional<Error> faultOfMembers(const Level& level, std::vector<ThingId> Group::*list) {
    std::unordered_map<ThingId, bool> isTaken;
    for (const T& thing : thingsOf<T>(level))
        isTaken[thing.id] = false;
    for (std::size_t index = 0; index < level.groups.size(); ++index) {
        for (const ThingId id : level.groups[index].*list) {
            const auto found = isTaken.find(id);
            if (found == isTaken.end() || std::exchange(found->second, true))
                return inGroup(
                    index, infoOf(kindOf<T>()).key,
                    json::invalid(found == isTaken.end()
                                      ? CAROM_TEXT("core", "There is none with the id %1.")
                                      : CAROM_TEXT("core", "The one with the id %1 is in a group already."),
                                  {std::to_string(id)}));
        }
    }
    return {};
}

} // namespace

std::optional<Error> checkGroups(const Level& level) {
    if (level.groups.empty())
        return {};
    std::optional<Error> fault;
    forEachMemberKind([&]<typename T>(auto list) { fault = fault ? fault : faultOfMembers<T>(level, list); });
    for (std::size_t index = 0; index < level.groups.size() && !fault; ++index) {
        if (std::optional<Error> error = faultOfAxes(level.groups[index]))
            fault = inGroup(index, "yAxis", std::move(*error));
    }
    return fault ? fault : checkNesting(level.groups);
}

std::optional<Error> checkNesting(const std::vector<Group>& groups) {
    std::unordered_map<ThingId, const Group*> parents;
    for (const Group& group : groups) {
        for (const ThingId child : group.groups)
            parents[child] = &group;
    }
    for (const Group& group : groups) {
        int depth = 1;
        for (auto parent = parents.find(group.id); parent != parents.end();
             parent = parents.find(parent->second->id)) {
            if (!group.prefab.empty() && parent->second->prefab == group.prefab)
                return json::invalid(CAROM_TEXT("core", "The prefab “%1” cannot be inside itself."),
                                     {excerpt(group.prefab)});
            if (parent->second == &group)
                return json::invalid(CAROM_TEXT("core", "A group cannot be inside itself."));
            if (++depth > limits::groupNesting)
                return json::overLimit(
                    CAROM_TEXT("core", "Groups and prefabs are nested deeper than the limit of %1."),
                    {std::to_string(limits::groupNesting)});
        }
    }
    return {};
}

} // namespace carom
