#include "level/faults.h"
#include "level/json/shape.h"
#include "level/placed_error.h"

#include <carom/ids.h>
#include <carom/types.h>

#include <algorithm>

namespace carom {
namespace {

/// Sorted, and without 0.
template <typename T>
Result<std::vector<ThingId>> takenIds(std::span<const T> things) {
    std::vector<ThingId> taken;
    taken.reserve(things.size());
    for (const T& thing : things) {
        if (thing.id != 0)
            taken.push_back(thing.id);
    }
    std::ranges::sort(taken);
    const auto repeated = std::ranges::adjacent_find(taken);
    if (repeated == taken.end())
        return taken;
    const auto first = std::ranges::find(things, *repeated, &T::id);
    const auto second = std::ranges::find(first + 1, things.end(), *repeated, &T::id);
    return placedAt<T>(second - things.begin(), "id",
                       json::invalid(CAROM_TEXT("core", "The id %1 is repeated: %3[%2] has it too."),
                                     {std::to_string(*repeated), std::to_string(first - things.begin()),
                                      std::string(infoOf(kindOf<T>()).key)}));
}

/// As in a file that Carom has saved. Seeing that takes no memory, of which a large level has none to spare.
template <typename T>
bool hasRisingIds(std::span<const T> things) {
    return (things.empty() || things.front().id != 0) &&
           std::ranges::adjacent_find(things, std::greater_equal(), &T::id) == things.end();
}

/// `reserved` is sorted.
template <typename T>
std::optional<Error> giveFreeIds(std::span<T> things, std::span<const ThingId> reserved = {}) {
    if (hasRisingIds<T>(things))
        return {};
    const Result<std::vector<ThingId>> taken = takenIds<T>(things);
    if (!taken)
        return taken.error();
    ThingId free = 1;
    auto nextTaken = taken->begin();
    for (T& thing : things) {
        if (thing.id != 0)
            continue;
        for (;; ++free) {
            if (nextTaken != taken->end() && *nextTaken == free)
                ++nextTaken;
            else if (!std::ranges::binary_search(reserved, free))
                break;
        }
        thing.id = free++;
    }
    return {};
}

/// The editor keeps things in the order of their ids, and the order of floors decides which one counts.
void numberFloorsInOrder(Level& level) {
    if (hasRisingIds<Floor>(level.floors))
        return;
    std::map<ThingId, ThingId> renamed;
    for (ThingId id = 0; Floor & floor : level.floors) {
        renamed[floor.id] = ++id;
        floor.id = id;
    }
    const auto rename = [&](std::vector<ThingId>& ids) {
        for (ThingId& id : ids)
            id = renamed[id];
    };
    for (Mover& mover : level.movers)
        rename(mover.floors);
    for (Group& group : level.groups)
        rename(group.floors);
}

} // namespace

std::optional<Error> checkIds(const Level& level) {
    std::optional<Error> error;
    forEachKind([&]<typename T>() {
        if (hasRisingIds<T>(thingsOf<T>(level)))
            return;
        if (const auto taken = takenIds<T>(thingsOf<T>(level)); !taken && !error)
            error = taken.error();
    });
    return error;
}

void forgetUnnamedIds(Level& level) {
    const ReferredIds referred(level);
    forEachKind([&]<typename T>() {
        if constexpr (!std::is_same_v<T, Wall>) {
            for (T& thing : thingsOf<T>(level)) {
                if (!referred.has({kindOf<T>(), thing.id}))
                    thing.id = 0;
            }
        }
    });
}

std::optional<Error> completeIds(std::vector<Wall>& walls) {
    return giveFreeIds<Wall>(walls);
}

std::optional<Error> numberThings(Level& level) {
    std::optional<Error> error;
    const ReferredIds referred(level);
    forEachKind([&]<typename T>() {
        error = error ? error : giveFreeIds<T>(thingsOf<T>(level), referred.of(kindOf<T>()));
    });
    if (!error)
        numberFloorsInOrder(level);
    return error;
}

} // namespace carom
